// Package migrate carries Claude Code's hooks over to Devin. Each hook keeps its
// one home, and its matcher is widened to serve both agents: nothing runs twice,
// and Claude Code behaves as before. What a matcher cannot mend is listed.
package migrate

import (
	"cmp"
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/jsonc"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

// A Sort says how a hook of Claude Code's fares under Devin today.
type Sort string

// The sorts.
const (
	NeverFires  Sort = "never-fires" // it loads, but misses some or all of its calls
	LacksData   Sort = "lacks-data"  // it fires, but counts on something that Devin does not give
	NoSuchEvent Sort = "no-such-event"
	NotLoaded   Sort = "not-loaded" // for a reason other than its event
	Served      Sort = "served"     // another hook does its job, so it is left alone
	Works       Sort = "works"
)

var worstFirst = []Sort{NeverFires, LacksData, NoSuchEvent, NotLoaded, Served, Works}

// An Item is one hook, and what carrying it over takes.
type Item struct {
	Hook      *source.Hook
	Sort      Sort
	Why       string
	LostGuard bool   // it can refuse an action in Claude Code, and does not protect Devin's
	Matcher   string // the matcher that it gets; empty when that stays
	Command   string // the command that it gets in place of args; empty when that stays
	Chores    []Chore
}

// A Chore is something that only the hook's author can do.
type Chore struct {
	Text string
	Path string
	jsonc.Position
}

// Survey sorts the hooks in the project's Claude files, and with users also
// those in the user's. Lost guards come first. A hook that is off is left out.
func Survey(s *source.Snapshot, options lint.Options, users bool) []Item {
	v := newSurveyor(s, options)
	var items []Item
	for _, h := range s.Hooks {
		if isSurveyed(h.File, users) && !h.Off {
			items = append(items, v.survey(h))
		}
	}
	rank := func(item Item) int {
		if item.LostGuard {
			return slices.Index(worstFirst, item.Sort) - len(worstFirst)
		}
		return slices.Index(worstFirst, item.Sort)
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(rank(a), rank(b)) })
	return items
}

// Unread returns the faults of the surveyed files that hide hooks from Survey: text that
// does not parse, and entries that are not shaped like a group of hooks.
func Unread(s *source.Snapshot, users bool) []Chore {
	var chores []Chore
	for _, f := range s.Files {
		if !isSurveyed(f, users) {
			continue
		}
		listed := map[*source.Fault]bool{}
		for _, h := range f.Hooks {
			listed[h.Fault] = true
		}
		for _, fault := range f.Faults {
			if !listed[fault] && fault.Within == nil && (fault.Node == nil || fault.Kind == source.BadShape) {
				chores = append(chores, Chore{"Mend this, and migrate again: " + fault.Message + ".", f.Path, f.Position(fault.Offset)})
			}
		}
	}
	return chores
}

func isSurveyed(f *source.File, users bool) bool {
	return f.Claude && (users || f.Scope != source.User)
}

// Intent returns the one change that applies the items. It is zero when they ask for none.
func Intent(items []Item) edit.Intent {
	staying := map[*jsonc.Node]int{} // by group, the hooks that keep its matcher
	for _, item := range items {
		group := item.Hook.Group
		if _, known := staying[group]; !known {
			staying[group] = len(group.Get("hooks").Children)
		}
		if item.Matcher != "" {
			staying[group]--
		}
	}

	var intents []edit.Intent
	for _, item := range items {
		h := item.Hook
		if item.Command != "" {
			intents = append(intents, edit.InlineArgs(h.ID, item.Command))
		}
		switch {
		case item.Matcher == "":
		case staying[h.Group] > 0:
			intents = append(intents, edit.SetMatcher(h.ID, item.Matcher)) // in a group of its own
		case h.Handler == h.Handler.Parent.Children[0]:
			intents = append(intents, edit.Splice("", h.File, func(e *jsonc.Editor) error {
				e.At(h.Group.Get("matcher")).Replace(jsonc.NewString(item.Matcher))
				return nil
			}))
		}
	}
	return edit.All("Carry Claude Code's hooks over to Devin", intents...)
}
