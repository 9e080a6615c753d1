package lint

import (
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/source"
)

var duplicateHook = Rule{
	Name: "duplicate-hook", Stage: Misbehaves, Severity: Warning,
	Title:   "The same hook runs twice",
	Explain: "Claude Code runs equal hooks once. Devin adds up all its files, Claude Code's among them, and runs every copy.",
	Remedy: "Keep one. The fix removes a copy from one of Devin's files, never from Claude Code's, " +
		"and is safe only for an exact copy in the same file.",
	check: func(p *pass) {
		type work struct{ event, root, text, condition string }
		copies := map[work][]*source.Hook{}
		var order []work
		for _, h := range p.loaded {
			if h.Status != source.Active {
				continue
			}
			w := work{h.Event, h.File.Root, p.spelling(h), h.If}
			if copies[w] = append(copies[w], h); len(copies[w]) == 2 {
				order = append(order, w)
			}
		}
		for _, w := range order {
			first := map[string]*source.Hook{}
			for _, h := range copies[w] {
				var earlier *source.Hook
				for _, subject := range p.subjectsOf(h).firing {
					if first[subject] == nil {
						first[subject] = h
					} else {
						earlier = first[subject]
					}
				}
				if earlier != nil {
					reportDuplicate(p, earlier, h)
				}
			}
		}
	},
}

func reportDuplicate(p *pass, earlier, h *source.Hook) {
	problem := p.report(Warning, atCommand(h), "Devin runs this twice, since %s does the same", where(earlier)).on(h)
	spare, kept := h, earlier
	if h.File.Claude {
		spare, kept = earlier, h
	}
	uncovered := func(subject string) bool { return !slices.Contains(p.subjectsOf(kept).firing, subject) }
	if spare.File.Claude || slices.ContainsFunc(p.subjectsOf(spare).meant, uncovered) {
		return
	}
	exact := spare.File == kept.File && spare.Matcher == kept.Matcher && slices.Equal(spare.Handler.Raw(), kept.Handler.Raw())
	problem.offer(changeHook(spare, "Remove the copy at "+where(spare), edit.Remove), exact)
}
