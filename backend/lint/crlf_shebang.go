package lint

import (
	"bytes"
	"strings"

	"hookbench/backend/command"
)

var crlfShebang = Rule{
	Name: "crlf-shebang", Stage: CannotStart, Severity: Error,
	Title: "The script has Windows line ends",
	Explain: `The carriage return becomes part of the interpreter's name, so the system looks for "sh\r" and the script never starts. ` +
		"A shell that is handed the file trips over the same character on every line.",
	Remedy: `Save it with LF, and add "*.sh text eol=lf" to .gitattributes. The fix converts the file, which is safe inside the project.`,
	check: func(p *pass) {
		for u := range p.uses() {
			if !strings.HasSuffix(u.firstLine(), "\r") {
				continue
			}
			name, severity := p.Short(u.path), u.hook.severityOfDefect(u.target.Certainty)
			var problem *Problem
			switch at := u.hook.at(u.target.Span); {
			case u.isStarted() && u.interpreter() != "" && (!strings.Contains(u.firstLine(), " -") || command.IsShell(u.language())):
				problem = p.report(severity, at, `%s has Windows line ends, so its first line asks for the interpreter "%s\r"`, name, u.interpreter())
			case command.IsShell(u.language()):
				if !containsAny(string(u.text()), "then\r", "fi\r", " do\r", "done\r", "esac\r", "{\r") {
					severity = severity.atMost(Warning) // without a keyword at a line's end, some of it runs
				}
				problem = p.report(severity, at, "%s has Windows line ends, which the shell takes for part of each line", name)
			default:
				continue
			}
			problem.on(u.hook.Hook).offer(rewriteScript(u.script, "Convert "+name+" to LF", func(text []byte) []byte {
				return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
			}), p.owns(u))
		}
	},
}
