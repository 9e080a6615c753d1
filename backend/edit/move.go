package edit

import (
	"cmp"
	"errors"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

const runsTwice = "Devin does not merge equal hooks, so this one will run twice until one of the two changes."

// A Target says where a hook goes. What is left empty stays as it is.
type Target struct {
	File   string `json:"file"`
	Event  string `json:"event"`
	Before string `json:"before"` // the id of a hook there; empty for the last place
	Adapt  bool   `json:"adapt"`  // take the matcher and variable that work in File
}

// Move takes a hook to another file, event or place. Between files, the target
// is written first, so a failure leaves the hook in at least one.
func Move(id string, to Target) Intent {
	return onHook("Move a hook", id, func(p *planner, h editedHook) error {
		f, event, err := p.destination(h, to)
		switch {
		case err != nil:
			return err
		case f == h.file && event == h.Event && to.Before == "":
			return nil
		case f == h.file:
			if matcher := p.matcherOn(h, event); matcher != h.Matcher.String() {
				p.setMatcherOf(h, matcher)
			}
			return p.relocate(h, event, to.Before)
		}
		h.file.donor = true
		defer p.remove(h)
		return p.copy(h, f, event, to)
	})
}

// Copy adds the same hook, with all its keys, to another file or event.
func Copy(id string, to Target) Intent {
	return onHook("Copy a hook", id, func(p *planner, h editedHook) error {
		f, event, err := p.destination(h, to)
		if err != nil {
			return err
		}
		if event == h.Event {
			p.notice(runsTwice)
		}
		return p.copy(h, f, event, to)
	})
}

// Duplicate puts a twin right after a hook.
func Duplicate(id string) Intent {
	return onHook("Duplicate a hook", id, func(p *planner, h editedHook) error {
		if err := h.requireLists(); err != nil {
			return err
		}
		h.handler.InsertAfter("", h.handler.Clone())
		p.notice(runsTwice)
		return nil
	})
}

// Reorder puts a hook before another of its file and event, or last if before is empty.
func Reorder(id, before string) Intent {
	return onHook("Reorder a hook", id, func(p *planner, h editedHook) error {
		if err := h.requireLists(); err != nil {
			return err
		}
		return p.relocate(h, h.Event, before)
	})
}

func (p *planner) destination(h editedHook, to Target) (f *pending, event string, err error) {
	if err := h.requireLists(); err != nil {
		return nil, "", err
	}
	if anchor, err := p.snapshot.Hook(to.Before); err == nil {
		to.File, to.Event = cmp.Or(to.File, anchor.File.Path), cmp.Or(to.Event, anchor.Event)
	}
	if f, err = p.hookFile(cmp.Or(to.File, h.File.Path)); err != nil {
		return nil, "", err
	}
	event = cmp.Or(to.Event, h.Event)
	if fault := eventFault(event, f.source.Location, p.snapshot.Version); fault != "" && (f != h.file || event != h.Event) {
		return nil, "", InvalidError{{"event", fault}}
	}
	return f, event, nil
}

// matcherOn returns the hook's matcher, or none if it was for the tools that event lacks.
func (p *planner) matcherOn(h editedHook, name string) string {
	if matcher, chosen := p.newMatchers[h.handler]; chosen {
		return matcher
	}
	from, _ := hook.Lookup(h.Event)
	to, known := hook.Lookup(name)
	if known && to.Subject != from.Subject && to.Subject != hook.SubjectTool && h.Matcher.Dead(to) != "" {
		p.notice("%s has no tool, so the matcher is dropped and the hook fires every time.", name)
		return ""
	}
	return h.Matcher.String()
}

func (p *planner) copy(h editedHook, f *pending, event string, to Target) error {
	handler := h.handler.CloneWithComments()
	if (f.source.Claude || f.source.Bare) && h.handler.Comments() > 0 {
		handler = h.handler.Clone()
		p.notice("%s allows no comments, so those inside the hook are left out.", f.Name)
	}
	group := groupLike(h.group())
	group.Get(hooksKey).Append(handler)
	if matcher := p.matcherOn(h, event); matcher != h.Matcher.String() {
		setMatcher(group, matcher)
	}
	if f != h.file {
		p.noticeNewHome(h.File.Location, f.source.Location)
		p.fit(group, event, f, to.Adapt)
	}
	return p.place(group, f, event, to.Before)
}

// relocate moves a hook within its file, with its comments.
func (p *planner) relocate(h editedHook, event, before string) error {
	if before == h.ID {
		return nil
	}
	list, group := h.handler.Parent(), h.group()
	if anchor, err := p.hook(before); err == nil && anchor.handler.Parent() == list {
		anchor.handler.InsertBefore("", h.handler)
		return nil
	}
	entry := group.Parent()
	if list.Len() > 1 {
		if event == h.Event && before == "" && entry.Last() == group {
			list.Append(h.handler)
			return nil
		}
		group = groupLike(group)
		group.Get(hooksKey).Append(h.handler)
	} else if events := entry.Parent(); entry.Len() == 1 && events.Get(event) == nil && before == "" &&
		h.Entry.Parent == h.File.EventMap() && events.Get(entry.Key()) == entry && !hidesDuplicate(entry) {
		entry.Rename(event)
		return nil
	}
	p.vacated = append(p.vacated, vacancy{entry, h.file})
	return p.place(group, h.file, event, before)
}

// place puts a group under an event: last, or before a hook, whose own group is split there if need be.
func (p *planner) place(group *jsonc.Value, f *pending, event, before string) error {
	entry, err := f.entry(event)
	if err != nil {
		return err
	}
	if before == "" {
		entry.Append(group)
		return nil
	}
	anchor, err := p.hook(before)
	if err != nil {
		return err
	}
	if anchor.requireLists() != nil || anchor.group().Parent() != entry {
		return errors.New("the hook " + before + " is not among the " + event + " hooks of " + f.Name)
	}
	if list := anchor.handler.Parent(); list.First() != anchor.handler {
		rest, handlers := groupLike(anchor.group()), slices.Collect(list.Items())
		anchor.group().InsertAfter("", rest)
		for _, handler := range handlers[slices.Index(handlers, anchor.handler):] {
			rest.Get(hooksKey).Append(handler)
		}
	}
	anchor.group().InsertBefore("", group)
	return nil
}
