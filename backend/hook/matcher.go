package hook

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Matcher selects the calls that a hook fires on: unanchored regular
// expressions, of which one must match.
type Matcher struct {
	Patterns []string // as written; several for a list
	Bad      string   // why a pattern compiles in no engine
	Doubt    string   // why Go's engine cannot speak for Devin's

	all      bool
	compiled []*regexp.Regexp
}

// NewMatcher compiles patterns. The empty one matches everything, and so, by
// assumption, does a bare "*".
func NewMatcher(patterns ...string) *Matcher {
	m := &Matcher{Patterns: patterns}
	for _, pattern := range patterns {
		if pattern == "" || pattern == "*" {
			m.all = true
			continue
		}
		re, err := regexp.Compile(pattern)
		if construct := engineDifference(pattern, err); construct != "" {
			m.Doubt = fmt.Sprintf("cannot tell: Go's and Rust's regular expressions differ on %s, and Devin is written in Rust", construct)
		} else if err != nil {
			m.Bad = strings.TrimPrefix(err.Error(), "error parsing regexp: ")
		}
		if err == nil {
			m.compiled = append(m.compiled, re)
		}
	}
	return m
}

// String returns the matcher as one pattern.
func (m *Matcher) String() string { return strings.Join(m.Patterns, "|") }

// All reports whether the matcher is empty or a bare "*".
func (m *Matcher) All() bool { return m.all }

// Matches reports whether a hook with this matcher fires on subject.
func (m *Matcher) Matches(subject string) bool {
	return m.all || slices.ContainsFunc(m.compiled, func(re *regexp.Regexp) bool { return re.MatchString(subject) })
}

// Tools returns the names of Devin's known tools that the matcher catches.
func (m *Matcher) Tools() []string {
	names := []string{}
	for i := range Tools {
		if m.Matches(Tools[i].Name) {
			names = append(names, Tools[i].Name)
		}
	}
	return names
}

// Words returns the runs of name characters in the patterns: the tools that
// their author seems to mean.
func (m *Matcher) Words() []string {
	return strings.FieldsFunc(m.String(), func(r rune) bool { return !isNameRune(r) })
}

func isNameRune(r rune) bool {
	return r == '_' || r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

// Misnamed returns the words that name a tool of Claude Code's, or one of
// Devin's in the wrong case.
func (m *Matcher) Misnamed() []string {
	var words []string
	claude := ClaudeTools()
	for _, word := range m.Words() {
		lower := strings.ToLower(word)
		_, isDevins := LookupTool(lower)
		if slices.Contains(claude, word) || isDevins && !m.Matches(lower) && word != lower {
			words = append(words, word)
		}
	}
	return words
}

// Dead says why a hook with this matcher never fires on the event, or returns "".
// A name that is merely unknown may be an MCP tool or a new one, so it is not dead.
func (m *Matcher) Dead(event Event) string {
	switch {
	case m.all || m.Doubt != "":
		return ""
	case len(m.Patterns) == 0:
		return "the matcher is an empty list, which matches nothing"
	case len(m.compiled) == 0:
		return "the matcher is not a regular expression: " + m.Bad
	case event.Subject == SubjectNone && !m.Matches(""):
		return fmt.Sprintf("%s has no tool, so the matcher %q has nothing to match", event.Name, m)
	case event.Subject == SubjectTrigger && !slices.ContainsFunc(Triggers, m.Matches):
		return fmt.Sprintf("on %s a matcher selects manual or auto, and %q matches neither", event.Name, m)
	case event.Subject == SubjectTool:
		return m.deadOnTools()
	}
	return ""
}

func (m *Matcher) deadOnTools() string {
	if len(m.Tools()) > 0 || strings.Contains(m.String(), MCPPrefix) {
		return ""
	}
	names := append(m.Misnamed(), m.ClaudeTools()...)
	if len(names) == 0 {
		return ""
	}
	why := fmt.Sprintf("the matcher %q matches none of Devin's tools", m)
	if devin, ok := devinSpelling(names[0]); ok {
		why += fmt.Sprintf(": Devin's name for %s is %s", names[0], devin)
	}
	return why
}

func devinSpelling(name string) (string, bool) {
	if devin, ok := DevinTool(name); ok {
		return devin, true
	}
	tool, ok := LookupTool(strings.ToLower(name))
	return tool.Name, ok
}
