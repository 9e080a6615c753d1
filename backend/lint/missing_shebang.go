package lint

import (
	"bytes"
	"path/filepath"

	"hookbench/backend/command"
	"hookbench/backend/jsonc"
)

var missingShebang = Rule{
	Name: "missing-shebang", Stage: CannotStart, Severity: Error,
	Title: "The script does not start with #!",
	Explain: "Without #! as its first two bytes, a file that is started by its path is read by sh, whatever its language. " +
		"A blank line or a byte order mark ahead of it hides the line. A script that is plain sh still works, and gets a hint.",
	Remedy: "Put a line such as #!/usr/bin/env python3 first. The fix is safe when the file's own shebang or its extension names the language.",
	check: func(p *pass) {
		for u := range p.uses() {
			if !u.isStarted() || len(u.head()) == 0 || u.isBinary() || bytes.HasPrefix(u.head(), []byte("#!")) {
				continue
			}
			name, at, severity := p.Short(u.path), u.hook.at(u.target.Span), u.hook.severityOfDefect(u.target.Certainty)
			if late := (&script{head: func() []byte { return trimLead(u.head()) }}); late.interpreter() != "" {
				if command.IsShell(command.ProgramName(late.interpreter())) {
					severity = severity.atMost(Warning)
				}
				p.report(severity, at, "something stands ahead of #! in %s, so sh reads the file", name).
					on(u.hook.Hook).offer(rewriteScript(u.script, "Put #! first in "+name, trimLead), p.owns(u))
				continue
			}
			shebang := shebangs[filepath.Ext(u.path)]
			if shebang == "" {
				shebang, severity = "#!/bin/sh", Hint
				if len(p.read(string(u.text()), u.target.Dir).Bashisms) > 0 {
					shebang = bashShebang
				}
			}
			p.report(severity, at, "%s has no #! line, so sh reads the file", name).on(u.hook.Hook).
				offer(rewriteScript(u.script, "Start "+name+" with "+shebang, func(text []byte) []byte {
					return append([]byte(shebang+"\n"), bytes.TrimPrefix(text, []byte(jsonc.BOM))...)
				}), severity != Hint && p.owns(u))
		}
	},
}

const bashShebang = "#!/usr/bin/env bash"

// shebangs are for the extensions of languages that sh cannot read.
var shebangs = map[string]string{
	".py": "#!/usr/bin/env python3", ".rb": "#!/usr/bin/env ruby", ".pl": "#!/usr/bin/env perl", ".php": "#!/usr/bin/env php",
	".js": "#!/usr/bin/env node", ".mjs": "#!/usr/bin/env node", ".cjs": "#!/usr/bin/env node",
}

func trimLead(text []byte) []byte { return bytes.TrimLeft(text, jsonc.BOM+" \t\r\n") }
