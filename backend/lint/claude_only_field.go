package lint

var claudeOnlyField = Rule{
	Name: "claude-only-field", Stage: Misbehaves, Severity: Warning,
	Title: "The hook relies on a field that only Claude Code has",
	Explain: "Devin's events have no cwd, transcript_path or permission_mode, so a script that reads one crashes or works on an empty value. " +
		`Devin is also assumed to ignore a handler's "if", and to fire on every call that the matcher catches.`,
	Remedy: `Use $DEVIN_PROJECT_DIR for cwd, and last_assistant_message on Stop for the transcript's end. Test an "if" condition in the hook itself.`,
	check: func(p *pass) {
		for _, h := range p.commands {
			for _, c := range p.codeOf(h) {
				for _, field := range c.fields {
					if field.covered {
						p.report(Hint, c.at(field), "Devin sends no %s, so the fallback is always taken", field.word).on(h.Hook)
					} else {
						p.report(Warning, c.at(field), "this reads %s, which Devin never sends", field.word).on(h.Hook)
					}
				}
			}
		}
		for _, h := range p.loaded {
			if h.If != "" {
				p.report(Warning, inFile(h.File, h.Handler.Get("if").KeySpan), `Devin is assumed to ignore "if", and to run this hook on every call that its matcher catches`).on(h)
			}
		}
	},
}
