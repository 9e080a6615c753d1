package edit

import (
	"cmp"
	"slices"
	"strings"

	"hookbench/backend/safefile"
)

// maxRounds ends a Repeat whose rounds keep undoing each other.
const maxRounds = 10

// Repeat plans in rounds, for changes that come to light only after others. It
// asks next for independent parts until they change nothing. Ids and nodes in each
// round refer to sofar.Result. The whole is one diff and one undo. A part that is
// refused is left out, with a notice under its title, unless nothing else changes.
func Repeat(title string, next func(sofar *Plan) []Intent) Intent {
	return newIntent(title, func(p *planner) error {
		p.nextRound = next
		return nil
	})
}

// repeat extends the plan that p finished by the rounds that it asked for.
func (p *planner) repeat(plan *Plan) (*Plan, error) {
	var refusal error
	var leftOut []string
	for range maxRounds {
		parts := p.nextRound(plan)
		more, err := p.round(plan, parts...)
		if err != nil {
			refusal = cmp.Or(refusal, err)
			parts = slices.DeleteFunc(parts, func(part Intent) bool {
				_, err := p.round(plan, part)
				if err != nil {
					leftOut = append(leftOut, "Left out "+part.title+": "+strings.TrimSuffix(err.Error(), "; nothing was written")+".")
				}
				return err != nil
			})
			if more, err = p.round(plan, parts...); err != nil {
				return nil, err
			}
		}
		if len(more.Changes) == 0 {
			break
		}
		if slices.Contains(plan.Notices, NewConversation) && !slices.Contains(more.Notices, NewConversation) {
			more.Notices = append(more.Notices, NewConversation)
		}
		more.Changes, more.Made = chain(plan.Changes, more.Changes), made(p.snapshot, more.Result)
		plan = more
	}
	if len(plan.Changes) == 0 && refusal != nil {
		return nil, refusal
	}
	slices.Sort(leftOut)
	plan.Notices = append(plan.Notices, slices.Compact(leftOut)...)
	return plan, nil
}

// round plans what the parts add to the plan so far.
func (p *planner) round(sofar *Plan, parts ...Intent) (*Plan, error) {
	round := newPlanner(sofar.Result, sofar.Title)
	round.earlier, round.own = sofar.Changes, p.own
	for _, notice := range sofar.Notices {
		if notice != NewConversation {
			round.notice("%s", notice)
		}
	}
	if err := round.run(All("", parts...)); err != nil {
		return nil, err
	}
	more, err := round.finish()
	if err != nil {
		return nil, err
	}
	for _, c := range more.Changes {
		if err := safefile.Writable(c.Path); err != nil && c.Before.Text != c.After.Text {
			return nil, err
		}
	}
	return more, nil
}

// chain returns the changes that do first, and then second.
func chain(first, second []Change) []Change {
	all := slices.Clone(first)
	for _, c := range second {
		if i := indexOf(all, c.Path); i >= 0 {
			all[i].After = c.After
		} else {
			all = append(all, c)
		}
	}
	return all
}

func indexOf(changes []Change, path string) int {
	return slices.IndexFunc(changes, func(c Change) bool { return c.Path == path })
}
