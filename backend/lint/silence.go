package lint

import (
	"cmp"
	"fmt"
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// silenceKey is the team file's list of silences. An item is a rule's name, or
// {"rule": …, "hook": …} with a hook's id.
const silenceKey = "silence"

// A silence keeps a rule quiet for one hook or, without one, for the project.
type silence struct{ rule, hook string }

func silenceAt(item *jsonc.Node) silence {
	return silence{cmp.Or(item.Text(), item.Get("rule").Text()), item.Get("hook").Text()}
}

func silenceItems(team source.Team) []*jsonc.Node {
	if list := team.Top().Get(silenceKey); team.Fault == nil && list.Is(jsonc.Array) {
		return list.Children
	}
	return nil
}

func silencesOf(team source.Team) map[silence]bool {
	silences := map[silence]bool{}
	for _, item := range silenceItems(team) {
		silences[silenceAt(item)] = true
	}
	return silences
}

func (p *pass) isSilenced(problem *Problem) bool {
	heard := func(h *source.Hook) bool { return !p.silences[silence{problem.Rule.Name, h.ID}] }
	return p.silences[silence{rule: problem.Rule.Name}] || len(problem.Hooks) > 0 && !slices.ContainsFunc(problem.Hooks, heard)
}

// Mute returns the change that silences a rule for these hooks or, given none, for the project.
func Mute(s *source.Snapshot, rule string, hooks ...string) (edit.Intent, error) {
	for _, id := range hooks {
		if _, err := s.Hook(id); err != nil {
			return edit.Intent{}, err
		}
	}
	if len(hooks) == 0 {
		hooks = []string{""}
	}
	silenced := silencesOf(s.Team)
	return changeTeamFile(s, "Silence "+rule, rule, func(e *jsonc.Editor) {
		if e.Root().Len() == 0 {
			e.Root().Set("version", jsonc.NewNumber(source.TeamFormat))
		}
		list := e.Root().Get(silenceKey)
		if list == nil {
			list = jsonc.NewArray()
			e.Root().Set(silenceKey, list)
		}
		for _, id := range hooks {
			switch {
			case silenced[silence{rule, id}]:
			case id == "":
				list.Append(jsonc.NewString(rule))
			default:
				list.Append(jsonc.NewObject().Set("rule", jsonc.NewString(rule)).Set("hook", jsonc.NewString(id)))
			}
		}
	})
}

// Unmute returns the change after which a rule speaks again about these hooks or, given
// none, about all.
func Unmute(s *source.Snapshot, rule string, hooks ...string) (edit.Intent, error) {
	if len(silenceItems(s.Team)) == 0 {
		return edit.Intent{}, CheckRuleName(rule)
	}
	return changeTeamFile(s, "Stop silencing "+rule, rule, func(e *jsonc.Editor) {
		for item := range e.Root().Get(silenceKey).Items() {
			id := item.Get("hook").Text()
			if cmp.Or(item.Text(), item.Get("rule").Text()) == rule && (id == "" || len(hooks) == 0 || slices.Contains(hooks, id)) {
				item.Remove()
			}
		}
	})
}

func changeTeamFile(s *source.Snapshot, title, rule string, change func(*jsonc.Editor)) (edit.Intent, error) {
	team := s.Team
	switch list := team.Top().Get(silenceKey); {
	case team.Fault != nil:
		return edit.Intent{}, fmt.Errorf("%s: %s", s.Short(team.Path), team.Fault.Message)
	case list != nil && !list.Is(jsonc.Array):
		return edit.Intent{}, fmt.Errorf("%s: %q must be a list", s.Short(team.Path), silenceKey)
	}
	return edit.SpliceFile(title, team.Path, func(e *jsonc.Editor) error {
		change(e)
		return nil
	}), CheckRuleName(rule)
}
