package lint

import (
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/phrase"
	"hookbench/backend/source"
)

var partialFileGuard = Rule{
	Name: "partial-file-guard", Stage: TheMatcher, Severity: Warning,
	Title:   "A file guard misses some of the tools that change files",
	Explain: "Devin changes files through write, edit, apply_patch and notebook_edit. A guard on only some of them is passed by the others.",
	Remedy:  "Match all four, and see that the hook understands each one's input: apply_patch and notebook_edit have no file_path. The fix is only offered.",
	check: func(p *pass) {
		missedBy := perMatcher(missedFileTools)
		for g := range p.toolGroups() {
			missed := missedBy(g.Matcher)
			if g.Event != hook.PreToolUse || len(missed) == 0 {
				continue
			}
			guards := slices.DeleteFunc(slices.Clone(g.hooks), func(h *source.Hook) bool { return !p.refuses(h) || p.servedOn(h, missed...) != nil })
			if len(guards) == 0 {
				continue
			}
			pattern := g.Matcher.String() + "|" + hook.Exactly(missed...)
			if g.Matcher.String() == hook.Exactly(g.Matcher.Words()...) {
				pattern = hook.Exactly(append(g.Matcher.Words(), missed...)...)
			}
			p.report(Warning, g.at(), "this guard does not see files changed through %s", phrase.List(missed)).on(guards...).suggest(setMatcher(g, pattern))
		}
	},
}

func missedFileTools(m *hook.Matcher) []string {
	if !m.Matches("write") && !m.Matches("edit") {
		return nil
	}
	var missed []string
	for _, tool := range hook.Tools {
		if tool.ChangesFiles && !m.Matches(tool.Name) {
			missed = append(missed, tool.Name)
		}
	}
	return missed
}

// refuses reports whether a hook is seen to block.
func (p *pass) refuses(h *source.Hook) bool {
	return h.Type == hook.TypePrompt || slices.ContainsFunc(p.codeOf(p.shellHook(h)), func(c code) bool { return c.block != nil || c.denies })
}
