package lint

import (
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var invalidJSON = Rule{
	Name: "invalid-json", Stage: TheFile, Severity: Error,
	Title:   "The file cannot be read as JSON",
	Explain: "Devin takes no hook from a file that it cannot read or parse, and starts as usual without a word about it.",
	Remedy:  "Mend the text at the position shown. The file must be a regular file in UTF-8.",
	check: func(p *pass) {
		for f, fault := range p.faults(source.InvalidJSON, source.Unreadable) {
			span := jsonc.Span{Start: fault.Offset, End: min(fault.Offset+1, len(f.Text))}
			p.report(Error, inFile(f, span), "%s", fault.Message)
		}
	},
}
