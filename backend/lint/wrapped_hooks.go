package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/source"
)

var wrappedHooks = Rule{
	Name: "wrapped-hooks", Stage: TheFile, Severity: Error,
	Title: `hooks.v1.json has a "hooks" wrapper`,
	Explain: `Every other hook file keeps its events under "hooks". This one is the event map itself, so Devin takes ` +
		"the wrapper for an unknown event and loads nothing inside it.",
	Remedy: "Move the events to the top of the file. The fix is safe unless one of the hooks already runs from elsewhere.",
	check: func(p *pass) {
		for f, fault := range p.faults(source.WrappedHooks) {
			hooks := hooksIn(f, fault.Node)
			fix := &Fix{Title: `Remove the "hooks" wrapper`, path: f.Path, claim: wholeFile, intent: func() edit.Intent { return edit.UnwrapHooks(f) }}
			p.report(Error, inFile(f, fault.Node.KeySpan), "%s", fault.Message).on(hooks...).offer(fix, p.mayWake(hooks...))
		}
	},
}
