package lint

import (
	"strings"

	"hookbench/backend/hook"
)

var badMatcher = Rule{
	Name: "bad-matcher", Stage: TheMatcher, Severity: Error,
	Title: "The matcher is not a regular expression",
	Explain: "A matcher is a regular expression on the tool's name, not a glob, and it has no look-around or backreferences. " +
		"One that does not compile never fires. Where Go's and Rust's engines differ, Hookbench cannot tell and gives a hint.",
	Remedy: "Write .* where a glob has *. To select by file name or command, test tool_input in the hook itself.",
	check: func(p *pass) {
		for g := range p.groups() {
			switch m := g.Matcher; {
			case m.Bad != "":
				severity := Error
				if m.Dead(g.event) == "" || g.File.Claude && containsAny(m.String(), "(?!", "(?=", "(?<", `\1`) {
					severity = Warning // another item of the list matches, or Claude Code's engine takes it
				}
				problem := p.report(severity, g.at(), "the matcher is not a regular expression: %s", m.Bad).on(g.hooks...)
				if pattern := globAsPattern(m.String()); hook.NewMatcher(pattern).Bad == "" && !strings.Contains(m.String(), "*.") {
					problem.suggest(setMatcher(g, pattern))
				}
			case m.Doubt != "":
				p.report(Hint, g.at(), "%s", m.Doubt).on(g.hooks...)
			case len(m.Patterns) == 0:
				p.report(Error, g.at(), "%s", m.Dead(g.event)).on(g.hooks...).suggest(emptyMatcher(g))
			}
		}
	},
}

func globAsPattern(glob string) string {
	return strings.NewReplacer(".*", ".*", "*", ".*").Replace(glob)
}
