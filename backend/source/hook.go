package source

import (
	"cmp"
	"time"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// A Status says whether a hook will do its job.
type Status string

// The statuses. This package gives all but Broken, which takes a look at the command.
const (
	Active     Status = "active"
	Off        Status = "off"
	NotLoaded  Status = "not-loaded"
	NeverFires Status = "never-fires"
	Broken     Status = "broken"
)

// A Hook is one declared handler.
type Hook struct {
	ID      string
	File    *File
	Event   string // as written, so perhaps unknown
	Matcher *hook.Matcher

	command.Wrapped        // the command as the user wrote it, and its wrappers
	Type            string // a prompt hook that is off still has the type prompt
	Prompt          string
	Args            []string // Claude Code's; nil when absent
	If              string   // Claude Code's
	Timeout         float64  // seconds as written; 0 when absent
	FailClosed      bool     // as written; older versions ignore it

	Status Status
	Why    string // for every status but Active, and for an active hook in doubt
	Fault  *Fault // what keeps it from loading, whether it is off or not

	// Entry is the event's member of the event map, Group holds the matcher,
	// and Handler is the hook's own object.
	Entry, Group, Handler *jsonc.Node
}

// A hook that is off is a plain command hook. These keys keep what it was.
const (
	OffArgs = "offArgs" // with args, Claude Code would bypass the shell
	OffType = "offType" // for a type that only Claude Code runs
)

func (h *Hook) readHandler() {
	n := h.Handler
	h.Wrapped = command.Unwrap(n.Get(hook.TypeCommand).Text())
	h.Type = n.Get("type").Text()
	h.Prompt = n.Get(hook.TypePrompt).Text()
	h.If = n.Get("if").Text()
	h.Timeout = n.Get("timeout").Float()
	h.FailClosed = n.Get("fail_closed").True()

	if (h.Type == "" || h.Off && h.Type == hook.TypeCommand) && h.Command == "" && n.Get(hook.TypePrompt) != nil {
		h.Type = hook.TypePrompt
	}
	h.Type = cmp.Or(h.Type, hook.TypeCommand)

	args := n.Get("args")
	if h.Off {
		args, h.Type = cmp.Or(n.Get(OffArgs), args), cmp.Or(n.Get(OffType).Text(), h.Type)
	}
	if args.Is(jsonc.Array) {
		h.Args = make([]string, len(args.Children))
		for i, arg := range args.Children {
			h.Args[i] = arg.Text()
		}
	}
}

// A deathCache holds the answers of Matcher.Dead, which hooks mostly share.
type deathCache map[deathKey]string

type deathKey struct {
	matcher *hook.Matcher
	event   string
}

func (c deathCache) why(h *Hook) string {
	key := deathKey{h.Matcher, h.Event}
	why, known := c[key]
	if !known {
		event, _ := hook.Lookup(h.Event)
		why = h.Matcher.Dead(event)
		c[key] = why
	}
	return why
}

func (h *Hook) settle(deaths deathCache) {
	switch {
	case h.Off:
		h.Status, h.Why = Off, "switched off in Hookbench"
	case h.Fault != nil:
		h.Status, h.Why = NotLoaded, h.Fault.Message
	case deaths.why(h) != "":
		h.Status, h.Why = NeverFires, deaths.why(h)
	default:
		h.Status, h.Why = Active, h.Matcher.Doubt
	}
}

// EventFault returns the hook's Fault if that lies in the name of its own event, or nil.
func (h *Hook) EventFault() *Fault {
	if f := h.Fault; f != nil && f.Node == h.Entry && (f.Kind == UnknownEvent || f.Kind == DormantEvent) {
		return f
	}
	return nil
}

// GatesTools reports whether the hook stands where it could refuse a tool call.
func (h *Hook) GatesTools() bool {
	return h.Event == hook.PreToolUse || h.Event == hook.PermissionRequest
}

// Position returns where the hook's object starts.
func (h *Hook) Position() jsonc.Position { return h.File.Position(h.Handler.Start) }

// Body returns the prompt of a prompt hook, and the command of any other.
func (h *Hook) Body() string {
	if h.Type == hook.TypePrompt {
		return h.Prompt
	}
	return h.Command
}

// Deadline returns how long Devin lets the hook run.
func (h *Hook) Deadline() time.Duration {
	const longest = 365 * 24 * time.Hour // keeps the product below within a Duration
	if h.Timeout <= 0 {
		return hook.DefaultTimeout
	}
	return time.Duration(min(h.Timeout, longest.Seconds()) * float64(time.Second))
}
