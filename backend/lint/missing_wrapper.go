package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/source"
)

var missingWrapper = Rule{
	Name: "missing-wrapper", Stage: TheFile, Severity: Error,
	Title:   `Events stand outside "hooks"`,
	Explain: `In config.json and in Claude Code's settings, only what is under "hooks" is read as hooks. An event at the top is ignored.`,
	Remedy:  `Move the events under "hooks". The fix is safe unless one of the hooks already runs from elsewhere.`,
	check: func(p *pass) {
		outside := map[*source.File][]*source.Hook{}
		for f, fault := range p.faults(source.MissingWrapper) {
			outside[f] = append(outside[f], hooksIn(f, fault.Node)...)
		}
		for f, fault := range p.faults(source.MissingWrapper) {
			fix := &Fix{Title: `Move the events under "hooks"`, path: f.Path, claim: wholeFile, intent: func() edit.Intent { return edit.WrapHooks(f) }}
			p.report(Error, inFile(f, fault.Node.KeySpan), "%s", fault.Message).on(hooksIn(f, fault.Node)...).offer(fix, p.mayWake(outside[f]...))
		}
	},
}
