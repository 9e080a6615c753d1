package lint

import (
	"os"

	"hookbench/backend/command"
	"hookbench/backend/edit"
)

var notExecutable = Rule{
	Name: "not-executable", Stage: CannotStart, Severity: Error,
	Title:   "The script lacks the run bit",
	Explain: "The shell refuses to start the file and exits with 126, which blocks nothing. Downloads, archives and some editors drop the bit.",
	Remedy:  "Run chmod +x, and commit the mode. The fix does the first; it is safe for a file inside the project that the command does not test first.",
	check: func(p *pass) {
		for h, t := range p.targets(command.Executable) {
			if t.Path == "" {
				continue
			}
			s, name := p.script(t.Path), p.Short(t.Path)
			switch {
			case s.folder && p.piecesOfPath(t) == nil:
				p.report(h.severity(t.Certainty), h.at(t.Span), "%s is a folder, not a program", name).on(h.Hook)
			case s.regular && !s.executable:
				fix := &Fix{Title: "Make " + name + " executable", path: s.path, claim: wholeFile, intent: func() edit.Intent {
					return edit.SetMode(s.path, withRunBit(s.path))
				}}
				// Under "[ -x … ]", taking the bit away is how people switch a script off.
				mayBeMeant := containsAny(h.text, "[ -x", "test -x", "! -x")
				p.report(h.severityOfDefect(t.Certainty), h.at(t.Span), "%s is not executable", name).
					on(h.Hook).offer(fix, !mayBeMeant && t.Certainty != command.Unknowable && p.owns(use{h, t, s}))
			}
		}
	},
}

// withRunBit returns a file's mode with the run bit for everyone who may read it.
func withRunBit(path string) os.FileMode {
	info, err := os.Stat(path)
	if err != nil {
		return 0o755 // planning the change reports the error
	}
	return info.Mode().Perm() | info.Mode().Perm()&0o444>>2 | 0o100
}
