package edit

import (
	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

const argsKey = "args"

// Off switches a hook off where it stands, for Devin and Claude Code alike.
func Off(id string) Intent {
	return onHook("Switch a hook off", id, func(p *planner, h editedHook) error {
		text := h.handler.Get(hook.TypeCommand)
		switch {
		case wrappers(h).Off:
			return nil
		case !h.handler.Is(jsonc.Object), h.Type == hook.TypeCommand && text.Text() == "":
			return h.refuse("this hook has no command, so there is nothing to switch off")
		case h.Type != hook.TypeCommand && text != nil:
			return h.refuse(`this %s hook also has a "command", which switching off would overwrite; remove that key first`, h.Type)
		}
		if h.Handler.Get("powershell") != nil {
			p.notice(`What Devin does with a hook's "powershell" key is unknown, so on Windows that part may still run.`)
		}
		switchOff(h)
		p.noticeCommit(h, "off")
		return nil
	})
}

// On takes back Off, byte for byte.
func On(id string) Intent {
	return onHook("Switch a hook on", id, func(_ *planner, h editedHook) error {
		if wrappers(h).Off {
			switchOn(h)
		}
		return nil
	})
}

// Trace wraps a hook's command so that its runs are recorded.
func Trace(id string) Intent {
	return onHook("Trace a hook", id, func(p *planner, h editedHook) error {
		if wrappers(h).Traced {
			return nil
		}
		if why := WhyNotTraceable(h.Hook); why != "" {
			return h.refuse("%s", why)
		}
		rewrap(h, func(w *command.Wrapped) { w.Traced = true })
		p.noticeCommit(h, "traced")
		return nil
	})
}

// Untrace takes back Trace, byte for byte.
func Untrace(id string) Intent {
	return onHook("Stop tracing a hook", id, func(_ *planner, h editedHook) error {
		if wrappers(h).Traced {
			rewrap(h, func(w *command.Wrapped) { w.Traced = false })
		}
		return nil
	})
}

// WhyNotTraceable says why Trace would refuse the hook, or returns "".
func WhyNotTraceable(h *source.Hook) string {
	switch {
	case h.Type != hook.TypeCommand || h.Command == "":
		return "only a hook that runs a command can be traced"
	case h.Args != nil:
		return `a hook with "args" cannot be traced as it is; the fix for args-form makes it one command`
	case h.Handler.Get("shell").Text() == "powershell":
		return "a hook that Claude Code gives to PowerShell cannot be traced, since the wrapper is for sh"
	case h.If != "":
		return `a hook with "if" cannot be traced, since Devin is assumed to ignore the condition`
	}
	return ""
}

func wrappers(h editedHook) command.Wrapped {
	return command.Unwrap(h.handler.Get(hook.TypeCommand).Text())
}

// switchOff makes the hook a command that exits at once. A hook of another type
// keeps its keys. Claude Code would run one with args without a shell, so they are set aside.
func switchOff(h editedHook) {
	if h.handler.Get(hook.TypeCommand) != nil {
		rewrap(h, func(w *command.Wrapped) { w.Off = true })
		renameAll(h.handler, argsKey, source.OffArgs)
		return
	}
	off, kind := jsonc.NewString(command.Wrapped{Off: true}.Text()), h.handler.Get(typeKey)
	if kind == nil {
		h.handler.Set(hook.TypeCommand, off)
		return
	}
	kind.InsertAfter(hook.TypeCommand, off)
	if kind.Text() == hook.TypePrompt && h.handler.Get(hook.TypePrompt) != nil {
		kind.Replace(jsonc.NewString(hook.TypeCommand))
	} else {
		kind.Rename(source.OffType)
		kind.InsertAfter(typeKey, jsonc.NewString(hook.TypeCommand))
	}
}

func switchOn(h editedHook) {
	if wrappers(h).Command != "" {
		rewrap(h, func(w *command.Wrapped) { w.Off = false })
		renameAll(h.handler, source.OffArgs, argsKey)
		return
	}
	h.handler.Get(hook.TypeCommand).Remove()
	if kind := h.handler.Get(source.OffType); kind != nil {
		h.handler.Get(typeKey).Remove()
		kind.Rename(typeKey)
	} else if kind := h.handler.Get(typeKey); kind != nil {
		kind.Replace(jsonc.NewString(hook.TypePrompt))
	}
}

func renameAll(object *jsonc.Value, from, to string) {
	for m := range object.Items() {
		if m.Key() == from {
			m.Rename(to)
		}
	}
}

// rewrap changes the wrappers of a command. It deletes the old ones' bytes and
// inserts the new ones', so the user's own escapes stay as they were spelt.
func rewrap(h editedHook, change func(*command.Wrapped)) {
	w := wrappers(h)
	var deletions, insertions []jsonc.TextEdit
	offset := 0
	for _, part := range w.Parts() {
		if part.Added {
			deletions = append(deletions, jsonc.TextEdit{Span: jsonc.Span{Start: offset, End: offset + len(part.Text)}})
		}
		offset += len(part.Text)
	}
	change(&w)
	offset = 0
	for _, part := range w.Parts() {
		if part.Added {
			insertions = append(insertions, jsonc.TextEdit{Span: jsonc.Span{Start: offset, End: offset}, Text: part.Text})
		} else {
			offset += len(part.Text)
		}
	}
	text := h.handler.Get(hook.TypeCommand)
	text.Replace(text.EditText(deletions).EditText(insertions))
}
