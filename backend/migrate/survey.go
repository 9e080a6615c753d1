package migrate

import (
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

type surveyor struct {
	lint.Portability
	broken map[*source.Hook]*lint.Problem
}

func newSurveyor(s *source.Snapshot, options lint.Options) *surveyor {
	return &surveyor{lint.NewPortability(s, options), lint.Broken(s, options)}
}

func (v *surveyor) survey(h *source.Hook) Item {
	item := Item{Hook: h, Sort: Works}
	switch other := v.servedBy(h); {
	case other != nil:
		v.served(&item, other)
		return item
	case h.Fault != nil:
		item.notLoaded()
	default:
		v.loaded(&item)
	}
	isGuard := h.GatesTools() || v.Refuses(h)
	item.LostGuard = isGuard && item.Sort != Works && item.Sort != Served
	return item
}

// servedBy returns the hook for whose sake h is left alone. One in a file of Devin's says
// what the author wants there; one of Claude Code's must catch all that h misses.
func (v *surveyor) servedBy(h *source.Hook) *source.Hook {
	other := v.ServedBy(h)
	if other != nil && other.File.Claude && len(v.unservedTools(h)) > 0 {
		return nil
	}
	return other
}

func (v *surveyor) unservedTools(h *source.Hook) []string {
	if !isToolHook(h) {
		return nil
	}
	return v.Unserved(h, h.Matcher.MissedTools())
}

func (v *surveyor) served(item *Item, other *source.Hook) {
	h := item.Hook
	item.Sort, item.Why = Served, fmt.Sprintf("%s:%d does the same job", other.File.Name, other.Position().Line)
	if uncovered := v.unservedTools(h); len(uncovered) > 0 {
		item.chore(other, other.Group, "That hook does not fire on %s. Add it to its matcher if it should.", strings.Join(uncovered, " or "))
	}
	if h.Status == source.Active && (!isToolHook(h) || slices.ContainsFunc(h.Matcher.Tools(), other.Matcher.Matches)) {
		item.chore(other, other.Handler, "Devin runs both hooks. If this one can serve both agents, remove that one.")
	}
}

func (item *Item) notLoaded() {
	h, fault := item.Hook, item.Hook.Fault
	item.Sort, item.Why = NotLoaded, fault.Message
	switch {
	case h.EventFault() != nil:
		item.Sort = NoSuchEvent
		if substitute, ok := hook.Substitutes[h.Event]; ok {
			item.chore(h, h.Handler, "%s: copy the hook there, in a file of Devin's.", substitute)
		} else {
			item.chore(h, h.Handler, "Nothing in Devin takes the place of %s. Leave the hook for Claude Code.", h.Event)
		}
	case fault.Kind == source.NotRead:
		item.chore(h, h.Handler, "Let Devin read Claude Code's files and migrate again, or copy the hook to a file of Devin's.")
	case fault.Kind == source.ForeignType:
		item.chore(h, h.Handler, "Write a command or prompt hook that does the same, in a file of Devin's.")
	default:
		item.Chores = append(item.Chores, Chore{"Mend the file here, and migrate again.", h.File.Path, h.File.Position(fault.Offset)})
	}
}

func (v *surveyor) loaded(item *Item) {
	h := item.Hook
	missed := item.missedCalls()
	if h.If != "" {
		item.lacks(`Devin is assumed to ignore "if"`)
		item.chore(h, h.Handler.Get("if"), `Devin would run the hook on every call, not only on %s. Test that in the hook, remove "if", and migrate again.`, h.If)
	} else if len(missed) > 0 {
		v.widen(item, missed)
	}
	if h.Args != nil && h.Type == hook.TypeCommand && h.If == "" {
		item.lacks(`Devin is assumed to ignore "args"`)
		item.Command = lint.OneCommand(h)
	}
	v.noteDependences(item)
	if problem := v.broken[h]; problem != nil {
		item.Chores = append(item.Chores, Chore{"The hook cannot start here: " + problem.Message + ".", problem.Path, problem.From})
	}
}

func (v *surveyor) noteDependences(item *Item) {
	h := item.Hook
	for _, d := range v.Dependences(h) {
		text := fmt.Sprintf("This reads %s, which Devin never sends. %s", d.Field, fieldAdvice[d.Field])
		if d.Tool == "" {
			item.lacks("it reads " + d.Field)
		} else if devins, ok := hook.DevinTool(d.Tool); ok && isToolHook(h) {
			item.lacks("it tests for the tool " + d.Tool)
			text = fmt.Sprintf("This tests for the tool %s. Accept %s too, which is Devin's name for it.", d.Tool, devins)
		} else {
			continue
		}
		item.Chores = append(item.Chores, Chore{text, d.Path, d.From})
	}
	if (h.Event == hook.SessionStart || h.Event == hook.UserPromptSubmit) && command.PrintsText(lint.OneCommand(h)) {
		item.lacks("it prints plain text")
		item.chore(h, h.Handler, "Claude Code takes the text as context, and Devin discards it. Print it as hookSpecificOutput.additionalContext, which both read.")
	}
	if strings.Contains(h.Prompt, "$ARGUMENTS") {
		item.lacks("its prompt uses $ARGUMENTS")
		item.chore(h, h.Handler.Get(hook.TypePrompt), "Whether Devin fills in $ARGUMENTS, and which reply it expects, is not known. Try the hook in a real session.")
	}
}

var fieldAdvice = map[string]string{
	"cwd":             "Fall back to $CLAUDE_PROJECT_DIR, which both agents set.",
	"transcript_path": "Skip that part when the field is missing; on Stop, last_assistant_message has the end of the transcript.",
	"permission_mode": "Choose a default for when the field is missing.",
}

// lacks sorts a hook as lacking data, unless something worse is known of it.
func (item *Item) lacks(why string) {
	if item.Sort == Works {
		item.Sort, item.Why = LacksData, why
	}
}

func (item *Item) chore(in *source.Hook, at *jsonc.Node, format string, args ...any) {
	item.Chores = append(item.Chores, Chore{fmt.Sprintf(format, args...), in.File.Path, in.File.Position(at.Start)})
}

func isToolHook(h *source.Hook) bool {
	event, _ := hook.Lookup(h.Event)
	return event.Subject == hook.SubjectTool
}
