package lint

import (
	"strings"

	"hookbench/backend/command"
)

var backslashPath = Rule{
	Name: "backslash-path", Stage: CannotStart, Severity: Error,
	Title: "A path is written with backslashes",
	Explain: "Devin runs hooks through sh, on Windows too. The shell drops an unquoted backslash, and on Linux and macOS " +
		"a quoted one separates no folders.",
	Remedy: "Use forward slashes, which work everywhere. The fix is safe when the file is then found.",
	check: func(p *pass) {
		for h, t := range p.targets(command.Program, command.Executable, command.Script, command.Folder) {
			if !hasBackslashes(t) || t.Path != "" && !p.script(t.Path).missing {
				continue
			}
			text := h.rewritten(rewrite{t.Span, withSlashes(t.Raw)})
			p.report(h.severityOfDefect(t.Certainty), h.at(t.Span), "the shell does not take the backslashes in %s for folder separators", t.Raw).
				on(h.Hook).offer(setCommand(h.Hook, "Use forward slashes", text), p.findsFileAt(h, text, t.Span.Start))
		}
	},
}

// hasBackslashes tells separators from escapes, as in "my\ dir" and "\grep".
func hasBackslashes(t command.Target) bool {
	for i := 1; i+1 < len(t.Raw); i++ {
		if t.Raw[i] == '\\' && (isWordByte(t.Raw[i+1]) || t.Raw[i+1] == '.' || t.Raw[i+1] > 127) {
			return true
		}
	}
	return false
}

func withSlashes(raw string) string {
	return strings.NewReplacer(`\ `, `\ `, `\\`, "/", `\`, "/").Replace(raw)
}

// findsFileAt reports whether the target at an offset of a mended command exists.
func (p *pass) findsFileAt(h *shellHook, text string, offset int) bool {
	for _, t := range p.read(text, h.File.Root).Targets {
		if t.Span.Start == offset {
			return t.Path != "" && !p.script(t.Path).missing
		}
	}
	return false
}
