package migrate

import (
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

type surveyor struct {
	lint.Portability
	broken map[*source.Hook]*lint.Problem
	// Claude Code runs equal commands once and Devin runs each, so only the first is woken.
	woken map[call]*source.Hook
}

type call struct{ event, subject, body string }

func newSurveyor(s *source.Snapshot, options lint.Options) *surveyor {
	return &surveyor{lint.NewPortability(s, options), lint.Broken(s, options), map[call]*source.Hook{}}
}

func (v *surveyor) survey(h *source.Hook) Item {
	item := Item{Hook: h, Sort: Works}
	switch other := v.servedBy(h); {
	case other != nil:
		item.servedBy(other, other.Matcher)
		return item
	case h.Fault != nil:
		item.notLoaded()
	default:
		v.loaded(&item)
	}
	isGuard := h.Event == hook.PreToolUse || h.Event == hook.PermissionRequest || v.Refuses(h)
	item.LostGuard = isGuard && item.Sort != Works && item.Sort != Served
	return item
}

// servedBy leaves out a Claude hook that merely shares h's script: with other
// arguments it does another job, since Claude Code runs both.
func (v *surveyor) servedBy(h *source.Hook) *source.Hook {
	other := v.ServedBy(h)
	if other != nil && other.File.Claude && lint.OneCommand(other) != lint.OneCommand(h) {
		return nil
	}
	return other
}

func (item *Item) servedBy(other *source.Hook, matcher *hook.Matcher) {
	h := item.Hook
	item.Sort, item.Why = Served, fmt.Sprintf("%s:%d does the same job", other.File.Name, other.Position().Line)
	if uncovered := slices.DeleteFunc(h.Matcher.MissedTools(), matcher.Matches); len(uncovered) > 0 && isToolHook(h) {
		item.chore(other, other.Group, "That hook does not fire on %s. Add it to its matcher if it should.", strings.Join(uncovered, " or "))
	}
	if h.Status == source.Active && (!isToolHook(h) || slices.ContainsFunc(h.Matcher.Tools(), matcher.Matches)) {
		item.chore(other, other.Handler, "Devin runs both hooks. Remove that one, and this one serves both agents.")
	}
}

func (item *Item) notLoaded() {
	h, fault := item.Hook, item.Hook.Fault
	item.Sort, item.Why = NotLoaded, fault.Message
	switch {
	case fault.Node == h.Entry && (fault.Kind == source.UnknownEvent || fault.Kind == source.DormantEvent):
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
	pattern, subjects := item.widened()
	if h.If != "" {
		pattern = ""
		item.lacks(`Devin is assumed to ignore "if"`)
		item.chore(h, h.Handler.Get("if"), `Devin would run the hook on every call, not only on %s. Test that in the hook, remove "if", and migrate again.`, h.If)
	}
	if pattern != "" {
		if twin := v.wake(h, subjects); twin != nil {
			item.Chores = nil
			item.servedBy(twin, widen(twin.Matcher))
			return
		}
		item.Matcher = pattern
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

// wake notes that h will fire on subjects, unless an equal hook was woken for one of them: then it returns that.
func (v *surveyor) wake(h *source.Hook, subjects []string) *source.Hook {
	body := lint.OneCommand(h) + h.Prompt
	for _, subject := range subjects {
		if twin := v.woken[call{h.Event, subject, body}]; twin != nil {
			return twin
		}
	}
	for _, subject := range subjects {
		v.woken[call{h.Event, subject, body}] = h
	}
	return nil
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
