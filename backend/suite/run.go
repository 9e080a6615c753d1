package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Listing describes a saved test that has not run.
type Listing struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	File  string `json:"file"`
	Line  int    `json:"line"`
	Event string `json:"event"`
	Tool  string `json:"tool"`
	Runs  int    `json:"runs"` // how many hooks it starts
	// Problem says why the test cannot run, which fails it.
	Problem string `json:"problem"`
}

// A Result is how one saved test went.
type Result struct {
	Listing
	Passed bool    `json:"passed"`
	Checks []Check `json:"checks"`
	Answer
	// Missed says why the event's other hooks did not run, when the test failed.
	Missed []string `json:"missed"`
}

// A Summary counts the results of a run.
type Summary struct {
	DevinVersion string `json:"devin_version"`
	Passed       int    `json:"passed"`
	Failed       int    `json:"failed"`
	// OK is set when there were tests, and all of them ran and passed.
	OK       bool       `json:"ok"`
	Coverage []Coverage `json:"coverage"`
}

// A Selection chooses the tests that have one of its words as their id, as
// their file's name, or in their own name. An empty one chooses all.
type Selection []string

func (s Selection) has(id, name string) bool {
	file := id[:strings.LastIndexByte(id, '#')]
	return len(s) == 0 || slices.ContainsFunc(s, func(word string) bool {
		return word == id || word == file || word+path.Ext(file) == file || strings.Contains(name, word)
	})
}

// A resolved test is ready to fire, unless its listing has a problem.
type resolved struct {
	Listing
	test   Test
	firing firing
	missed []string
}

func (r *resolver) walk(chosen Selection) iter.Seq[resolved] {
	return func(yield func(resolved) bool) {
		for id, e := range Walk(r.folders.Tests()) {
			if !chosen.has(id, e.Name) {
				continue
			}
			t, err := resolved{Listing: Listing{ID: id, Name: r.mask(cmp.Or(e.Name, id)), File: e.File, Line: e.Line}, test: e.Test}, e.Err
			if err == nil {
				t.firing, t.missed, err = r.resolve(e.Test)
			}
			if fault, ok := errors.AsType[*FormatError](err); ok {
				t.Problem = fmt.Sprintf("line %d, column %d: %s", fault.Line, fault.Column, fault.Problem)
			} else if err != nil {
				t.Problem = err.Error()
			}
			t.Problem = r.mask(t.Problem)
			t.Event, t.Tool, t.Runs = t.firing.payload.Event.Name, t.firing.payload.Tool, len(t.firing.hooks)
			if !yield(t) {
				return
			}
		}
	}
}

// List describes the saved tests.
func (b Bench) List() []Listing {
	listings := []Listing{}
	for t := range b.newResolver().walk(nil) {
		listings = append(listings, t.Listing)
	}
	return listings
}

// Event returns the event of a saved test as it is fired on this machine, indented.
func (b Bench) Event(id string) ([]byte, error) {
	p, err := b.payloadOf(id)
	if err != nil {
		return nil, err
	}
	return jsontext.AppendFormat(nil, p.Raw, jsontext.WithIndent("  "), jsontext.PreserveRawStrings(true))
}

func (b Bench) payloadOf(id string) (hook.Payload, error) {
	for t := range b.newResolver().walk(Selection{id}) {
		if t.Problem != "" {
			return hook.Payload{}, fmt.Errorf("%s: %s", t.File, t.Problem)
		}
		return t.firing.payload, nil
	}
	return hook.Payload{}, fmt.Errorf("no saved test matches %q", id)
}

// Tests plans a run of the chosen saved tests. A word that chooses none is
// refused, lest a renamed test go on passing in CI without being run.
func (b Bench) Tests(chosen Selection) (Job[Result, Summary], error) {
	r := b.newResolver()
	var plan Plan
	unused := slices.Clone(chosen)
	for t := range r.walk(chosen) {
		plan.Rows++
		plan.add(t.firing.hooks...)
		unused = slices.DeleteFunc(unused, func(word string) bool { return Selection{word}.has(t.ID, t.test.Name) })
	}
	if len(unused) > 0 {
		return Job[Result, Summary]{}, fmt.Errorf("no saved test matches %q", unused[0])
	}
	return Job[Result, Summary]{plan, func(ctx context.Context, emit func(Result) error) (Summary, error) {
		summary := Summary{DevinVersion: b.Snapshot.Version.String(), Coverage: []Coverage{}}
		seen := tally{}
		for t := range r.walk(chosen) {
			// The files are read again, so that they need not be kept in memory.
			if slices.ContainsFunc(t.firing.hooks, func(h *source.Hook) bool { return !plan.covers(h) }) {
				t.Problem = "the test changed after the run began; run it again"
			}
			result, err := b.runTest(ctx, t, r.folders)
			if err != nil {
				return summary, err
			}
			seen.add(result.Answer)
			if result.Passed {
				summary.Passed++
			} else {
				summary.Failed++
			}
			if err := emit(result); err != nil {
				return summary, err
			}
		}
		summary.OK = summary.Passed > 0 && summary.Failed == 0
		summary.Coverage = b.coverage(seen, r.shared(nil).Hooks, plan.Hooks)
		return summary, nil
	}}, nil
}

func (b Bench) runTest(ctx context.Context, t resolved, folders Folders) (Result, error) {
	result := Result{Listing: t.Listing, Checks: []Check{}, Answer: Answer{Hooks: []HookRun{}}, Missed: []string{}}
	if t.Problem != "" {
		return result, ctx.Err()
	}
	report, err := b.fire(ctx, t.firing, runner.Options{})
	if err != nil {
		return Result{}, err
	}
	result.Answer = b.answer(report)
	result.Checks = (&checker{bench: b, folders: folders, hooks: t.firing.hooks, report: report}).check(t.test.Expect)
	result.Passed = !slices.ContainsFunc(result.Checks, func(c Check) bool { return !c.Met })
	if !result.Passed {
		const enough = 10
		result.Missed = append(result.Missed, t.missed[:min(len(t.missed), enough)]...)
	}
	return result, nil
}

// Faults says in sentences why the test failed.
func (r Result) Faults() []string {
	if r.Problem != "" {
		return []string{r.Problem}
	}
	var faults []string
	for _, c := range r.Checks {
		if !c.Met {
			faults = append(faults, fmt.Sprintf("%s: expected %s, got %s", c.What, c.Expected, c.Actual))
		}
	}
	return faults
}

// Clues lists what may explain a failure: what the hooks said, and why others did not run.
func (r Result) Clues() []string {
	var clues []string
	if len(r.Hooks) == 0 && r.Problem == "" {
		clues = append(clues, "no hook ran")
	}
	for _, run := range r.Hooks {
		clue := fmt.Sprintf("ran %s (%s): %s, status %d", run.ID, firstLine(run.Command), run.Outcome, run.ExitCode)
		if stderr := strings.TrimSpace(run.Stderr); stderr != "" {
			clue += ", stderr: " + stderr
		}
		clues = append(clues, clue)
		for _, note := range run.Notes {
			if run.Failure == "" { // else a check has said it
				clues = append(clues, note.Message)
			}
		}
	}
	for _, why := range r.Missed {
		clues = append(clues, "left out "+why)
	}
	return clues
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return strings.TrimSpace(line)
}
