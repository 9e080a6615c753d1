package workspace

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

// A Diagnosis is what the rules find in a project.
type Diagnosis struct {
	Problems []Problem `json:"problems"`
	Silenced []Problem `json:"silenced"`
	Errors   int       `json:"errors"`
	Warnings int       `json:"warnings"`
	Hints    int       `json:"hints"`
	Fixable  int       `json:"fixable"`
}

// A Problem is one finding, with its secrets masked. Columns count characters from 1.
type Problem struct {
	ID        string        `json:"id"` // it changes with the problem's place or words, so a stale one fixes nothing
	Rule      string        `json:"rule"`
	Severity  lint.Severity `json:"severity"`
	File      string        `json:"file"`
	Name      string        `json:"name"` // of the file, for people
	Line      int           `json:"line"`
	Column    int           `json:"column"`
	EndLine   int           `json:"end_line"`
	EndColumn int           `json:"end_column"`
	Message   string        `json:"message"`
	Excerpt   lint.Excerpt  `json:"excerpt"`
	Hooks     []string      `json:"hooks"`   // the ids of those that it concerns
	Fix       string        `json:"fix"`     // what the fix does; empty without one
	Fixable   bool          `json:"fixable"` // the fix is safe
}

// RuleInfo explains a rule.
type RuleInfo struct {
	Name     string        `json:"name"`
	Stage    lint.Stage    `json:"stage"`
	Severity lint.Severity `json:"severity"` // the most serious that it reports
	Title    string        `json:"title"`
	Explain  string        `json:"explain"`
	Remedy   string        `json:"remedy"`
}

// Rules returns every rule.
func Rules() []RuleInfo {
	var all []RuleInfo
	for _, r := range lint.Rules() {
		all = append(all, RuleInfo{r.Name, r.Stage, r.Severity, r.Title, r.Explain, r.Remedy})
	}
	return all
}

// Diagnose checks the current snapshot, and the scripts as they are now.
func (w *Workspace) Diagnose() Diagnosis {
	s := w.Snapshot()
	return w.diagnosis(s, lint.Check(s, lintOptions()))
}

// DiagnoseAfter checks the project as a change would leave it.
func (w *Workspace) DiagnoseAfter(intent edit.Intent) (Diagnosis, error) {
	plan, err := intent.Plan(w.Snapshot())
	if err != nil {
		return Diagnosis{}, err
	}
	return w.diagnosis(plan.Result, checkAfter(plan)), nil
}

// ProblemsInText returns the problems that a hook file or a script would have if it held text.
func (w *Workspace) ProblemsInText(path string, text []byte) []Problem {
	s, options := w.Snapshot(), lintOptions()
	if slices.Contains(s.Paths(), path) {
		s = s.With(map[string][]byte{path: text})
	} else {
		info, err := os.Stat(path)
		options.Overlays = map[string]lint.Overlay{path: {Text: text, Executable: err != nil || info.Mode()&0o111 != 0}}
	}
	found := slices.DeleteFunc(lint.Check(s, options), func(p *lint.Problem) bool { return p.Path != path })
	return w.diagnosis(s, found).Problems
}

// problemsAfter returns what stands beside a plan's diff: the problems of the hooks that it
// makes, and any other that it causes. A file's old problems would bury those.
func (w *Workspace) problemsAfter(plan *edit.Plan) []Problem {
	type likeness struct{ rule, path, message string }
	before := map[likeness]int{}
	for _, p := range lint.Check(w.Snapshot(), lintOptions()) {
		before[likeness{p.Rule.Name, p.Path, p.Message}]++
	}
	made := map[*source.Hook]bool{}
	for _, h := range plan.Made {
		made[h] = true
	}
	found := slices.DeleteFunc(checkAfter(plan), func(p *lint.Problem) bool {
		key := likeness{p.Rule.Name, p.Path, p.Message}
		before[key]--
		return before[key] >= 0 && !slices.ContainsFunc(p.Hooks, func(h *source.Hook) bool { return made[h] })
	})
	return w.diagnosis(plan.Result, found).Problems
}

// problemsOfDraft returns the problems of the hook that a form's plan saves.
func (w *Workspace) problemsOfDraft(plan *edit.Plan, id string) []Problem {
	isDraft := func(h *source.Hook) bool { return h.ID == id || slices.Contains(plan.Made, h) }
	found := slices.DeleteFunc(checkAfter(plan), func(p *lint.Problem) bool { return !slices.ContainsFunc(p.Hooks, isDraft) })
	return w.diagnosis(plan.Result, found).Problems
}

func lintOptions() lint.Options {
	return lint.Options{Path: os.Getenv("PATH"), StrictShell: lint.HasStrictShell()}
}

func checkAfter(plan *edit.Plan) []*lint.Problem {
	return lint.Check(plan.Result, lintOptions().After(plan))
}

func (w *Workspace) diagnosis(s *source.Snapshot, found []*lint.Problem) Diagnosis {
	d := Diagnosis{Problems: []Problem{}, Silenced: []Problem{}}
	if len(found) == 0 {
		return d
	}
	masker := w.Masker()
	excerpter := lint.NewExcerpter(masker)
	for _, p := range found {
		problem := Problem{
			ID: problemID(p), Rule: p.Rule.Name, Severity: p.Severity, File: p.Path, Name: s.Short(p.Path),
			Line: p.From.Line, Column: p.From.Column, EndLine: p.To.Line, EndColumn: p.To.Column,
			Message: masker.Text(p.Message), Excerpt: excerpter.Excerpt(p.Place), Hooks: make([]string, len(p.Hooks)),
		}
		for i, h := range p.Hooks {
			problem.Hooks[i] = h.ID
		}
		if p.Fix != nil {
			problem.Fix, problem.Fixable = masker.Text(p.Fix.Title), p.Fix.Safe
		}
		if p.Silenced {
			d.Silenced = append(d.Silenced, problem)
		} else {
			d.add(problem)
		}
	}
	return d
}

func (d *Diagnosis) add(p Problem) {
	d.Problems = append(d.Problems, p)
	switch p.Severity {
	case lint.Error:
		d.Errors++
	case lint.Warning:
		d.Warnings++
	case lint.Hint:
		d.Hints++
	}
	if p.Fixable {
		d.Fixable++
	}
}

func problemID(p *lint.Problem) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\x00%s\x00%d\x00%s", p.Rule.Name, p.Path, p.Span.Start, p.Message))
	return hex.EncodeToString(sum[:6])
}

// Fix returns the change that mends one problem.
func (w *Workspace) Fix(id string) (edit.Intent, error) {
	for _, p := range lint.Check(w.Snapshot(), lintOptions()) {
		if p.Fix != nil && problemID(p) == id {
			return p.Fix.Intent(), nil
		}
	}
	return edit.Intent{}, errors.New("this problem has changed or is gone, so nothing was written; check again")
}

// FixAll returns the change that makes every safe fix, also those that others uncover.
func (w *Workspace) FixAll() edit.Intent { return lint.FixAll(lintOptions()) }

// Silence returns the change that silences a rule for these hooks or, given none, for the project.
func (w *Workspace) Silence(rule string, hooks ...string) (edit.Intent, error) {
	return lint.Mute(w.Snapshot(), rule, hooks...)
}

// Unsilence returns the change that takes Silence back.
func (w *Workspace) Unsilence(rule string, hooks ...string) (edit.Intent, error) {
	return lint.Unmute(w.Snapshot(), rule, hooks...)
}
