package lint

import (
	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/mask"
	"hookbench/backend/source"
)

var secretInCommand = Rule{
	Name: "secret-in-command", Stage: Misbehaves, Severity: Warning,
	Title:   "The command holds a secret",
	Explain: "A hook's command is committed with its file, listed by /hooks, and visible to other users of the machine while it runs.",
	Remedy:  "Read the value from a variable or a file, and replace the secret if the file was ever shared.",
	check: func(p *pass) {
		for _, h := range p.Hooks {
			if h.Type != hook.TypeCommand || h.Command == "" {
				continue
			}
			c := p.shellHook(h)
			for _, secret := range mask.Default().Find(c.text) {
				severity := Warning
				if secret.Kind == mask.NamedValue && (h.File.Scope != source.Project || secret.End-secret.Start < 8) {
					severity = Hint // only its name says so
				}
				p.report(severity, c.at(command.Span{Start: secret.Start, End: secret.End}), "this looks like %s", secret.Kind).on(h)
			}
		}
	},
}
