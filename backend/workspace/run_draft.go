package workspace

import (
	"cmp"
	"strings"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// draftID is the id of a hook that is not saved. No saved hook has it.
const draftID = "draft"

// hook returns the hook that saving the form would give, switched on.
func (r DraftRequest) hook(s *source.Snapshot) (*source.Hook, error) {
	replaced, _ := s.Hook(r.HookID) // A draft outlives the hook that it began from.
	var was *edit.Draft
	if replaced != nil {
		was, r.File = new(edit.DraftOf(replaced)), cmp.Or(r.File, replaced.File.Path)
	}
	file, err := s.File(r.File)
	if err != nil {
		return nil, err
	}
	d := r.Draft
	if invalid := d.Validate(file.Location, s.Version, was); len(invalid) > 0 {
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
