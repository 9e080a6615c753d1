package lint

import (
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

var matcherWithoutTool = Rule{
	Name: "matcher-without-tool", Stage: TheMatcher, Severity: Error,
	Title: "A matcher on an event that has no tool",
	Explain: "Devin tries a matcher on the tool's name. An event without a tool has none, so a matcher such as Claude Code's " +
		`"startup" never fires. Only PreCompact and PostCompact match something else: manual or auto.`,
	Remedy: "Empty the matcher, and test the event's source in the hook if it matters. In Claude Code's file the fix adds |^$ instead, " +
		"which leaves Claude Code as it was. It is safe only when the matcher already selects every such event.",
	check: func(p *pass) {
		for g := range p.groups() {
			if g.event.Subject == hook.SubjectTool || g.Status != source.NeverFires || g.Matcher.Bad != "" || len(g.Matcher.Patterns) == 0 {
				continue
			}
			if !slices.ContainsFunc(g.hooks, func(h *source.Hook) bool { return p.servedBy(h) == nil }) {
				p.report(Hint, g.at(), "%s; %s does the same job", g.Why, where(p.servedBy(g.Hook))).on(g.hooks...)
				continue
			}
			problem := p.report(errorUnlessClaudes(g.File), g.at(), "%s", g.Why).on(g.hooks...)
			selects := func(sources ...string) bool {
				return g.Event == hook.SessionStart && !slices.ContainsFunc(sources, func(s string) bool { return !g.Matcher.Matches(s) })
			}
			claudeIgnoresIt := g.Event == hook.Stop || g.Event == hook.UserPromptSubmit
			switch {
			case selects("compact") && !selects("startup"):
				problem.Message += "; in Devin, PostCompaction fires after a compaction"
			case !g.File.Claude:
				problem.offer(emptyMatcher(g), selects("startup", "resume") && p.mayWake(g.hooks...))
			case claudeIgnoresIt:
				problem.offer(emptyMatcher(g), p.mayWake(g.hooks...))
			case g.event.Subject == hook.SubjectNone:
				problem.offer(setMatcher(g, g.Matcher.String()+"|^$"), selects("startup", "resume") && p.mayWake(g.hooks...))
			}
		}
	},
}
