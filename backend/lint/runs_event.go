package lint

var runsEvent = Rule{
	Name: "runs-event", Stage: Misbehaves, Severity: Warning,
	Title: "The command runs the event as a program",
	Explain: "A shell or interpreter without a script reads its program from stdin, and there it finds the event: " +
		"text that the model, a web page or a file can shape. Hookbench refuses to test such a hook.",
	Remedy: "Name the script after the interpreter, and let the script read the event as data.",
	check: func(p *pass) {
		for _, h := range p.commands {
			if h.RunsStdin != "" {
				p.report(Warning, atCommand(h.Hook), "here %s takes its script from the event", h.RunsStdin).on(h.Hook)
			}
		}
	},
}
