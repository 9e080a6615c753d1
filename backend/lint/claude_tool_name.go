package lint

import (
	"fmt"
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/phrase"
	"hookbench/backend/source"
)

var claudeToolName = Rule{
	Name: "claude-tool-name", Stage: TheMatcher, Severity: Error,
	Title: "The hook waits for a tool by Claude Code's name",
	Explain: "Devin's tools are exec, write, edit and so on. Names are case-sensitive and nothing is translated, " +
		"so a hook that waits for Bash or Write loads and never fires, and a script that tests for them lets everything pass.",
	Remedy: "Name Devin's tools. In Claude Code's file the fix adds them, so that the matcher serves both agents. It is safe unless " +
		`the hook cannot start, has "args" or "if", or already runs from one of Devin's files. A script needs both names in its test.`,
	check: func(p *pass) {
		missedBy := perMatcher((*hook.Matcher).MissedTools)
		forDevin := perMatcher(func(m *hook.Matcher) string { pattern, _ := m.ForDevin(); return pattern })
		forBoth := perMatcher(func(m *hook.Matcher) string { pattern, _ := m.Widen(); return pattern })
		for g := range p.toolGroups() {
			switch missed := missedBy(g.Matcher); {
			case len(missed) > 0 && g.File.Claude:
				reportMissedTools(p, g, missed, forBoth(g.Matcher))
			case len(missed) > 0:
				reportMissedTools(p, g, missed, forDevin(g.Matcher))
			case g.Status == source.NeverFires && len(g.Matcher.Patterns) > 0:
				severity := errorUnlessClaudes(g.File)
				if g.File.Claude && !g.GatesTools() && len(g.Matcher.ClaudeTools()) > 0 {
					severity = Hint
				}
				p.report(severity, g.at(), "%s", g.Why).on(g.hooks...)
			}
		}
		for _, h := range p.commands {
			if event, _ := hook.Lookup(h.Event); event.Subject == hook.SubjectTool {
				reportToolTests(p, h)
			}
		}
	},
}

func reportMissedTools(p *pass, g group, missed []string, pattern string) {
	unserved := slices.DeleteFunc(slices.Clone(g.hooks), func(h *source.Hook) bool { return len(p.unserved(h, missed)) == 0 })
	if len(unserved) == 0 {
		p.report(Hint, g.at(), "this matcher misses Devin's %s, where %s does the same job", phrase.List(missed), where(p.servedOn(g.Hook, missed...))).on(g.hooks...)
		return
	}
	if twin := p.servedOn(unserved[0], missed...); twin != nil && len(unserved) == 1 {
		h, lost := unserved[0], phrase.List(p.unserved(unserved[0], missed))
		p.report(Warning, g.at(), "this matcher misses Devin's %s, and so does %s, which does the same job", lost, where(twin)).on(h)
		return
	}
	severity, message := errorUnlessClaudes(g.File), g.Why
	if g.Status != source.NeverFires {
		severity, message = Warning, fmt.Sprintf("the matcher %q misses Devin's %s", g.Matcher, phrase.List(missed))
	}
	problem := p.report(severity, g.at(), "%s", message).on(unserved...)

	// Where only some hooks of the group may fire more widely, each gets a group of its own.
	willing := slices.DeleteFunc(slices.Clone(unserved), func(h *source.Hook) bool { return h.Args != nil || h.If != "" })
	if safe := slices.DeleteFunc(slices.Clone(willing), func(h *source.Hook) bool { return !p.mayWake(h) }); len(safe) > 0 {
		willing = safe
	}
	if len(willing) == 0 || pattern == g.Matcher.String() {
		return
	}
	fix := setMatcher(g, pattern)
	if len(willing) < len(hooksIn(g.File, g.Group)) {
		fix.claim, fix.intent = g.Group.Span, func() edit.Intent {
			intents := make([]edit.Intent, len(willing))
			for i, h := range willing {
				intents[i] = edit.SetMatcher(h.ID, pattern)
			}
			return edit.All(fix.Title, intents...)
		}
	}
	problem.offer(fix, p.mayWake(willing...))
}

func reportToolTests(p *pass, h *shellHook) {
	for _, c := range p.codeOf(h) {
		for _, test := range c.tools {
			devins, _ := hook.DevinTool(test.word)
			if slices.Contains(p.subjectsOf(h.Hook).meant, devins) {
				p.report(Warning, c.at(test), "this tests for Claude Code's tool %s; Devin's name for it is %s", test.word, devins).on(h.Hook)
			}
		}
	}
}
