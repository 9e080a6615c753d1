package workspace

import (
	"cmp"
	"strings"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// An UnsavedHook is a draft to be tested as if it were saved.
type UnsavedHook struct {
	Draft edit.Draft `json:"draft"`
	File  string     `json:"file"` // where it would be saved
	// Typed is set when the user typed the command in full or made it from a
	// template, so that it needs no approval.
	Typed bool `json:"typed"`
}

// draftID is the id of a hook that is not saved. No saved hook has it.
const draftID = "draft"

// hook returns the hook that saving the draft would give, switched on. It keeps
// the further keys of the hook that it replaces, which may be nil.
func (u *UnsavedHook) hook(s *source.Snapshot, replaced *source.Hook) (*source.Hook, error) {
	file, err := s.File(u.File)
	if err != nil {
		return nil, err
	}
	d := u.Draft
	if invalid := d.Validate(file.Location, s.Version, nil); len(invalid) > 0 {
		return nil, invalid
	}
	h := &source.Hook{
		ID: draftID, File: file, Status: source.Active, Event: d.Event, Matcher: hook.NewMatcher(d.Matcher),
		Type: cmp.Or(d.Type, hook.TypeCommand), Prompt: d.Prompt, Timeout: d.Timeout, FailClosed: d.FailClosed,
	}
	h.Command = d.Command
	if replaced != nil {
		h.Args, h.If = replaced.Args, replaced.If
	}
	if event, known := hook.Lookup(d.Event); known && h.Matcher.Dead(event) != "" {
		h.Status, h.Why = source.NeverFires, h.Matcher.Dead(event)
	}
	return h, nil
}

// SampleFor returns an invented event that a hook with this matcher fires on. For
// a matcher that catches no tool, it is one that shows as much.
func (w *Workspace) SampleFor(event, matcher string) (hook.Sample, error) {
	return w.Sample(event, caughtTool(hook.NewMatcher(matcher)))
}

func caughtTool(m *hook.Matcher) string {
	if tools := m.Tools(); len(tools) > 0 {
		return tools[0]
	}
	for _, word := range m.Words() {
		if devin, ok := hook.DevinTool(word); ok {
			return devin
		}
		if strings.HasSuffix(word, "__") {
			word += "example" // as in mcp__linear__.*
		}
		if m.Matches(word) {
			return word
		}
	}
	return ""
}
