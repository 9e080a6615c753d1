package suite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Check sets one thing that a test expects beside what happened.
type Check struct {
	What     string `json:"what"`
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	Met      bool   `json:"met"`
}

// A checker holds one report against expectations.
type checker struct {
	bench   Bench
	folders Folders
	hooks   []*source.Hook // those of report, in its order
	report  runner.Report
	checks  []Check
}

func (c *checker) add(what, expected, actual string, met bool) {
	c.checks = append(c.checks, Check{what, c.bench.show(expected), cmp.Or(c.bench.show(actual), "none"), met})
}

func (c *checker) check(e Expect) []Check {
	verdict := string(c.report.Outcome)
	if e.Verdict != "" {
		c.add("verdict", e.Verdict, verdict, verdict == e.Verdict)
	}
	if e.VerdictNot != "" {
		c.add("verdict", "anything but "+e.VerdictNot, verdict, verdict != e.VerdictNot)
	}
	c.contains("reason", e.ReasonContains, c.report.Reason)
	c.contains("context", e.ContextContains, strings.Join(c.report.Context, "\n"))
	if e.UpdatedInput != nil {
		wanted, actual := c.folders.Expand(e.UpdatedInput), c.report.UpdatedInput()
		c.add("updated input", canonical(wanted), canonical(actual), holds(actual, wanted))
	}
	for _, name := range e.Ran {
		c.ran(name)
	}
	c.failures(e.Failure)
	return c.checks
}

func (c *checker) contains(what, part, actual string) {
	if part != "" {
		part = c.folders.ExpandText(part)
		c.add(what, "contains “"+part+"”", actual, strings.Contains(actual, part))
	}
}

func (c *checker) ran(name string) {
	if slices.ContainsFunc(c.hooks, func(h *source.Hook) bool { return names(name, h) }) {
		c.add("hook "+c.bench.show(name), "runs", "ran", true)
	} else {
		c.add("hook "+c.bench.show(name), "runs", "did not run", false)
	}
}

// failures checks every hook, whatever the test says: a guard that crashed
// allows everything, and one with a syntax error blocks everything.
func (c *checker) failures(expected Failure) {
	found := false
	for _, run := range c.report.Hooks {
		failure := failureOf(run.Result)
		if failure == "" {
			continue
		}
		found = true
		actual := failure.Words()
		if len(run.Notes) > 0 {
			actual += ". " + run.Notes[0].Message
		}
		c.add("hook "+run.ID, cmp.Or(string(expected), "no failure"), actual, failure == expected)
	}
	if expected != "" && !found {
		c.add("failure", string(expected), "", false)
	}
}

// holds reports whether the actual object has each member of the wanted one.
// Only an empty object holds an empty one.
func holds(actual, wanted jsontext.Value) bool {
	have, want := nodeAt(actual), nodeAt(wanted)
	if have == nil || want == nil {
		return false
	}
	if len(want.Children) == 0 {
		return len(have.Children) == 0
	}
	return !slices.ContainsFunc(want.Children, func(member *jsonc.Node) bool {
		got := have.Get(member.Key)
		return got == nil || canonical(got.Raw()) != canonical(member.Raw())
	})
}

// canonical spells equal values alike. Integers stay exact, however large.
func canonical(value jsontext.Value) string {
	value = value.Clone()
	if err := value.Canonicalize(jsontext.CanonicalizeRawInts(false)); err != nil {
		return fmt.Sprintf("%s (%v)", value, err)
	}
	return string(value)
}
