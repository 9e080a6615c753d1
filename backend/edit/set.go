package edit

import (
	"cmp"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// Update changes the fields of one hook, and never its neighbours in the group.
// Its wrappers and the keys that a Draft lacks stay.
func Update(id string, change func(*Draft)) Intent {
	return onHook("Change a hook", id, func(p *planner, h editedHook) error {
		was := DraftOf(h.Hook)
		d := was
		change(&d)
		if err := d.Validate(h.File.Location, p.snapshot.Version, &was).orNil(); err != nil {
			return err
		}
		if !h.handler.Is(jsonc.Object) {
			return h.refuse("a hook must be an object, not %s; remove it and add another", h.Handler.Kind)
		}
		if d.Event != was.Event || d.Matcher != was.Matcher {
			if err := p.rearrange(h, was, d); err != nil {
				return err
			}
		}
		if d.kind() != was.kind() || d.body() != was.body() {
			setBody(h, d)
		}
		setOptions(h.handler, was, d)
		if h.Args != nil && d.body() != was.body() {
			p.notice(`The hook keeps its "args", so Claude Code takes the whole command as the name of a program.`)
		}
		p.vouchFor(d, h.File)
		return nil
	})
}

// Set makes a hook what the draft says.
func Set(id string, d Draft) Intent { return Update(id, func(was *Draft) { *was = d }) }

// SetIn makes a hook what the draft says and, if file is another than its own, moves it there.
func SetIn(id, file string, d Draft) Intent {
	return onHook("Change a hook", id, func(p *planner, h editedHook) error {
		f, err := p.hookFile(cmp.Or(file, h.File.Path))
		if err != nil {
			return err
		}
		if f == h.file {
			return p.run(Set(id, d))
		}
		was := DraftOf(h.Hook)
		if err := d.Validate(f.source.Location, p.snapshot.Version, &was).orNil(); err != nil {
			return err
		}
		inPlace := d
		inPlace.Event, inPlace.Matcher = was.Event, was.Matcher
		if d.Matcher != was.Matcher {
			p.setMatcherOf(h, d.Matcher)
		}
		return p.run(All("", Set(id, inPlace), Move(id, Target{File: file, Event: d.Event})))
	})
}

// SetMatcher changes the matcher of one hook.
func SetMatcher(id, matcher string) Intent {
	return Update(id, func(d *Draft) { d.Matcher = matcher })
}

// SetCommand changes the command of one hook.
func SetCommand(id, command string) Intent {
	return Update(id, func(d *Draft) { d.Type, d.Command = hook.TypeCommand, command })
}

// SetTimeout changes the timeout of one hook; 0 removes it.
func SetTimeout(id string, seconds float64) Intent {
	return Update(id, func(d *Draft) { d.Timeout = seconds })
}

func (p *planner) rearrange(h editedHook, was, d Draft) error {
	if err := h.requireLists(); err != nil {
		return err
	}
	if d.Matcher != was.Matcher {
		p.setMatcherOf(h, d.Matcher)
	}
	if d.Event != was.Event {
		return p.relocate(h, d.Event, "")
	}
	return nil
}

// setBody writes the command or prompt under the key of its type, inside the wrappers that the hook has.
func setBody(h editedHook, d Draft) {
	w := command.Unwrap(h.handler.Get(hook.TypeCommand).Text())
	if w.Off {
		switchOn(h)
		defer switchOff(h)
	}
	kind, text := d.kind(), d.body()
	if kind == hook.TypeCommand {
		text = command.Wrapped{Command: text, Traced: w.Traced}.Text()
	}
	if old := h.handler.Get(h.Type); kind != h.Type && old != nil {
		h.handler.Get(kind).Remove()
		old.Rename(kind)
	}
	if h.handler.Get(typeKey).Text() != kind {
		h.handler.Set(typeKey, jsonc.NewString(kind))
	}
	h.handler.Set(kind, jsonc.NewString(text))
	if kind == hook.TypePrompt {
		removeAll(h.handler, hook.TypeCommand)
	}
}

func setOptions(handler *jsonc.Value, was, d Draft) {
	set := func(key string, wanted bool, v *jsonc.Value) {
		if wanted {
			handler.Set(key, v)
		} else {
			removeAll(handler, key)
		}
	}
	if d.Timeout != was.Timeout {
		set("timeout", d.Timeout != 0, jsonc.NewNumber(d.Timeout))
	}
	if d.FailClosed != was.FailClosed {
		set("fail_closed", d.FailClosed, jsonc.NewBool(true))
	}
}

// removeAll removes a member, and the duplicates that would take its place.
func removeAll(object *jsonc.Value, key string) {
	for m := range object.Items() {
		if m.Key() == key {
			m.Remove()
		}
	}
}

// InlineArgs rewrites a hook in Claude Code's args form as one quoted command, which both agents run.
func InlineArgs(id, command string) Intent {
	return onHook("Write the arguments into the command", id, func(_ *planner, h editedHook) error {
		setBody(h, Draft{Command: command})
		removeAll(h.handler, argsKey)
		removeAll(h.handler, source.OffArgs)
		return nil
	})
}
