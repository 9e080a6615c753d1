package migrate

import (
	"cmp"
	"fmt"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

// missedCalls sorts a hook that misses calls under Devin. It returns those that a wider
// matcher would catch: tools, or the empty name of an event without one.
func (item *Item) missedCalls() []string {
	h := item.Hook
	if h.Status == source.NeverFires {
		item.Sort, item.Why = NeverFires, h.Why
	}
	switch {
	case h.Matcher.All():
	case h.Matcher.Bad != "" || h.Matcher.Doubt != "":
		item.Sort, item.Why = NeverFires, cmp.Or(h.Why, h.Matcher.Doubt)
		item.atMatcher("Write the matcher as a plain regular expression on the tool's name, such as ^(Edit|edit)$, and test the rest in the hook.")
	case isToolHook(h):
		return item.missedTools()
	case h.Status == source.NeverFires:
		wakes, caveat := lint.WakingWithoutTool(h)
		if caveat != "" {
			item.atMatcher("%s", caveat)
		}
		if wakes {
			return []string{""}
		}
	}
	return nil
}

func (item *Item) missedTools() []string {
	h := item.Hook
	missed := h.Matcher.MissedTools()
	switch {
	case len(missed) > 0 && item.Sort == Works:
		item.Sort, item.Why = NeverFires, fmt.Sprintf("the matcher %q misses Devin's %s", h.Matcher, strings.Join(missed, ", "))
	case len(missed) == 0 && item.Sort == NeverFires && len(h.Matcher.ClaudeTools()) > 0:
		item.atMatcher("Devin has no tool like %s. Leave the hook for Claude Code.", strings.Join(h.Matcher.ClaudeTools(), " or "))
	case len(missed) == 0 && item.Sort == NeverFires:
		item.atMatcher("Claude Code does not fire on this matcher either: both agents match the tool's name alone. Test the rest in the hook.")
	}

	pattern, _ := h.Matcher.Widen()
	wide := hook.NewMatcher(pattern)
	if h.Event == hook.PreToolUse && (wide.Matches("write") || wide.Matches("edit")) && !wide.Matches("apply_patch") {
		item.atMatcher("Devin also changes files with apply_patch, whose input is a patch. If this hook guards files, teach it that input and add the tool.")
	}
	return missed
}

// widen lets the hook fire on the calls that no other hook serves.
func (v *surveyor) widen(item *Item, missed []string) {
	h, unserved := item.Hook, v.Unserved(item.Hook, missed)
	if other := v.PerhapsServedBy(h, unserved); other != nil {
		item.chore(other, other.Handler, "This hook of Devin's runs the same script with other arguments, so the matcher stays. If it does another job, widen the matcher by hand.")
		return
	}
	if item.Matcher = h.Matcher.OrNoTool(); isToolHook(h) {
		item.Matcher, _ = h.Matcher.Adding(unserved)
	}
	v.Wake(h, unserved)
}

func (item *Item) atMatcher(format string, args ...any) {
	item.chore(item.Hook, item.Hook.Group.Get("matcher"), format, args...)
}
