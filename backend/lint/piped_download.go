package lint

var pipedDownload = Rule{
	Name: "piped-download", Stage: Misbehaves, Severity: Warning,
	Title: "A download is run as a script",
	Explain: "Whoever controls the address runs code as the user each time the hook fires, unasked. " +
		"Neither a code review nor an approval in Hookbench sees that code.",
	Remedy: "Commit the script to the project, and run that copy.",
	check: func(p *pass) {
		const message = "this runs whatever is downloaded, each time the hook fires"
		for _, h := range p.commands {
			for _, span := range h.Downloads {
				p.report(Warning, h.at(span), message).on(h.Hook)
			}
		}
		for u, r := range p.shellScripts() {
			for _, span := range r.Downloads {
				p.report(Warning, u.at(span), message).on(u.hook.Hook)
			}
		}
	},
}
