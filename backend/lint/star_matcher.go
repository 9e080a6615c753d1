package lint

import (
	"slices"
)

var starMatcher = Rule{
	Name: "star-matcher", Stage: TheMatcher, Severity: Warning,
	Title: "The matcher is a bare *",
	Explain: "Claude Code takes * for every tool. Devin documents a regular expression, and a lone * is none; " +
		"Hookbench assumes that it matches everything, but no record confirms that.",
	Remedy: "Use the empty matcher, which both agents document. The fix is safe.",
	check: func(p *pass) {
		for g := range p.groups() {
			if slices.Contains(g.Matcher.Patterns, "*") {
				p.report(Warning, g.at(), "Devin does not document * as a matcher; the empty one matches everything in both agents").
					on(g.hooks...).offer(emptyMatcher(g), true)
			}
		}
	},
}
