package lint

import (
	"slices"
	"strings"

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
			switch wakes, caveat := WakingWithoutTool(g.Hook); {
			case !wakes:
				problem.Message += ". " + strings.TrimSuffix(caveat, ".")
			case !g.File.Claude || claudeIgnoresMatcher(g.Event):
				problem.offer(emptyMatcher(g), caveat == "" && p.mayWake(g.hooks...))
			default:
				problem.offer(setMatcher(g, g.Matcher.OrNoTool()), caveat == "" && p.mayWake(g.hooks...))
			}
		}
	},
}

// WakingWithoutTool is for a hook whose matcher selects nothing on an event without a tool.
// It reports whether firing on every such event comes near what the matcher meant, and
// what the author then has to know or do. Without a caveat, it is exactly what was meant.
func WakingWithoutTool(h *source.Hook) (wakes bool, caveat string) {
	selects := func(source string) bool { return h.Event == hook.SessionStart && h.Matcher.MatchesInClaude(source) }
	switch {
	case h.File.Claude && claudeIgnoresMatcher(h.Event), selects("startup") && selects("resume"):
		return true, ""
	case selects("startup"):
		return true, "Under Devin the hook will also fire when a session resumes. Test the event's source in the hook if it must not."
	case selects("compact"):
		return false, "After a compaction Devin fires PostCompaction: copy the hook there, in a file of Devin's."
	}
	return !h.File.Claude, "Devin cannot select on this. Empty the matcher, and test the event's fields in the hook."
}

func claudeIgnoresMatcher(event string) bool {
	return event == hook.Stop || event == hook.UserPromptSubmit
}
