package hook

import (
	"slices"
	"strings"
)

// Exactly returns the anchored pattern that matches these tool names and no other.
func Exactly(names ...string) string {
	if len(names) == 1 {
		return "^" + names[0] + "$"
	}
	return "^(" + strings.Join(names, "|") + ")$"
}

// isNameList reports whether Claude Code reads the matcher as a list of exact
// names, such as Edit|Write, and not as a regular expression.
func (m *Matcher) isNameList() bool {
	return !m.all && !strings.ContainsFunc(m.String(), func(r rune) bool {
		return !isNameRune(r) && !strings.ContainsRune("|, ", r)
	})
}

// isExactly reports whether the matcher is as Exactly writes it.
func (m *Matcher) isExactly() bool {
	text := m.String()
	return text == Exactly(m.Words()...) || text == "^("+strings.Join(m.Words(), "|")+")$"
}

// MatchesInClaude reports whether Claude Code fires a hook with this matcher on subject.
func (m *Matcher) MatchesInClaude(subject string) bool {
	if m.isNameList() {
		return slices.Contains(m.Words(), subject)
	}
	return m.Matches(subject)
}

// ClaudeTools returns the built-in tools on which Claude Code fires a hook with this matcher.
func (m *Matcher) ClaudeTools() []string {
	if m.isNameList() {
		return slices.DeleteFunc(m.Words(), func(word string) bool { return !slices.Contains(ClaudeTools(), word) })
	}
	return slices.DeleteFunc(ClaudeTools(), func(name string) bool { return !m.Matches(name) })
}

// MissedTools returns the tools of Devin's that the matcher catches only under
// Claude Code's name, or names in the wrong case.
func (m *Matcher) MissedTools() []string {
	names := m.ClaudeTools()
	if m.isNameList() || m.isExactly() {
		names = m.Misnamed()
	}
	var missed []string
	for _, name := range names {
		if devin, ok := devinSpelling(name); ok && !m.Matches(devin) && !slices.Contains(missed, devin) {
			missed = append(missed, devin)
		}
	}
	return missed
}

// Widen returns a pattern that adds MissedTools, and on which Claude Code fires
// as before. It reports false when there is nothing to add.
func (m *Matcher) Widen() (string, bool) {
	return m.Adding(m.MissedTools())
}

// WidenForClaude returns a pattern that adds Claude Code's names for the tools
// of Devin's that the matcher names. It reports false when there is nothing to add.
func (m *Matcher) WidenForClaude() (string, bool) {
	var missed []string
	for _, word := range m.Words() {
		tool, _ := LookupTool(word)
		for _, name := range tool.Claude {
			if m.Matches(word) && !m.MatchesInClaude(name) && !slices.Contains(missed, name) {
				missed = append(missed, name)
			}
		}
	}
	return m.Adding(missed)
}

// ForDevin returns the pattern for a file that Devin alone reads: Claude Code's
// names give way to Devin's. It reports false when there is nothing to change.
func (m *Matcher) ForDevin() (string, bool) {
	missed := m.MissedTools()
	if len(missed) == 0 || !m.isAnchorable() {
		return m.Widen()
	}
	misnamed := m.Misnamed()
	kept := slices.DeleteFunc(m.Words(), func(word string) bool { return slices.Contains(misnamed, word) })
	return Exactly(append(kept, missed...)...), true
}

// isAnchorable reports whether the matcher is a list of whole names. An MCP
// name in a bare list may be a prefix, which anchors would break for Devin.
func (m *Matcher) isAnchorable() bool {
	return m.isExactly() || m.isNameList() && !strings.Contains(m.String(), MCPPrefix)
}

// OrNoTool returns a pattern on which Claude Code fires as before, and which also
// matches the empty string: what Devin is assumed to match on an event without a tool.
func (m *Matcher) OrNoTool() string {
	if m.isNameList() {
		return strings.Join(m.Words(), "|") + "|^$" // commas and spaces separate only in a bare list
	}
	return m.String() + "|^$"
}

// Adding returns a pattern that matches these tools too, and on which Claude Code
// otherwise fires as before. It reports false when it cannot, or there are none.
func (m *Matcher) Adding(names []string) (string, bool) {
	switch {
	case len(names) == 0 || m.Bad != "" || m.Doubt != "":
		return m.String(), false
	case m.isAnchorable():
		return Exactly(append(m.Words(), names...)...), true
	case m.isNameList():
		return strings.Join(append(m.Words(), names...), "|"), true
	default:
		return m.String() + "|" + Exactly(names...), true
	}
}
