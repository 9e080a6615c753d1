package lint

import (
	"slices"

	"hookbench/backend/command"
)

var startsAgent = Rule{
	Name: "starts-agent", Stage: Misbehaves, Severity: Warning,
	Title:   "The hook starts an agent",
	Explain: "The new agent loads the same hooks, so this one fires again and starts another. Each costs tokens, and the first waits for them all.",
	Remedy:  "Use a prompt hook, or set a variable before starting the agent and exit at once when it is already set.",
	check: func(p *pass) {
		report := func(h *shellHook, t command.Target, at func(command.Span) Place) {
			if name := command.ProgramName(t.Value); isAgentRun(name, t) {
				severity := Warning
				if t.Certainty != command.Certain {
					severity = Hint // the condition may be the way out
				}
				p.report(severity, at(t.Span), "this starts %s, which fires hooks of its own and may start itself again", name).on(h.Hook)
			}
		}
		for h, t := range p.targets(command.Program, command.Executable) {
			report(h, t, h.at)
		}
		for u, r := range p.shellScripts() {
			for _, t := range r.Targets {
				report(u.hook, t, u.at)
			}
		}
	},
}

func isAgentRun(name string, t command.Target) bool {
	if name != "devin" && name != "claude" || t.Kind != command.Program && t.Kind != command.Executable {
		return false
	}
	chores := []string{"--version", "-v", "--help", "-h", "mcp", "config", "auth", "plugin", "update", "doctor", "list", "--bare"}
	return !slices.ContainsFunc(t.Args, func(arg command.Word) bool { return slices.Contains(chores, arg.Value) })
}
