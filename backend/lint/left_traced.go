package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/source"
)

var leftTraced = Rule{
	Name: "left-traced", Stage: TheTeam, Severity: Warning,
	Title:   "A team's hook is traced",
	Explain: "The trace wrapper stands in the file. It works without Hookbench, but once committed it records the hook's runs for every teammate who has it.",
	Remedy:  "Stop tracing before you commit. The fix is only offered, since a trace may be running on purpose.",
	check: func(p *pass) {
		for _, h := range p.Hooks {
			if h.Traced && h.File.Scope == source.Project {
				p.report(Warning, inFile(h.File, h.Handler.Get("command").Span), "this hook is traced, and a commit would pass that on to the team").
					on(h).suggest(changeHook(h, "Stop tracing the hook", edit.Untrace))
			}
		}
	},
}
