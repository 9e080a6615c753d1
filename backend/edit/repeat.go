package edit

import "slices"

// maxRounds ends a Repeat whose rounds keep undoing each other.
const maxRounds = 10

// Repeat plans in rounds, for changes that come to light only after others. It
// asks next for an intent until that is zero or changes nothing. Ids and nodes
// in each round refer to sofar.Result. The whole is one diff and one undo.
func Repeat(title string, next func(sofar *Plan) Intent) Intent {
	return newIntent(title, func(p *planner) error {
		p.nextRound = next
		return nil
	})
}

// repeat extends the plan that p finished by the rounds that it asked for.
func (p *planner) repeat(plan *Plan) (*Plan, error) {
	for range maxRounds {
		round := newPlanner(plan.Result, plan.Title)
		round.earlier, round.said, round.own = plan.Changes, p.said, p.own
		round.plan.Notices = slices.DeleteFunc(slices.Clone(plan.Notices), func(n string) bool { return n == NewConversation })
		if err := round.run(p.nextRound(plan)); err != nil {
			return nil, err
		}
		more, err := round.finish()
		if err != nil {
			return nil, err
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
	return plan, nil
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
