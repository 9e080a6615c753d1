// Package edit turns what a user wants into a Plan: the exact new content of
// each file, checked by the real loader. Bytes outside a change never move.
// Planning only reads. A Journal writes a plan, if its files are still what was
// read, and can take it back.
package edit

import (
	"slices"

	"hookbench/backend/source"
)

// An Intent is a change, described so that it can be planned against the files
// as they are at any moment. The zero Intent changes nothing.
type Intent struct {
	title string
	steps []step
}

type step func(*planner) error

func newIntent(title string, s step) Intent { return Intent{title, []step{s}} }

// onHook returns an intent that works on the hook with that id.
func onHook(title, id string, do func(*planner, editedHook) error) Intent {
	return newIntent(title, func(p *planner) error {
		h, err := p.hook(id)
		if err != nil {
			return err
		}
		return do(p, h)
	})
}

// All combines intents into one, with one diff and one undo. Every id in them
// refers to the hooks as they were before the first.
func All(title string, intents ...Intent) Intent {
	all := Intent{title: title}
	for _, intent := range intents {
		all.steps = append(all.steps, intent.steps...)
	}
	return all
}

// Each returns the intent that does the same to several hooks.
func Each(ids []string, one func(id string) Intent) Intent {
	var intents []Intent
	seen := map[string]bool{}
	for _, id := range ids {
		if !seen[id] {
			intents, seen[id] = append(intents, one(id)), true
		}
	}
	if len(intents) == 0 {
		return Intent{}
	}
	return All(pluralTitle(intents[0].title, len(intents)), intents...)
}

// IsZero reports whether the intent asks for nothing.
func (i Intent) IsZero() bool { return len(i.steps) == 0 }

// Titled returns the intent under another title.
func (i Intent) Titled(title string) Intent { return Intent{title, i.steps} }

// WithNotice returns the intent with a sentence to show beside its diff.
func (i Intent) WithNotice(notice string) Intent {
	return Intent{i.title, append(slices.Clip(i.steps), func(p *planner) error {
		p.notice("%s", notice)
		return nil
	})}
}

// Approving marks the commands that the intent adds or sets as the user's own:
// typed in full, or made from a template. They need no approval to be tested.
func (i Intent) Approving() Intent {
	return newIntent(i.title, func(p *planner) error {
		defer func(was bool) { p.approving = was }(p.approving)
		p.approving = true
		return p.run(i)
	})
}

// Plan works out what the intent would do to the files that s was loaded from.
func (i Intent) Plan(s *source.Snapshot) (*Plan, error) {
	p := newPlanner(s, i.title)
	if err := p.run(i); err != nil {
		return nil, err
	}
	plan, err := p.finish()
	if err != nil || p.nextRound == nil {
		return plan, err
	}
	return p.repeat(plan)
}
