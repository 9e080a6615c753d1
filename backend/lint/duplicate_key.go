package lint

import (
	"slices"

	"hookbench/backend/jsonc"
	"hookbench/backend/phrase"
	"hookbench/backend/source"
)

var duplicateKey = Rule{
	Name: "duplicate-key", Stage: TheFile, Severity: Error,
	Title: "A key is given twice",
	Explain: "Of two equal keys in one object, only the last counts. It is an error when the first holds hooks, " +
		"as happens when a snippet is pasted below an existing event.",
	Remedy: "Merge the two. The fix moves the earlier hooks into the later key, which is safe unless one of them already runs.",
	check: func(p *pass) {
		for f, fault := range p.faults(source.DuplicateKey) {
			loser, winner := fault.Node, fault.Node.Parent.Get(fault.Node.Key)
			at, lost := inFile(f, loser.KeySpan), hooksIn(f, loser)
			remove := splice(f, loser, "Remove the earlier "+loser.Key, (*jsonc.Value).Remove)
			if len(lost) == 0 {
				p.report(Warning, at, "%s", fault.Message).on(hooksAt(f, loser)...).offer(remove, slices.Equal(loser.Raw(), winner.Raw()))
				continue
			}
			problem := p.report(Error, at, "%s, which loses %s", fault.Message, phrase.Count(len(lost), "hook")).on(lost...)
			if loser.Kind != winner.Kind || slices.Equal(loser.Raw(), winner.Raw()) {
				problem.suggest(remove)
				continue
			}
			merge := splice(f, loser, "Merge the two "+loser.Key+" keys", func(v *jsonc.Value) { mergeInto(v.Parent().Get(loser.Key), v) })
			merge.claim = loser.Parent.Span
			problem.offer(merge, p.mayWake(lost...))
		}
	},
}

// mergeInto moves the items of a list or object ahead of another's, and removes it.
func mergeInto(target, from *jsonc.Value) {
	existing := slices.Collect(target.Items())
	for item := range from.Items() {
		if len(existing) > 0 {
			existing[0].InsertBefore(item.Key(), item)
		} else {
			target.Append(item)
		}
	}
	from.Remove()
}
