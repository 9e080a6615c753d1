package edit

import (
	"fmt"
	"slices"

	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// The steps on a hook file's tree: event map → entry → group → list → handler.

const (
	matcherKey = "matcher"
	typeKey    = "type"
)

// An editedHook is a hook as it was loaded, and its handler as it is by now.
type editedHook struct {
	*source.Hook
	file    *pending
	handler *jsonc.Value
}

func (p *planner) hook(id string) (editedHook, error) {
	h, err := p.snapshot.Hook(id)
	if err != nil {
		return editedHook{}, err
	}
	f, err := p.file(h.File.Path)
	if err != nil {
		return editedHook{}, err
	}
	e, err := f.splice()
	if err != nil {
		return editedHook{}, err
	}
	return editedHook{h, f, e.At(h.Handler)}, nil
}

func (h editedHook) refuse(format string, args ...any) error {
	at := h.Position()
	return fmt.Errorf("%s:%d:%d: %s", h.File.Path, at.Line, at.Column, fmt.Sprintf(format, args...))
}

// group returns the object that holds the hook's matcher, or nil once the hook is removed.
func (h editedHook) group() *jsonc.Value {
	parent := h.handler.Parent()
	if parent.Is(jsonc.Array) {
		return parent.Parent()
	}
	return parent // the brackets of the list were forgotten
}

// requireLists refuses to rearrange a hook that does not stand in the usual two lists.
func (h editedHook) requireLists() error {
	if !h.handler.Is(jsonc.Object) || !h.handler.Parent().Is(jsonc.Array) || !h.group().Parent().Is(jsonc.Array) ||
		h.group().Get(hooksKey) != h.handler.Parent() {
		return h.refuse("this hook does not stand in the usual lists; mend the shape of its entry first")
	}
	return nil
}

// hookFile returns the pending change to a file from which Devin reads hooks.
func (p *planner) hookFile(name string) (*pending, error) {
	file, err := p.snapshot.File(name)
	if err != nil {
		return nil, err
	}
	f, err := p.file(file.Path)
	if err != nil {
		return nil, err
	}
	if _, err := f.splice(); err != nil {
		return nil, err
	}
	if top := f.source.Top(); top != nil && !top.Is(jsonc.Object) {
		return nil, f.wrongKind(top, "the file", jsonc.Object)
	}
	return f, nil
}

func (f *pending) wrongKind(n *jsonc.Node, what string, want jsonc.Kind) error {
	if n == nil {
		return f.changedTwice()
	}
	at := f.source.Position(n.Start)
	return fmt.Errorf("%s:%d:%d: %s must be %s, not %s; nothing was written, so mend that first", f.Path, at.Line, at.Column, what, want, n.Kind)
}

// member returns the object's member named key. Where there is none, or null, it becomes empty.
func member(object *jsonc.Value, key string, empty *jsonc.Value) *jsonc.Value {
	if v := object.Get(key); v != nil && !v.Is(jsonc.Null) {
		return v
	}
	object.Set(key, empty)
	return empty
}

func (f *pending) eventMap() (*jsonc.Value, error) {
	if f.source.Bare {
		return f.editor.Root(), nil
	}
	events := member(f.editor.Root(), hooksKey, jsonc.NewObject())
	if !events.Is(jsonc.Object) {
		return nil, f.wrongKind(f.source.EventMap(), `"hooks"`, jsonc.Object)
	}
	return events, nil
}

// entry returns the event's list of groups, which is made if need be.
func (f *pending) entry(event string) (*jsonc.Value, error) {
	events, err := f.eventMap()
	if err != nil {
		return nil, err
	}
	entry := member(events, event, jsonc.NewArray())
	if !entry.Is(jsonc.Array) {
		return nil, f.wrongKind(f.source.EventMap().Get(event), event, jsonc.Array)
	}
	return entry, nil
}

// groupLike returns a new group with the matcher and other keys of model, and no handlers.
func groupLike(model *jsonc.Value) *jsonc.Value {
	group := jsonc.NewObject()
	for m := range model.Items() {
		if m.Key() == hooksKey {
			group.Set(hooksKey, jsonc.NewArray())
		} else {
			group.Set(m.Key(), m.Clone())
		}
	}
	return group
}

func setMatcher(group *jsonc.Value, matcher string) {
	if group.Get(matcherKey) != nil {
		group.Set(matcherKey, jsonc.NewString(matcher))
	} else if matcher != "" {
		group.Get(hooksKey).InsertBefore(matcherKey, jsonc.NewString(matcher))
	}
}

// setMatcherOf gives one hook another matcher. It takes effect in regroup, so
// that neighbours which get the same matcher stay in one group.
func (p *planner) setMatcherOf(h editedHook, matcher string) {
	p.newMatchers[h.handler] = matcher
	p.regrouped = append(p.regrouped, h.handler)
}

// regroup splits each group into runs of handlers with one matcher, in their old order.
func (p *planner) regroup() {
	type wish struct {
		matcher string
		changes bool
	}
	for _, changed := range p.regrouped {
		list := changed.Parent()
		if _, waiting := p.newMatchers[changed]; !waiting || list == nil {
			continue
		}
		group, model := list.Parent(), groupLike(list.Parent())
		var current wish
		for i, handler := range slices.Collect(list.Items()) {
			var w wish
			w.matcher, w.changes = p.newMatchers[handler]
			delete(p.newMatchers, handler)
			if i > 0 && w != current {
				next := model.Clone()
				group.InsertAfter("", next)
				group = next
			}
			if current = w; w.changes {
				setMatcher(group, w.matcher)
			}
			if handler.Parent() != group.Get(hooksKey) {
				group.Get(hooksKey).Append(handler)
			}
		}
	}
}

// A vacancy is a list, group or entry that something was taken from.
type vacancy struct {
	*jsonc.Value
	file *pending
}

// prune removes the groups, events and wrappers that a change left empty.
func (p *planner) prune() {
	for _, v := range p.vacated {
		for v.Parent() != nil && v.isDispensable() {
			parent := v.Parent()
			v.Remove()
			v.Value = parent
		}
	}
}

// isDispensable reports whether the value holds no hook and no comment, and hides no duplicate key.
func (v vacancy) isDispensable() bool {
	parent := v.Parent()
	isGroup := v.Is(jsonc.Object) && parent.Is(jsonc.Array)
	switch {
	case isGroup && v.Get(hooksKey) != nil, !isGroup && v.Len() > 0, v.HasOwnComments():
		return false
	case v.file.HooksOnly && parent.Parent() == nil:
		return false // undo could not tell where among the account data it stood
	case parent.Is(jsonc.Array):
		return true
	}
	isList := v.Key() == hooksKey && parent.Parent().Is(jsonc.Array)
	keepsGroup := isList && parent.HasOwnComments()
	return !keepsGroup && !hidesDuplicate(v.Value)
}

func hidesDuplicate(member *jsonc.Value) bool {
	for other := range member.Parent().Items() {
		if other != member && other.Key() == member.Key() {
			return member.Parent().Get(member.Key()) == member
		}
	}
	return false
}
