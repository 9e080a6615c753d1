package workspace

import (
	"cmp"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// A DraftRequest is the hook form as it stands.
type DraftRequest struct {
	HookID string     `json:"hook_id"` // the hook being changed; empty for a new one
	File   string     `json:"file"`    // where it goes; empty leaves a hook where it is
	Draft  edit.Draft `json:"draft"`
	Typed  bool       `json:"typed"` // the user typed the whole command, so it needs no approval
}

// Intent returns what saving the form does.
func (r DraftRequest) Intent() edit.Intent {
	intent := edit.Add(r.File, r.Draft)
	if r.HookID != "" {
		intent = edit.SetIn(r.HookID, r.File, r.Draft)
	}
	if r.Typed {
		return intent.Approving()
	}
	return intent
}

// A DraftCheck is what the form shows while the user types.
type DraftCheck struct {
	Errors  []edit.FieldError `json:"errors"`  // that keep it from being saved
	Refusal string            `json:"refusal"` // why a draft without errors cannot be saved in that file
	Gone    bool              `json:"gone"`    // another program has changed or removed the hook

	Tools       []string `json:"tools"`        // Devin's that the matcher catches
	ClaudeTools []string `json:"claude_tools"` // Claude Code's, if it reads the file
	Dead        string   `json:"dead"`         // why the matcher never fires on the event
	Doubt       string   `json:"doubt"`        // why its result cannot be told

	Adapted edit.Draft `json:"adapted"` // with the matcher and variable that work in the file
	Offers  []string   `json:"offers"`  // how Adapted differs

	Problems []Problem `json:"problems"` // that the hook would have once saved
}

// CheckDraft judges the form without writing anything.
func (w *Workspace) CheckDraft(r DraftRequest) (DraftCheck, error) {
	s := w.Snapshot()
	check, err := checkFields(s, r)
	if err != nil || len(check.Errors) > 0 || check.Gone {
		return check, err
	}
	if plan, err := r.Intent().Plan(s); err != nil {
		check.Refusal = err.Error()
	} else {
		check.Problems = w.problemsOfDraft(plan, r.HookID)
	}
	return check, nil
}

// CheckFields is CheckDraft without Refusal and Problems, whose cost grows with
// the project. It is quick enough for every keystroke.
func (w *Workspace) CheckFields(r DraftRequest) (DraftCheck, error) {
	return checkFields(w.Snapshot(), r)
}

func checkFields(s *source.Snapshot, r DraftRequest) (DraftCheck, error) {
	check := DraftCheck{Tools: []string{}, ClaudeTools: []string{}, Problems: []Problem{}}
	var was *edit.Draft
	if h, err := s.Hook(r.HookID); err == nil {
		was, r.File = new(edit.DraftOf(h)), cmp.Or(r.File, h.File.Path)
	} else {
		check.Gone = r.HookID != ""
	}
	file, err := s.File(r.File)
	if err != nil {
		return DraftCheck{}, err
	}
	check.Errors = r.Draft.Validate(file.Location, s.Version, was)
	check.Adapted, check.Offers = edit.Adapt(r.Draft, file.Location)

	matcher := hook.NewMatcher(r.Draft.Matcher)
	event, _ := hook.Lookup(r.Draft.Event)
	if event.Subject == hook.SubjectTool {
		check.Tools = matcher.Tools()
		if file.Claude {
			check.ClaudeTools = append(check.ClaudeTools, matcher.ClaudeTools()...)
		}
	}
	check.Dead, check.Doubt = matcher.Dead(event), matcher.Doubt
	return check, nil
}

// A Rival is what another program made of a hook that was open in the form.
type Rival struct {
	HookID string     `json:"hook_id"` // empty if it was removed
	Draft  edit.Draft `json:"draft"`
}

// FindRival looks in file for the hook that took the place of was. others are
// the ids that the file's hooks had when the form was opened.
func (w *Workspace) FindRival(file string, was edit.Draft, others []string) (Rival, error) {
	f, err := w.Snapshot().File(file)
	if err != nil {
		return Rival{}, err
	}
	if h := edit.Successor(f, was, others); h != nil {
		return Rival{h.ID, edit.DraftOf(h)}, nil
	}
	return Rival{}, nil
}
