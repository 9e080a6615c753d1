package lint

import (
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/phrase"
)

var unanchoredMatcher = Rule{
	Name: "unanchored-matcher", Stage: TheMatcher, Severity: Warning,
	Title:   "The matcher also catches another tool",
	Explain: "A matcher may match any part of a name, so write also fires on todo_write, whose input has no file_path.",
	Remedy:  "Anchor it, as in ^write$. The fix is only offered, since the wider match may be meant.",
	check: func(p *pass) {
		strays := perMatcher(strayTools)
		for g := range p.toolGroups() {
			caught := strays(g.Matcher)
			if len(caught) == 0 {
				continue
			}
			severity := Hint
			if g.GatesTools() {
				severity = Warning
			}
			problem := p.report(severity, g.at(), "the matcher %q also catches %s", g.Matcher, phrase.List(caught)).on(g.hooks...)
			if words := g.Matcher.Words(); isPlainList(g.Matcher) && !strings.Contains(g.Matcher.String(), hook.MCPPrefix) {
				meant := slices.DeleteFunc(g.Matcher.Tools(), func(name string) bool { return slices.Contains(caught, name) || slices.Contains(words, name) })
				problem.suggest(setMatcher(g, hook.Exactly(append(words, meant...)...)))
			}
		}
	},
}

// isPlainList reports whether a matcher is only names, bars, brackets and anchors.
func isPlainList(m *hook.Matcher) bool {
	return strings.NewReplacer("^", "", "$", "", "(", "", ")", "").Replace(m.String()) == strings.Join(m.Words(), "|")
}

// strayTools returns the tools that a list of names catches only because a name is part of theirs.
func strayTools(m *hook.Matcher) []string {
	if !isPlainList(m) {
		return nil
	}
	words := m.Words()
	return slices.DeleteFunc(m.Tools(), func(name string) bool {
		tool, _ := hook.LookupTool(name)
		kin := tool.ChangesFiles || name == "notebook_read" // what edit and read are after anyway
		return kin || slices.Contains(words, name) || !slices.ContainsFunc(words, func(word string) bool {
			_, isTool := hook.LookupTool(word)
			return isTool && strings.Contains(name, word)
		})
	})
}
