package lint

import (
	"path/filepath"
	"runtime"
	"strings"

	"hookbench/backend/command"
)

var missingProgram = Rule{
	Name: "missing-program", Stage: CannotStart, Severity: Error,
	Title: "A program is not installed",
	Explain: "The shell finds no such program on this machine's PATH and exits with 127, which blocks nothing. " +
		"The same goes for a script's interpreter. A guard whose script calls a missing program, such as jq, usually lets everything pass.",
	Remedy: "Install it, or name it by its path. Make an optional one explicit: command -v NAME >/dev/null && NAME.",
	check: func(p *pass) {
		for h, t := range p.targets(command.Program, command.Executable) {
			switch {
			case t.Kind == command.Program && t.Certainty != command.Unknowable && p.isMissing(t):
				reportMissingProgram(p, h, t)
			case t.Kind == command.Executable && p.isInstalledProgram(t) && p.isMissing(t):
				p.report(h.severity(t.Certainty), h.at(t.Span), "%s is not installed", p.Short(t.Path)).on(h.Hook)
			}
		}
		for u := range p.uses() {
			if u.isStarted() && p.lacksInterpreter(u) {
				p.report(u.hook.severity(u.target.Certainty), u.hook.at(u.target.Span), "%s asks for the interpreter %s, which is not installed",
					p.Short(u.path), u.interpreter()).on(u.hook.Hook)
			}
		}
		for u, r := range p.shellScripts() {
			for _, t := range r.Targets {
				if t.Kind == command.Program && t.Certainty <= command.Conditional && !u.target.OwnPath && p.isMissing(t) {
					severity := u.hook.severity(max(t.Certainty+1, u.target.Certainty))
					p.report(severity, u.at(t.Span), "the program %s is not on PATH", t.Value).on(u.hook.Hook)
				}
			}
		}
	},
}

func reportMissingProgram(p *pass, h *shellHook, t command.Target) {
	problem := p.report(h.severity(t.Certainty), h.at(t.Span), "the program %s is not on PATH", t.Value).on(h.Hook)
	use := func(text string) {
		problem.suggest(setCommand(h.Hook, "Use "+text, h.rewritten(rewrite{t.Span, text})))
	}
	switch {
	case p.script(filepath.Join(t.Dir, t.Value)).regular:
		problem.Message += "; a file in the working folder needs ./ before its name"
		use("./" + t.Raw)
	case t.Value == "python" && p.hasProgram("python3", t.Dir):
		problem.Message += "; python3 is"
		use("python3")
	}
}

func (p *pass) lacksInterpreter(u use) bool {
	switch interpreter := u.interpreter(); {
	case interpreter == "" || runtime.GOOS == "windows":
		return false
	case strings.HasPrefix(interpreter, "/"):
		return p.script(interpreter).missing
	default:
		return p.Path != "" && !u.target.OwnPath && !strings.ContainsAny(interpreter, `/$"'`) && !p.hasProgram(interpreter, u.target.Dir)
	}
}
