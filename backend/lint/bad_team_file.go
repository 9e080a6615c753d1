package lint

import (
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

var badTeamFile = Rule{
	Name: "bad-team-file", Stage: TheTeam, Severity: Error,
	Title:   ".devin/hookbench.json has a fault",
	Explain: "Hookbench takes neither a Devin version nor silences from a file that it cannot read. A silence for an unknown rule silences nothing.",
	Remedy:  `Mend the file. Its keys are "version", "devin_version" and "silence".`,
	check: func(p *pass) {
		team := p.Team
		at := func(span jsonc.Span) Place { return inText(team.Path, team.Text, span) }
		if team.Fault != nil {
			p.report(Error, at(jsonc.Span{Start: team.Fault.Offset, End: min(team.Fault.Offset+1, len(team.Text))}), "%s", team.Fault.Message)
			return
		}
		keys := []string{"version", "devin_version", silenceKey}
		for _, member := range children(team.Top()) {
			switch {
			case !slices.Contains(keys, member.Key) && member.Key != "$schema":
				p.report(Warning, at(member.KeySpan), "Hookbench ignores the key %q%s", member.Key, hook.DidYouMean(member.Key, keys))
			case member.Key == silenceKey && !member.Is(jsonc.Array):
				p.report(Error, at(member.Span), "%q must be a list, not %s", silenceKey, member.Kind)
			}
		}
		var names []string
		for _, rule := range p.rules {
			names = append(names, rule.Name)
		}
		for _, item := range silenceItems(team) {
			name := silenceAt(item).rule
			if !slices.Contains(names, name) {
				p.report(Warning, at(item.Span), "no rule is named %q%s", name, hook.DidYouMean(name, names))
			}
		}
	},
}
