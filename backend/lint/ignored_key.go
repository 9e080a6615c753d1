package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

var ignoredKey = Rule{
	Name: "ignored-key", Stage: TheFile, Severity: Warning,
	Title: "A setting has no effect in Devin",
	Explain: "Devin has no switch for one hook or for all, always waits for a hook, and knows fail_closed only since 3000.11.205. " +
		"A hook that such a key should stop or soften runs as if the key were not there.",
	Remedy: "Switch a hook off with Hookbench, and start slow work in the background from the command itself.",
	check: func(p *pass) {
		for f := range p.opened() {
			if all := f.Top().Get("disableAllHooks"); all.True() && !f.Bare && !f.Mixed {
				p.report(Hint, inFile(f, all.KeySpan), "Devin ignores disableAllHooks, and runs the hooks all the same")
			}
		}
		for _, h := range p.loaded {
			for _, member := range h.Handler.Children {
				at := func() Place { return inFile(h.File, member.KeySpan) }
				switch key := member.Key; {
				case key == "disabled" && member.True(), key == "enabled" && member.Is(jsonc.Bool) && !member.True():
					p.report(Warning, at(), "Devin ignores %q, so this hook still runs", key).on(h).suggest(changeHook(h, "Switch the hook off", edit.Off))
				case key == "fail_closed" && member.True() && !p.Version.Has(hook.FailClosed):
					p.report(Warning, at(), "Devin %s ignores fail_closed, so the action goes ahead when this hook fails", p.Version).on(h)
				case key == "async" && member.True():
					p.report(Hint, at(), "Devin ignores async, and waits for this hook").on(h)
				case key == "timeout" && member.Is(jsonc.Number) && h.Timeout <= 0:
					p.report(Hint, at(), "a timeout of %s is assumed to mean the default of %g seconds", member.Raw(), hook.DefaultTimeout.Seconds()).on(h)
				}
			}
		}
	},
}
