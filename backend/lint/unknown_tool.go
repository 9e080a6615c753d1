package lint

import (
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

var unknownTool = Rule{
	Name: "unknown-tool", Stage: TheMatcher, Severity: Hint,
	Title: "The matcher matches no tool that Hookbench knows",
	Explain: "Devin's tools vary with mode, model and integrations, so an unknown name may exist. More often it is a typo, " +
		"another agent's name, a list with commas, or a permission rule such as exec(git push).",
	Remedy: "Check the name against a recorded event. Separate names with | and no spaces.",
	check: func(p *pass) {
		isUnknown := perMatcher(func(m *hook.Matcher) bool { return len(m.Tools()) == 0 && !strings.Contains(m.String(), "mcp") })
		mended := perMatcher(mendNames)
		for g := range p.toolGroups() {
			if g.Status != source.Active || !isUnknown(g.Matcher) {
				continue
			}
			problem := p.report(Hint, g.at(), "the matcher %q matches none of the tools that Devin is known to have", g.Matcher).on(g.hooks...)
			if pattern := mended(g.Matcher); pattern != "" {
				problem.Message += "; did you mean " + pattern + "?"
				if !g.File.Claude {
					problem.suggest(setMatcher(g, pattern))
				}
			}
		}
	},
}

// mendNames returns the pattern for the tools that a matcher's words resemble, or "".
func mendNames(m *hook.Matcher) string {
	if strings.Index(m.String(), "(") > 1 {
		return "" // a permission rule, which the tool's name alone would widen
	}
	var names []string
	for _, word := range m.Words() {
		name := hook.Closest(word, hook.NewMatcher("").Tools())
		if slices.Contains([]string{"bash", "shell", "sh", "terminal", "run_command", "execute"}, word) {
			name = "exec"
		}
		if name == "" {
			return ""
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return ""
	}
	return hook.Exactly(slices.Compact(names)...)
}
