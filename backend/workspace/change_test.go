package workspace_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/workspace"
)

const (
	editedFile = ".devin/hooks.v1.json"
	twoGuards  = `{"PreToolUse": [{"matcher": "exec", "hooks": [{"type": "command", "command": "true one"}, {"type": "command", "command": "true two"}]}]}`
)

func TestAPreviewIsWrittenAsShownOrPlannedAgain(t *testing.T) {
	p := fixture.New(t, fixture.Files{editedFile: twoGuards})
	w := open(t, p)
	preview, err := w.Preview(edit.SetTimeout(w.Snapshot().Hooks[0].ID, 7))
	p.Must(err)

	theirs := strings.Replace(twoGuards, "two", "theirs", 1)
	p.Write(editedFile, theirs)
	if _, stale := errors.AsType[*edit.StaleError](w.Apply(preview.Token)); !stale || p.Read(editedFile) != theirs {
		t.Fatal("a stale preview was written")
	}
	again, err := w.PreviewAgain(preview.Token)
	p.Must(err, w.Apply(again.Token))
	if hooks := w.Snapshot().Hooks; hooks[0].Timeout != 7 || hooks[0].ID != again.IDs[0] || hooks[1].Command != "true theirs" {
		t.Errorf("the file became %s", p.Read(editedFile))
	}
	if w.Apply(again.Token) == nil || w.Apply("unknown") == nil {
		t.Error("a used or unknown token was accepted")
	}
}

func TestUndoReadsWhatAnotherWriterLeft(t *testing.T) {
	p := fixture.New(t, fixture.Files{editedFile: twoGuards})
	early, other := open(t, p), open(t, p)
	_, err := other.Change(false, func() (edit.Intent, error) { return edit.Off(other.Snapshot().Hooks[0].ID), nil })
	p.Must(err)
	_, err = early.Change(false, func() (edit.Intent, error) { return early.Undo(), nil })
	if p.Must(err); p.Read(editedFile) != twoGuards {
		t.Errorf("undo left %s", p.Read(editedFile))
	}
}

func TestADraftLearnsOfItsRival(t *testing.T) {
	p := fixture.New(t, fixture.Files{editedFile: twoGuards})
	w := open(t, p)
	hooks := w.Snapshot().Hooks
	form := workspace.DraftRequest{HookID: hooks[1].ID, File: ".claude/settings.json", Draft: edit.DraftOf(hooks[1])}
	check, err := w.CheckDraft(form)
	if p.Must(err); check.Gone || !slices.Equal(check.Tools, []string{"exec"}) || check.Adapted.Matcher != "^(exec|Bash)$" {
		t.Errorf("check = %+v", check)
	}

	p.Write(editedFile, strings.Replace(twoGuards, "two", "theirs", 1))
	_, err = w.Reload()
	p.Must(err)
	check, err = w.CheckDraft(form)
	p.Must(err)
	rival, err := w.FindRival(editedFile, form.Draft, []string{hooks[0].ID})
	if p.Must(err); !check.Gone || rival.Draft.Command != "true theirs" {
		t.Errorf("gone is %v, and the rival %+v", check.Gone, rival)
	}
}
