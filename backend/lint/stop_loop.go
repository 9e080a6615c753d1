package lint

import (
	"slices"

	"hookbench/backend/hook"
)

var stopLoop = Rule{
	Name: "stop-loop", Stage: Misbehaves, Severity: Warning,
	Title: "A Stop hook can block without end",
	Explain: "A block on Stop makes the agent carry on, and the hook fires again when it next stops. Unless the hook gives way " +
		"when stop_hook_active is true, the two loop for as long as its condition fails.",
	Remedy: `Read the event, and exit 0 when stop_hook_active is true: jq -e .stop_hook_active >/dev/null && exit 0`,
	check: func(p *pass) {
		for _, h := range p.commands {
			if h.Event != hook.Stop {
				continue
			}
			all := p.codeOf(h)
			i := slices.IndexFunc(all, func(c code) bool { return c.block != nil })
			if i < 0 || slices.ContainsFunc(all, func(c code) bool { return c.stopsLooping }) {
				continue
			}
			severity := Warning
			if all[i].manyJobs {
				severity = Hint
			}
			p.report(severity, all[i].at(*all[i].block), "this blocks Stop without reading stop_hook_active, so the agent may never stop").on(h.Hook)
		}
	},
}
