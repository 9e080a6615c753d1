package source

import (
	"cmp"
	"fmt"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// wrapperKey holds the event map in every file that is not bare, and the handlers in a group.
const wrapperKey = "hooks"

// A walker descends from a file to its handlers. Each step passes down lost,
// the fault that has already cost the enclosing part, so that the hooks inside
// are still listed.
type walker struct {
	file     *File
	version  hook.Version
	matchers matcherCache
	fatal    *Fault // the first fault that costs the file all its hooks
}

// report records a fault, and returns the outermost one that costs its part.
func (w *walker) report(lost *Fault, f Fault) *Fault {
	f.Within = lost
	w.file.Faults = append(w.file.Faults, &f)
	unparsable := f.Kind == UnknownEvent || f.Kind == WrappedHooks || f.Kind == BadShape
	if unparsable && lost == nil && w.fatal == nil && !w.version.Has(hook.SkipsBadEntries) {
		fatal := f
		fatal.Message += fmt.Sprintf(" (before Devin %s, that costs the file all its hooks)", hook.SkipsBadEntries.Since)
		w.fatal = &fatal
	}
	return cmp.Or(lost, &f)
}

func (w *walker) atKey(lost *Fault, kind FaultKind, member *jsonc.Node, evidence hook.Evidence, message string) *Fault {
	return w.report(lost, Fault{Kind: kind, Node: member, Offset: member.KeySpan.Start, Evidence: evidence, Message: message})
}

func (w *walker) badShape(lost *Fault, n *jsonc.Node, message string) *Fault {
	return w.report(lost, Fault{Kind: BadShape, Node: n, Offset: n.Start, Evidence: hook.Assumed, Message: message})
}

// expect reports a value that is not of the wanted kind.
func (w *walker) expect(lost *Fault, n *jsonc.Node, what string, want jsonc.Kind) *Fault {
	if n.Is(want) {
		return lost
	}
	return w.badShape(lost, n, fmt.Sprintf("%s must be %s, not %s", what, want, n.Kind))
}

// members visits those that matter in an object, after reporting the ones that lose to a duplicate.
func (w *walker) members(lost *Fault, object *jsonc.Node, matters func(key string) bool, visit func(lost *Fault, member *jsonc.Node)) {
	if !object.Is(jsonc.Object) {
		return
	}
	overridden := object.Overridden()
	for _, member := range object.Children {
		loses := len(overridden) > 0 && overridden[0] == member
		if loses {
			overridden = overridden[1:]
		}
		switch {
		case !matters(member.Key):
		case loses:
			visit(w.atKey(lost, DuplicateKey, member, hook.Assumed, fmt.Sprintf("%q is given again further down, and only the last counts", member.Key)), member)
		default:
			visit(lost, member)
		}
	}
}

func anyKey(string) bool { return true }

func (w *walker) top() {
	f, top := w.file, w.file.Top()
	switch {
	case f.fault != nil:
		f.Faults, w.fatal = []*Fault{f.fault}, f.fault
	case top == nil:
	case !top.Is(jsonc.Object):
		w.fatal = w.expect(nil, top, "the file", jsonc.Object)
	case f.Bare:
		w.members(nil, top, anyKey, w.bareMember)
	default:
		w.members(nil, top, func(key string) bool { return key == wrapperKey || !f.Mixed && isEventName(key) }, w.configMember)
	}
}

func isEventName(key string) bool {
	_, known := hook.Lookup(key)
	return known || hook.IsClaudeEvent(key)
}

func (w *walker) bareMember(lost *Fault, member *jsonc.Node) {
	if member.Key != wrapperKey || !member.Is(jsonc.Object) {
		w.event(lost, member)
		return
	}
	lost = w.atKey(lost, WrappedHooks, member, hook.Observed, `this file is the event map itself, so nothing inside a "hooks" wrapper loads`)
	w.members(lost, member, anyKey, w.event)
}

func (w *walker) configMember(lost *Fault, member *jsonc.Node) {
	if member.Key != wrapperKey {
		message := fmt.Sprintf(`%s stands at the top of the file, and this file's events belong inside "hooks"`, member.Key)
		w.event(w.atKey(lost, MissingWrapper, member, hook.Documented, message), member)
		return
	}
	if !member.Is(jsonc.Null) {
		w.members(w.expect(lost, member, `"hooks"`, jsonc.Object), member, anyKey, w.event)
	}
}

func (w *walker) event(lost *Fault, entry *jsonc.Node) {
	event, _ := hook.Lookup(entry.Key)
	switch {
	case !w.version.Accepts(entry.Key):
		lost = w.atKey(lost, UnknownEvent, entry, hook.Observed, hook.UnknownEvent(entry.Key, w.version))
		if !entry.Is(jsonc.Array) && entry.Get(wrapperKey) == nil {
			return // a note or a $schema, and no attempt at hooks
		}
	case event.Dormant:
		lost = w.atKey(lost, DormantEvent, entry, hook.Observed, hook.UnknownEvent(entry.Key, w.version))
	}
	lost = w.expect(lost, entry, entry.Key, jsonc.Array)
	for _, group := range elements(entry) {
		w.group(lost, entry, group)
	}
}

// elements returns a list's elements. An object whose brackets were forgotten stands for itself.
func elements(list *jsonc.Node) []*jsonc.Node {
	if list.Is(jsonc.Object) {
		return []*jsonc.Node{list}
	}
	return list.Children
}

func (w *walker) group(lost *Fault, entry, group *jsonc.Node) {
	if !group.Is(jsonc.Object) {
		w.expect(lost, group, "an entry of "+entry.Key, jsonc.Object)
		return
	}
	if group.Get(wrapperKey) == nil {
		w.badShape(lost, group, fmt.Sprintf(`this entry of %s has no "hooks" list, where its command or prompt belongs`, entry.Key))
		return
	}
	matcher, lost := w.matcher(lost, group.Get("matcher"))
	isGroupKey := func(key string) bool { return slices.Contains(hook.GroupKeys, key) }
	w.members(lost, group, isGroupKey, func(lost *Fault, member *jsonc.Node) {
		if member.Key != wrapperKey {
			return
		}
		lost = w.expect(lost, member, `"hooks"`, jsonc.Array)
		for _, handler := range elements(member) {
			w.handler(lost, Hook{File: w.file, Event: entry.Key, Matcher: matcher, Entry: entry, Group: group, Handler: handler})
		}
	})
}
