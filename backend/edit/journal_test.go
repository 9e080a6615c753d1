package edit_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"hookbench/backend/diff"
	"hookbench/backend/edit"
	"hookbench/backend/fixture"
)

func TestUndoAndRedoWalkTheHistory(t *testing.T) {
	p := open(t, nil)
	p.refuses(p.journal.Undo(), "nothing to undo")
	p.do(edit.Add(bare, guard))
	first := p.Read(bare)
	p.do(edit.Off(p.id(guard.Command)))
	p.do(p.journal.Undo())
	p.do(p.journal.Undo())
	p.expectMissing(".devin")
	p.do(p.journal.Redo())
	p.expect(bare, first)

	history, err := p.journal.History()
	if p.Must(err); len(history) != 2 || !history[0].Undone || history[1].Undone || !strings.Contains(history[1].Diff, "+++ ./"+bare) {
		t.Errorf("history = %+v", history)
	}
	p.do(edit.SetTimeout(p.id(guard.Command), 9))
	p.refuses(p.journal.Redo(), "nothing to redo")
}

func TestUndoNeverOverwritesAnOutsideChange(t *testing.T) {
	p := open(t, fixture.Files{config: "{\n  \"theme\": 1,\n\n\n\n\n  \"hooks\": {}\n}\n"})
	p.do(edit.Add(bare, guard))
	p.do(edit.Add(config, guard))
	p.Write(config, strings.Replace(p.Read(config), "1", "22", 1))
	expectNotice(t, p.do(p.journal.Undo()), "those changes are kept")
	p.expect(config, "{\n  \"theme\": 22,\n\n\n\n\n  \"hooks\": {}\n}\n")

	theirs := p.Read(bare) + "// theirs\n"
	p.Write(bare, theirs)
	p.refuses(p.journal.Undo(), "changed by another program")
	p.Must(p.journal.Forget())
	p.refuses(p.journal.Undo(), "nothing to undo")
	p.expect(bare, theirs)
}

func TestUndoKeepsAnOutsideChangeOnTheSameLine(t *testing.T) {
	text := `{"theme": "dark", "hooks": {"Stop": [` + group("", "make test") + `]}}`
	for _, intent := range []func(project) edit.Intent{
		func(project) edit.Intent { return edit.Add(config, guard) },
		func(p project) edit.Intent { return edit.Off(p.id("make test")) },
	} {
		p := open(t, fixture.Files{config: text})
		p.do(intent(p))
		p.Write(config, strings.Replace(p.Read(config), "dark", "light", 1))
		p.do(p.journal.Undo())
		p.expect(config, strings.Replace(text, "dark", "light", 1))
	}
}

func TestGitAppliesTheDiff(t *testing.T) {
	p := open(t, fixture.Files{bare: "\uFEFF{\r\n\t\"Stop\": [" + group("", "a") + "]\r\n}"})
	plan := p.plan(edit.All("", edit.Move(p.id("a"), edit.Target{File: config}), edit.WriteFile("my hooks/a.sh", []byte("a\n"), 0o644)))
	git := exec.CommandContext(t.Context(), "git", "apply")
	git.Dir, git.Stdin, git.Env = p.Dir, strings.NewReader(plan.Diff()), []string{"HOME=" + p.Dirs.Home}
	if out, err := git.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, c := range plan.Changes {
		p.expect(c.Name, c.After.Text)
	}
}

func TestAStalePlanIsRefused(t *testing.T) {
	p := open(t, nil)
	plan := p.plan(edit.Add(bare, guard))
	p.Write(bare, "{}")
	if _, stale := errors.AsType[*edit.StaleError](p.journal.Write(plan, "")); !stale {
		t.Error("the plan was not refused as stale")
	}
	p.expect(bare, "{}")
}

func TestAMoveThatFailsLosesNothing(t *testing.T) {
	text := `{"Stop": [` + group("", "a") + `]}`
	p := open(t, fixture.Files{bare: text})
	move := edit.Move(p.id("a"), edit.Target{File: claudes})

	// The target is written, and then a file turns out to be in the way.
	plan := p.plan(edit.All("", edit.WriteFile("x", nil, 0o600), move))
	plan.Changes = append(plan.Changes[:2], edit.Change{Path: p.Path("x/y"), After: edit.State{Exists: true}}, plan.Changes[2])
	if err := p.journal.Write(plan, ""); err == nil || !strings.Contains(err.Error(), "nothing was changed") {
		t.Errorf("Write: %v", err)
	}
	p.expectMissing(".claude")
	p.refuses(p.journal.Undo(), "nothing to undo")

	p.Must(os.Chmod(p.Path(bare), 0o444))
	p.refuses(move, "read-only")
	p.expect(bare, text)
	p.expectMissing(".claude")
}

func TestUndoFinishesAfterAKillBetweenTwoFiles(t *testing.T) {
	text := `{"Stop": [` + group("", "a") + `]}`
	p := open(t, fixture.Files{bare: text})
	p.do(edit.Move(p.id("a"), edit.Target{File: config}))
	p.Write(bare, text) // as if its turn had never come
	p.do(p.journal.Undo())
	p.expect(bare, text)
	p.expectMissing(config)
}

func TestEditsGoThroughALink(t *testing.T) {
	p := open(t, fixture.Files{"~/dotfiles/devin.json": "{}", config: ""})
	p.Must(os.Remove(p.Path(config)), os.Symlink(p.Path("~/dotfiles/devin.json"), p.Path(config)), os.Chmod(p.Path(config), 0o640))
	expectNotice(t, p.do(edit.Add(config, guard)), "is a link")
	if !strings.Contains(p.Read("~/dotfiles/devin.json"), guard.Command) {
		t.Error("the link's target did not change")
	}
	p.expectMode("~/dotfiles/devin.json", 0o640)
}

func TestAHardLinkIsNamed(t *testing.T) {
	p := open(t, fixture.Files{config: "{}"})
	p.Must(os.Link(p.Path(config), p.Path("twin.json")))
	expectNotice(t, p.plan(edit.Add(config, guard)), "other hard links")
}

func TestStoredFormat(t *testing.T) {
	p := open(t, fixture.Files{"guard.sh": "#!/bin/sh\nexit 2\n"})
	stored, err := os.ReadFile("testdata/undo-v1.json")
	p.Must(err)
	entry, err := filepath.Rel(p.Dir, filepath.Join(p.Dirs.Data, "undo", diff.Sum(p.Dir), "000000007.json"))
	p.Must(err)

	newer := strings.Replace(string(stored), `"version": 1`, `"version": 2`, 1)
	p.Write(entry, newer)
	p.refuses(p.journal.Undo(), "newer Hookbench")
	p.refuses(edit.Add(bare, guard), "newer Hookbench")
	if p.journal.Forget() == nil {
		t.Error("a newer entry was dropped")
	}
	p.expect(entry, newer)

	p.Write(entry, string(stored))
	p.do(p.journal.Undo())
	p.expect("guard.sh", "#!/bin/sh\nexit 1\n")
}
