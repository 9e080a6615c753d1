package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var unknownEvent = Rule{
	Name: "unknown-event", Stage: TheFile, Severity: Error,
	Title: "Devin has no such event",
	Explain: "Hooks under an event that Devin lacks never run. Before 3000.13.3, one such name costs the file all its hooks. " +
		"In Claude Code's file, an event of Claude Code's is only a hint, unless it costs other hooks.",
	Remedy: "Use one of Devin's events. Mending the case or the underscores of a name is a safe fix; a guess at a typo is only offered.",
	check: func(p *pass) {
		for f, fault := range p.faults(source.UnknownEvent, source.DormantEvent) {
			entry, hooks := fault.Node, hooksIn(f, fault.Node)
			costsFile := fault.Kind == source.UnknownEvent && fault.Within == nil && !p.Version.Has(hook.SkipsBadEntries)
			_, devins := hook.Lookup(entry.Key)
			claudes := hook.IsClaudeEvent(entry.Key)
			meant := ""
			if !devins && !claudes {
				meant = hook.Closest(entry.Key, p.Version.EventNames())
			}

			severity, message := Error, fault.Message
			switch {
			case costsFile:
				message += "; that costs this file all its hooks in Devin " + p.Version.String()
				if f.Claude && meant == "" {
					severity = Warning
				}
			case len(entry.Children) == 0, f.Claude && claudes:
				severity = Hint
			case f.Claude && meant == "":
				severity = Warning // perhaps an event of a newer Claude Code
			}
			if instead := hook.Substitutes[entry.Key]; instead != "" {
				message += ". " + instead
			}

			problem := p.report(severity, inFile(f, entry.KeySpan), "%s", message).on(hooks...)
			switch {
			case meant != "":
				problem.offer(renameEvent(f, entry, meant), meantEvent(entry.Key) == meant && entry.Is(jsonc.Array) && p.mayWake(hooks...))
			case len(hooks) == 0 && !f.Claude:
				problem.suggest(splice(f, entry, "Remove "+entry.Key, (*jsonc.Value).Remove))
			}
		}
	},
}

func renameEvent(f *source.File, entry *jsonc.Node, name string) *Fix {
	return &Fix{Title: "Rename the event to " + name, path: f.Path, claim: entry.Span, intent: func() edit.Intent {
		return edit.MergeEvent(f, entry, name)
	}}
}
