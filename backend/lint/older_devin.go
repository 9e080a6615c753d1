package lint

import (
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/phrase"
	"hookbench/backend/source"
)

var olderDevin = Rule{
	Name: "older-devin", Stage: TheTeam, Severity: Warning,
	Title: "A teammate's older Devin would drop this file",
	Explain: "Before 3000.13.3, one event or entry that Devin does not know costs the file all its hooks, guards included. " +
		"The file loads here, so nobody notices.",
	Remedy: `Move the entry to a file of its own, or record the team's oldest version as "devin_version" in .devin/hookbench.json.`,
	check: func(p *pass) {
		oldest := p.Team.DevinVersion // the zero version, without one
		if oldest.Has(hook.SkipsBadEntries) {
			return
		}
		for f := range p.opened() {
			loaded := slices.DeleteFunc(slices.Clone(f.Hooks), func(h *source.Hook) bool { return h.Fault != nil })
			if f.Scope != source.Project || len(loaded) == 0 {
				continue
			}
			if at, what, since := tooNewFor(oldest, f); what != "" {
				p.report(Warning, inFile(f, at), "before Devin %s, %s costs this file the %s that it loads here", since, what, phrase.Count(len(loaded), "hook"))
			}
		}
	},
}

// tooNewFor finds the part of a file that needs the newest Devin, if a version cannot take it.
func tooNewFor(version hook.Version, f *source.File) (at jsonc.Span, what string, since hook.Version) {
	since = version
	need := func(span jsonc.Span, name string, needed hook.Version) {
		if since.Before(needed) {
			at, what, since = span, name, needed
		}
	}
	for _, entry := range children(f.EventMap()) {
		if event, known := hook.Lookup(entry.Key); known {
			need(entry.KeySpan, entry.Key, event.Since)
		} else {
			need(entry.KeySpan, entry.Key, hook.SkipsBadEntries.Since)
		}
		for _, group := range entry.Children {
			if matcher := group.Get("matcher"); matcher.Is(jsonc.Array) {
				need(matcher.Span, "a list as a matcher", hook.MatcherList.Since)
			}
		}
	}
	return at, what, since
}
