package lint

import (
	"hookbench/backend/edit"
	"hookbench/backend/jsonc"
	"hookbench/backend/phrase"
	"hookbench/backend/source"
)

var commentNotAllowed = Rule{
	Name: "comment-not-allowed", Stage: TheFile, Severity: Warning,
	Title: "A comment or a trailing comma in a strict JSON file",
	Explain: "Devin documents comments only for its config.json files. Claude Code runs no hook from a settings file " +
		"that has one, so a single comment can switch off a guard there.",
	Remedy: "Take it out. Removing trailing commas is a safe fix; removing comments loses their text, so it is only offered.",
	check: func(p *pass) {
		for f := range p.opened() {
			if f.Doc != nil && !f.IsDevinConfig() {
				reportExtras(p, f, f.Doc.Comments, "comment", false)
				reportExtras(p, f, f.Doc.TrailingCommas, "trailing comma", true)
			}
		}
	},
}

func reportExtras(p *pass, f *source.File, extras []jsonc.Span, noun string, safe bool) {
	if len(extras) == 0 {
		return
	}
	effect := "Devin documents them only for its config.json files"
	if f.Claude {
		effect = "Claude Code runs no hook from such a file"
	}
	title := "Remove " + phrase.Count(len(extras), noun)
	p.report(Warning, inFile(f, extras[0]), "this file has %s; %s", phrase.Count(len(extras), noun), effect).
		offer(&Fix{Title: title, path: f.Path, claim: wholeFile, intent: func() edit.Intent {
			return edit.Splice(title, f, func(e *jsonc.Editor) error {
				for _, extra := range extras {
					e.Cut(extra)
				}
				return nil
			})
		}}, safe)
}
