package edit

import (
	"fmt"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// verify refuses a result that does not parse, or that newly keeps a hook from
// loading. Undo and redo are exempt: they return to what the user once had.
func (p *planner) verify() error {
	for _, f := range p.files {
		if len(f.After.Text) > hook.MaxInput {
			return fmt.Errorf("%s: the result would be over the limit of %d MiB", f.Path, hook.MaxInput>>20)
		}
		if f.source == nil || !f.After.Exists || p.plan.replay != nil {
			continue
		}
		after, err := p.plan.Result.File(f.source.Path)
		if err != nil {
			return err
		}
		if offset, cause := p.harm(f.source, after); cause != "" {
			at := after.Position(offset)
			return fmt.Errorf("%s:%d:%d: %s; nothing was written", f.Path, at.Line, at.Column, cause)
		}
	}
	return nil
}

// harm says where and how after is worse than before, or returns "".
func (p *planner) harm(before, after *source.File) (offset int, cause string) {
	switch {
	case after.Doc == nil && len(after.Faults) > 0:
		return after.Faults[0].Offset, after.Faults[0].Message
	case after.Doc == nil, before.Doc == nil && before.State != source.Missing:
		return 0, "" // any text that parses improves on one that did not
	case after.State == source.Rejected && before.State != source.Rejected && len(after.Faults) > 0 && len(after.Hooks) == 0:
		return after.Faults[0].Offset, after.Faults[0].Message
	}
	if was, is := unreadableToClaude(before), unreadableToClaude(after); len(is) > 0 && len(was) == 0 {
		return is[0].Start, "Claude Code runs no hook of a file that has a comment, a trailing comma or a list as a matcher"
	}

	lost := unloaded(after)
	if len(lost) <= len(unloaded(before)) {
		return 0, ""
	}
	for _, h := range lost {
		if was, err := p.snapshot.Hook(h.ID); err != nil || was.Fault == nil && !was.Off {
			return h.Fault.Offset, "a hook would not load: " + h.Fault.Message
		}
	}
	return 0, ""
}

// unloaded returns the hooks that a fault of the file keeps from the agents that they are meant for.
func unloaded(f *source.File) []*source.Hook {
	return slices.DeleteFunc(slices.Clone(f.Hooks), func(h *source.Hook) bool {
		if h.Fault == nil {
			return true
		}
		switch h.Fault.Kind {
		case source.NotRead:
			return true
		case source.UnknownEvent, source.DormantEvent:
			return f.Claude && hook.IsClaudeEvent(h.Event) && h.Fault.Node == h.Entry
		case source.ForeignType:
			return f.Claude
		default:
			return false
		}
	})
}

// unreadableToClaude returns what Devin accepts in the file and Claude Code does not.
func unreadableToClaude(f *source.File) []jsonc.Span {
	if !f.Claude || f.Doc == nil {
		return nil
	}
	spans := slices.Concat(f.Doc.Comments, f.Doc.TrailingCommas)
	for _, h := range f.Hooks {
		if matcher := h.Group.Get(matcherKey); matcher.Is(jsonc.Array) {
			spans = append(spans, matcher.Span)
		}
	}
	return spans
}
