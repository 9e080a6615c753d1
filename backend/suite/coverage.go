package suite

import (
	"regexp"
	"slices"
	"sync"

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

type sightings struct{ tests, blocks int }

func (t tally) add(a Answer) {
	for _, run := range a.Hooks {
		if run.Failure == NotEvaluated {
			continue
		}
		seen := t[run.ID]
		seen.tests++
		if run.Failure == "" && run.Outcome == hook.Block {
			seen.blocks++
		}
		t[run.ID] = seen
	}
}

// coverage describes the shared hooks, and the personal ones that a test asked for.
func (b Bench) coverage(seen tally, shared, planned []*source.Hook) []Coverage {
	personal := slices.DeleteFunc(slices.Clone(planned), func(h *source.Hook) bool { return h.File.Scope == source.Project })
	all := []Coverage{}
	for _, h := range slices.DeleteFunc(slices.Concat(shared, personal), (*source.Hook).IsObserver) {
		c := Coverage{Label: runner.NewLabel(h), Event: h.Event, Tests: seen[h.ID].tests, Blocks: seen[h.ID].blocks}
		c.Command = b.show(c.Command)
		switch {
		case c.Tests == 0:
			c.Gap, c.Why = Unreached, h.Why
		case c.Blocks == 0 && b.isGuard(h):
			c.Gap = NeverBlocked
		}
		all = append(all, c)
	}
	return all
}

// isGuard reports whether a hook seems meant to block: its text can refuse or,
// since a gutted guard's cannot, it is called like one. A mere logger is neither.
func (b Bench) isGuard(h *source.Hook) bool {
	event, _ := hook.Lookup(h.Event)
	if !event.CanBlock() {
		return false
	}
	if h.Type == hook.TypePrompt || guardName().MatchString(h.Command) || refusal().MatchString(h.Command) {
		return true
	}
	return slices.ContainsFunc(b.Runner.Read(h).Scripts, func(script string) bool {
		content, _ := safefile.Read(script, 1<<20) // a script that cannot be read shows no sign
		return refusal().Match(content)
	})
}

var (
	guardName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)guard|block|deny|protect|prevent|validat|polic[iy]`)
	})
	refusal = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(exit(code)?|return)[ (=]+2\b|["'](block|deny)\\?["']`)
	})
)
