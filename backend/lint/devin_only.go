package lint

import (
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var devinOnly = Rule{
	Name: "devin-only", Stage: TheTeam, Severity: Warning,
	Title: "A hook in Claude Code's file works only in Devin",
	Explain: "Both agents read this file. Claude Code sets no DEVIN_PROJECT_DIR, has no tool named exec and no PostCompaction, " +
		"and runs no hook from a file that has a list as a matcher.",
	Remedy: "Use CLAUDE_PROJECT_DIR, which both agents set, and name both agents' tools; or move the hook to one of Devin's files. The fixes are only offered.",
	check: func(p *pass) {
		for _, h := range p.commands {
			if start := strings.Index(h.text, hook.DevinProjectDir); h.File.Claude && start >= 0 && !containsAny(h.text, hook.ClaudeProjectDir, hook.DevinProjectDir+":-", hook.DevinProjectDir+"-") {
				p.report(Warning, h.at(command.Span{Start: start, End: start + len(hook.DevinProjectDir)}), "Claude Code does not set %s", hook.DevinProjectDir).
					on(h.Hook).suggest(setCommand(h.Hook, "Use "+hook.ClaudeProjectDir, strings.ReplaceAll(h.Command, hook.DevinProjectDir, hook.ClaudeProjectDir)))
			}
		}
		for _, h := range p.loaded {
			if h.File.Claude && !hook.IsClaudeEvent(h.Event) {
				p.report(Hint, inFile(h.File, h.Entry.KeySpan), "Claude Code has no event %s, so only Devin runs this", h.Event).on(h)
			}
		}
		reportDevinMatchers(p)
	},
}

func reportDevinMatchers(p *pass) {
	servesClaude := perMatcher(func(m *hook.Matcher) bool {
		return len(m.ClaudeTools()) > 0 || strings.Contains(m.String(), hook.MCPPrefix)
	})
	inClaude := map[jobKey]bool{}
	for _, h := range p.loaded {
		if h.File.Claude && servesClaude(h.Matcher) {
			inClaude[jobKey{h.Event, p.workOf(h), true}] = true
		}
	}
	forBoth := perMatcher(func(m *hook.Matcher) string { pattern, _ := m.WidenForClaude(); return pattern })
	for g := range p.groups() {
		switch {
		case !g.File.Claude:
		case g.node.Is(jsonc.Array):
			p.report(Warning, g.at(), "Claude Code runs no hook from a file that has a list as a matcher").on(g.hooks...).suggest(setMatcher(g, g.Matcher.String()))
		case g.event.Subject != hook.SubjectTool || servesClaude(g.Matcher) || forBoth(g.Matcher) == g.Matcher.String():
		case slices.ContainsFunc(g.hooks, func(h *source.Hook) bool { return !inClaude[jobKey{h.Event, p.workOf(h), true}] }):
			p.report(Warning, g.at(), "the matcher %q names only Devin's tools, so Claude Code never fires it", g.Matcher).
				on(g.hooks...).suggest(setMatcher(g, forBoth(g.Matcher)))
		}
	}
}
