package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/source"
)

var leftOff = Rule{
	Name: "left-off", Stage: TheTeam, Severity: Warning,
	Title:   "A team's hook is switched off",
	Explain: "A hook is switched off in its file, so a commit switches it off for everyone.",
	Remedy:  "Switch it on before you commit, or remove it. The fix offers the first.",
	check: func(p *pass) {
		for _, h := range p.Hooks {
			if h.Off && h.File.Scope == source.Project {
				p.report(Warning, inFile(h.File, h.Handler.Get("command").Span), "this hook is off, and a commit would pass that on to the team").
					on(h).suggest(changeHook(h, "Switch the hook on", edit.On))
			}
		}
	},
}
