package lint

import (
	"slices"

	"hookbench/backend/command"
)

var shellSyntax = Rule{
	Name: "shell-syntax", Stage: CannotStart, Severity: Error,
	Title: "The shell cannot parse the command",
	Explain: "Devin gives the command to /bin/sh, which is dash on Debian and Ubuntu. A syntax error ends it with status 2, " +
		"and Devin takes that for a refusal: a broken guard then blocks everything.",
	Remedy: "Close the quote or the block. Where the command is valid bash, the safe fix hands it to bash.",
	check: func(p *pass) {
		for _, h := range p.commands {
			severity := h.severity(command.Certain)
			if h.Syntax != nil {
				at := command.Span{Start: h.Syntax.Offset, End: h.Syntax.Offset + 1}
				p.report(severity, h.at(at), "the shell cannot parse this command: %s", h.Syntax.Message).on(h.Hook)
			} else if b, ok := p.fatalBashism(h); ok {
				p.report(severity, h.at(b.Span), "/bin/sh is not bash here, and fails on %s", b.What).on(h.Hook).
					offer(p.runWithBash(h), severity == Error)
			}
		}
		for u, r := range p.shellScripts() {
			// After exec or exit, the rest of a script may be another language, or an archive.
			if r.Syntax != nil && !containsAny(string(u.text()[:r.Syntax.Offset]), "\nexec ", "\nexit", `"exec"`, "'exec'") {
				p.report(Warning, inScript(u.script, r.Syntax.Offset, 1), "the shell cannot parse this: %s", r.Syntax.Message).on(u.hook.Hook)
			}
		}
	},
}

func (p *pass) fatalBashism(h *shellHook) (command.Bashism, bool) {
	if i := slices.IndexFunc(h.Bashisms, func(b command.Bashism) bool { return b.Fatal }); i >= 0 && p.StrictShell {
		return h.Bashisms[i], true
	}
	return command.Bashism{}, false
}

func (p *pass) runWithBash(h *shellHook) *Fix {
	text := "bash -c " + command.Quote(h.Command)
	if h.Args != nil || !p.hasProgram("bash", h.File.Root) || len(p.read(text, h.File.Root).Bashisms) > 0 {
		return nil
	}
	return setCommand(h.Hook, "Run the command with bash", text)
}
