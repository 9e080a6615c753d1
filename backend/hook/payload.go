package hook

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"hookbench/backend/jsonc"
)

// A Payload is one event as a hook reads it on stdin.
type Payload struct {
	Raw     []byte // as given, less a BOM, which no agent sends
	Event   Event
	Tool    string
	Trigger string
}

// ParsePayload checks that raw is an event that Devin can send. Its errors
// are of type *jsonc.SyntaxError where they have a position.
func ParsePayload(raw []byte) (Payload, error) {
	if len(raw) > MaxInput {
		return Payload{}, fmt.Errorf("the event is over the limit of %d MiB", MaxInput>>20)
	}
	doc, err := jsonc.ParseOnly(raw, func(string) bool { return false })
	if err != nil {
		return Payload{}, err
	}
	refuse := func(offset int, cause string) (Payload, error) {
		return Payload{}, &jsonc.SyntaxError{Offset: offset, Position: jsonc.NewLocator(raw).Position(offset), Cause: cause}
	}
	if doc.Root == nil {
		return Payload{}, errors.New(`the event is empty; it should be an object such as {"hook_event_name": "Stop"}`)
	}
	if extras := slices.Concat(doc.Comments, doc.TrailingCommas); len(extras) > 0 {
		return refuse(extras[0].Start, "an event is plain JSON, without comments or trailing commas")
	}
	name := doc.Root.Get("hook_event_name")
	if !name.Is(jsonc.String) {
		return refuse(doc.Root.Start, `an event is an object with a string "hook_event_name"`)
	}
	event, known := Lookup(name.Text())
	if !known || event.Dormant {
		return refuse(name.Start, UnknownEvent(name.Text(), Newest))
	}
	tool := doc.Root.Get("tool_name")
	if tool != nil && !tool.Is(jsonc.String) {
		return refuse(tool.Start, `"tool_name" must be a string`)
	}
	return Payload{
		Raw:     bytes.TrimPrefix(raw, []byte(jsonc.BOM)),
		Event:   event,
		Tool:    tool.Text(),
		Trigger: doc.Root.Get("trigger").Text(),
	}, nil
}

// Subject returns the text that matchers are tried on.
func (p Payload) Subject() string {
	switch p.Event.Subject {
	case SubjectTool:
		return p.Tool
	case SubjectTrigger:
		return p.Trigger
	default:
		return ""
	}
}

// UnknownEvent says why release v runs no hooks for the event name.
func UnknownEvent(name string, v Version) string {
	event, known := Lookup(name)
	switch {
	case known && event.Dormant && v.Accepts(name):
		return fmt.Sprintf("Devin accepts the name %s, but loads no hooks for it", name)
	case known && !event.Dormant:
		return fmt.Sprintf("Devin %s does not know the event %s, which arrived in %s", v, name, event.Since)
	case IsClaudeEvent(name):
		return fmt.Sprintf("%s is an event of Claude Code's that Devin %s does not have", name, v)
	}
	return fmt.Sprintf("Devin has no event %q%s", name, DidYouMean(name, v.EventNames()))
}
