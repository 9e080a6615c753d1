package suite

import (
	"bytes"
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/safefile"
	"hookbench/backend/source"
)

// A Gap is what the saved tests leave unproven about a hook.
type Gap string

// The gaps.
const (
	NoGap        Gap = ""
	Unreached    Gap = "unreached"     // no test runs it
	NeverBlocked Gap = "never-blocked" // it is a guard, and no test saw it decide to block
)

// Coverage is what the saved tests did with one hook.
type Coverage struct {
	runner.Label
	Event  string `json:"event"`
	Tests  int    `json:"tests"`
	Blocks int    `json:"blocks"` // decided, not by accident
	Gap    Gap    `json:"gap"`
	Why    string `json:"why"` // for a hook that no event can reach
}

// A tally counts what each hook, by id, was seen to do.
type tally map[string]sightings

type sightings struct {
	tests, blocks int
	otherJob      bool // it approved, or answered with context or a rewrite
}

func (t tally) add(a Answer) {
	for _, run := range a.Hooks {
		if run.Failure == NotEvaluated {
			continue
		}
		seen := t[run.ID]
		seen.tests++
		switch {
		case run.Failure != "":
		case run.Outcome == hook.Block:
			seen.blocks++
		case run.Outcome == hook.Approve, strings.Contains(run.Stdout, hook.OutputContext), strings.Contains(run.Stdout, hook.OutputInput):
			seen.otherJob = true
		}
		t[run.ID] = seen
	}
}

// coverage describes the shared hooks, and the personal ones that a test asked for.
func (b Bench) coverage(seen tally, shared, planned []*source.Hook) []Coverage {
	personal := slices.DeleteFunc(slices.Clone(planned), func(h *source.Hook) bool { return h.File.Scope == source.Project || h.IsObserver() })
	all := []Coverage{}
	for _, h := range slices.Concat(shared, personal) {
		c := Coverage{Label: runner.NewLabel(h), Event: h.Event, Tests: seen[h.ID].tests, Blocks: seen[h.ID].blocks}
		c.Command = b.show(c.Command)
		switch {
		case c.Tests == 0:
			c.Gap, c.Why = Unreached, h.Why
		case c.Blocks == 0 && b.isGuard(h, seen[h.ID]):
			c.Gap = NeverBlocked
		}
		all = append(all, c)
	}
	return all
}

// isGuard reports whether a hook seems meant to block. Before a tool call, one
// that does nothing else is, since a gutted guard shows no other sign.
func (b Bench) isGuard(h *source.Hook, seen sightings) bool {
	event, _ := hook.Lookup(h.Event)
	switch {
	case !event.CanBlock():
		return false
	case h.Type == hook.TypePrompt, event.Subject == hook.SubjectTool && !seen.otherJob:
		return true
	}
	text := []byte(h.Command)
	for _, script := range b.Runner.Read(h).Scripts {
		content, _ := safefile.Read(script, 1<<20) // a script that cannot be read shows no sign
		text = append(text, content...)
	}
	return slices.ContainsFunc([]string{"exit 2", "exit(2)", `"block"`, `'block'`, `"deny"`, `'deny'`}, func(sign string) bool {
		return bytes.Contains(text, []byte(sign))
	})
}
