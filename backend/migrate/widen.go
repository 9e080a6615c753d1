package migrate

import (
	"fmt"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// widened sorts a hook that misses calls under Devin. It returns the matcher
// that serves both agents, if there is one, and the subjects that it adds.
func (item *Item) widened() (pattern string, subjects []string) {
	h := item.Hook
	if h.Status == source.NeverFires {
		item.Sort, item.Why = NeverFires, h.Why
	}
	switch {
	case h.Matcher.All():
		return "", nil
	case h.Matcher.Bad != "" || h.Matcher.Doubt != "":
		item.Sort, item.Why = NeverFires, h.Why
		item.atMatcher("Write the matcher as a plain regular expression on the tool's name, such as ^(Edit|edit)$, and test the rest in the hook.")
		return "", nil
	case isToolHook(h):
		return item.widenedOnTools()
	case h.Status == source.NeverFires:
		return item.widenedWithoutTool(), []string{""}
	}
	return "", nil
}

func (item *Item) widenedOnTools() (pattern string, subjects []string) {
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

	wide := widen(h.Matcher)
	if h.Event == hook.PreToolUse && (wide.Matches("write") || wide.Matches("edit")) && !wide.Matches("apply_patch") {
		item.atMatcher("Devin also changes files with apply_patch, whose input is a patch. If this hook guards files, teach it that input and add the tool.")
	}
	if len(missed) == 0 {
		return "", nil
	}
	return wide.String(), missed
}

func widen(m *hook.Matcher) *hook.Matcher {
	pattern, _ := m.Widen()
	return hook.NewMatcher(pattern)
}

// widenedWithoutTool adds the empty string, which Devin is assumed to match
// against and Claude Code never does.
func (item *Item) widenedWithoutTool() string {
	h := item.Hook
	switch {
	case h.Event == hook.Stop || h.Event == hook.UserPromptSubmit: // Claude Code ignores their matchers
	case h.Event != hook.SessionStart:
		item.atMatcher("Devin cannot select on this. Empty the matcher, and test the event's fields in the hook.")
		return ""
	case h.Matcher.MatchesInClaude("startup"):
		if !h.Matcher.MatchesInClaude("resume") {
			item.atMatcher("Under Devin the hook will also fire when a session resumes. Test the event's source in the hook if it must not.")
		}
	case h.Matcher.MatchesInClaude("compact"):
		item.atMatcher("After a compaction Devin fires PostCompaction: copy the hook there, in a file of Devin's.")
		return ""
	default:
		item.atMatcher("Devin cannot select on the source. Empty the matcher, and test the event's source in the hook.")
		return ""
	}
	return h.Matcher.String() + "|^$"
}

func (item *Item) atMatcher(format string, args ...any) {
	item.chore(item.Hook, item.Hook.Group.Get("matcher"), format, args...)
}
