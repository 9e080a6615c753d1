package edit

import (
	"bytes"
	"fmt"
	"slices"

	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// Splice changes any nodes of a hook file, for fixes that no other intent
// covers. It is refused if the file is no longer the one that they came from.
func Splice(title string, file *source.File, change func(*jsonc.Editor) error) Intent {
	return newIntent(title, func(p *planner) error {
		f, err := p.file(file.Path)
		if err != nil {
			return err
		}
		if f.source == nil || f.source != file && !bytes.Equal(f.source.Text, file.Text) {
			return &StaleError{file.Path}
		}
		return p.run(SpliceFile(title, file.Path, change))
	})
}

// SpliceFile changes any JSON file from its root, and creates a missing one.
func SpliceFile(title, path string, change func(*jsonc.Editor) error) Intent {
	return newIntent(title, func(p *planner) error {
		f, err := p.file(path)
		if err != nil {
			return err
		}
		e, err := f.splice()
		if err != nil {
			return err
		}
		return change(e)
	})
}

// UnwrapHooks takes the events of a bare file out of their "hooks" wrapper.
func UnwrapHooks(file *source.File) Intent {
	return Splice(`Remove the "hooks" wrapper`, file, func(e *jsonc.Editor) error {
		root := e.Root()
		wrapper := root.Get(hooksKey)
		switch {
		case !wrapper.Is(jsonc.Object):
			return nil
		case root.Len() == 1 && !root.HasOwnComments():
			root.Replace(wrapper)
			return nil
		}
		for _, entry := range slices.Collect(wrapper.Items()) {
			if err := merge(file, entry, root, func() { wrapper.InsertBefore(entry.Key(), entry) }); err != nil {
				return err
			}
		}
		wrapper.Remove()
		return nil
	})
}

// WrapHooks puts the events at the top of a config file inside its "hooks" member.
func WrapHooks(file *source.File) Intent {
	return Splice(`Move the events into "hooks"`, file, func(e *jsonc.Editor) error {
		for _, fault := range file.Faults {
			entry := e.At(fault.Node)
			if fault.Kind != source.MissingWrapper || fault.Within != nil || entry.Parent() != e.Root() {
				continue
			}
			events := member(e.Root(), hooksKey, jsonc.NewObject())
			if !events.Is(jsonc.Object) {
				return fmt.Errorf(`%s: "hooks" must be an object; mend that first`, file.Path)
			}
			if err := merge(file, entry, events, func() { events.Append(entry) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// MergeEvent gives the groups under one key of an event map to the event of
// that name: it renames the key or, if the event is there too, joins the lists.
func MergeEvent(file *source.File, entry *jsonc.Node, event string) Intent {
	return Splice("Move the hooks to "+event, file, func(e *jsonc.Editor) error {
		v := e.At(entry)
		into := v.Parent().Get(event)
		if into == nil || into == v {
			v.Rename(event)
			return nil
		}
		return join(file, v, into)
	})
}

// merge joins entry to the event of its name in events, or calls move if there is none.
func merge(file *source.File, entry, events *jsonc.Value, move func()) error {
	if into := events.Get(entry.Key()); into != nil {
		return join(file, entry, into)
	}
	move()
	return nil
}

func join(file *source.File, entry, into *jsonc.Value) error {
	if !entry.Is(jsonc.Array) || !into.Is(jsonc.Array) {
		return fmt.Errorf("%s: %s is given twice, and both must be lists to be joined", file.Path, into.Key())
	}
	for group := range entry.Items() {
		into.Append(group)
	}
	entry.Remove()
	return nil
}
