package lint

import (
	"slices"

	"hookbench/backend/phrase"
	"hookbench/backend/source"
)

var hiddenByClaudeSwitch = Rule{
	Name: "hidden-by-claude-switch", Stage: TheFile, Severity: Warning,
	Title: "read_config_from.claude hides hooks",
	Explain: "With this switch off, Devin opens none of Claude Code's files. That is a warning when it hides a guard " +
		"that no hook of Devin's stands in for, and else a hint.",
	Remedy: "Copy the hooks that you need to one of Devin's files, or turn the switch on, which also brings in CLAUDE.md, skills, commands and MCP servers.",
	check: func(p *pass) {
		if p.Claude.On {
			return
		}
		for _, f := range p.Files {
			if !f.Claude {
				continue
			}
			hidden := slices.DeleteFunc(slices.Clone(f.Hooks), func(h *source.Hook) bool { return h.Off || p.servedBy(h) != nil })
			if len(hidden) == 0 {
				continue
			}
			severity := Hint
			if slices.ContainsFunc(hidden, (*source.Hook).GatesTools) {
				severity = Warning
			}
			p.report(severity, inFile(f, hidden[0].Entry.KeySpan), "the switch read_config_from.claude is off in %s, which hides %s of this file from Devin",
				p.Claude.DecidedBy().Name, phrase.Count(len(hidden), "hook")).on(hidden...)
		}
	},
}
