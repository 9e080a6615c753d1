package lint

import (
	"bytes"
)

var bashism = Rule{
	Name: "bashism", Stage: Misbehaves, Severity: Warning,
	Title: "Plain sh is given something that only bash knows",
	Explain: "On macOS and Fedora /bin/sh is bash; on Debian and Ubuntu it is dash. There [[ and source are not found, " +
		"&> starts a background job, and a guard that relies on them lets everything pass or blocks it all.",
	Remedy: "Run it with bash, or write it in plain sh. The fix offers the first.",
	check: func(p *pass) {
		for _, h := range p.commands {
			if _, fatal := p.fatalBashism(h); len(h.Bashisms) > 0 && !fatal && !h.runsElsewhere() {
				b := h.Bashisms[0]
				p.report(Warning, h.at(b.Span), "Devin runs this command with /bin/sh, and %s needs bash", b.What).on(h.Hook).suggest(p.runWithBash(h))
			}
		}
		for u, r := range p.shellScripts() {
			sourced := !u.isStarted() && u.target.Interpreter == "sh" && u.launcher() == nil
			if len(r.Bashisms) > 0 && u.language() != "bash" && !sourced {
				b := r.Bashisms[0]
				p.report(Warning, u.at(b.Span), "this script is read by sh, and %s needs bash", b.What).on(u.hook.Hook).suggest(readWithBash(p, u))
			}
		}
	},
}

func readWithBash(p *pass, u use) *Fix {
	title := "Run " + p.Short(u.path) + " with bash"
	if sh := u.launcher(); sh != nil {
		return setCommand(u.hook.Hook, title, u.hook.rewritten(rewrite{sh.Span, "bash"}))
	}
	return rewriteScript(u.script, title, func(text []byte) []byte {
		if bytes.HasPrefix(text, []byte("#!")) {
			_, text, _ = bytes.Cut(text, []byte("\n"))
		}
		return append([]byte(bashShebang+"\n"), text...)
	})
}
