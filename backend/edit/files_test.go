package edit_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/jsonc"
)

// typed returns the intent of a user who opened the file in an editor and replaced some text.
func (p project) typed(name, old, replacement string) edit.Intent {
	p.t.Helper()
	opened, err := edit.ReadText(p.Load(), name)
	p.Must(err)
	return edit.SaveText(name, opened.Text, strings.Replace(opened.Text, old, replacement, 1))
}

func TestSaveTextRepairsAFileAndKeepsItsForm(t *testing.T) {
	p := open(t, fixture.Files{bare: jsonc.BOM + "{\r\n\t\"Stop\": []\r\n\n\t\"SessionEnd\": []\r\n}"})
	p.do(p.typed(bare, "[]\n", "[\n\t],\n"))
	p.expect(bare, jsonc.BOM+"{\r\n\t\"Stop\": [\r\n\t],\r\n\n\t\"SessionEnd\": []\r\n}")
}

func TestSaveTextRefusesToLoseHooks(t *testing.T) {
	p := open(t, fixture.Files{claudes: "{\"hooks\": {\n\"Stop\": [" + group("", "a") + "]}}"})
	p.refuses(p.typed(claudes, "[", "[,"), ":2:10: invalid JSON")
	p.refuses(p.typed(claudes, "Stop", "Stopp"), ":2:1: a hook would not load")
	p.refuses(p.typed(claudes, "\n", "// note\n"), "Claude Code runs no hook")
	p.refuses(p.typed(claudes, `""`, `[""]`), "Claude Code runs no hook")
}

func TestSaveTextKeepsOrShowsAnOutsideChange(t *testing.T) {
	const script = "#!/bin/sh\none\n2\n3\n4\n5\nsix\n"
	p := open(t, fixture.Files{"guard.sh": script})
	mine := p.typed("guard.sh", "one", "mine")
	p.Write("guard.sh", strings.Replace(script, "one", "theirs", 1))
	p.refuses(mine, "changed the same lines")
	p.Write("guard.sh", strings.Replace(script, "six", "theirs", 1))
	expectNotice(t, p.do(mine), "those changes are kept")
	p.expect("guard.sh", "#!/bin/sh\nmine\n2\n3\n4\n5\ntheirs\n")
}

func TestANewScriptCanRun(t *testing.T) {
	p := open(t, nil)
	p.do(edit.SaveText("hooks/new/guard.py", "", "print(1)\r\nprint(2)"))
	p.expect("hooks/new/guard.py", "#!/usr/bin/env python3\nprint(1)\nprint(2)\n")
	if info, err := os.Stat(p.Path("hooks/new/guard.py")); err != nil || info.Mode()&0o100 == 0 {
		t.Errorf("no run bit: %v", err)
	}
	p.do(p.journal.Undo())
	p.expectMissing("hooks")
}

func TestWholeFileChangesAreUndone(t *testing.T) {
	p := open(t, fixture.Files{"old.sh": "#!\xff", "plain.sh": "x"})
	p.Must(os.Chmod(p.Path("old.sh"), 0o700), os.Chmod(p.Path("plain.sh"), 0o640))
	p.refuses(edit.WriteFile("plain.sh", []byte("y"), 0o644), "already exists")
	plan := p.do(edit.All("", edit.DeleteFile("old.sh"), edit.SetMode("plain.sh", 0o750), edit.WriteFile("new", nil, 0o600)))
	if !strings.Contains(plan.Diff(), "from 640 to 750") {
		t.Errorf("the diff lacks the mode:\n%s", plan.Diff())
	}
	p.expectMissing("old.sh")
	p.expectMode("plain.sh", 0o750)
	p.do(p.journal.Undo())
	p.expect("old.sh", "#!\xff")
	p.expectMode("old.sh", 0o700)
	p.expectMode("plain.sh", 0o640)
	p.expectMissing("new")
}

func TestANewLocalFileIsKeptOutOfGit(t *testing.T) {
	p := open(t, fixture.Files{
		".git": "gitdir: ../home/main/.git/worktrees/w\n", "~/main/.git/worktrees/w/commondir": "../..\n", "~/main/.git/info/exclude": "*.log",
	})
	p.do(edit.All("", edit.Add(".devin/config.local.json", guard), edit.Add(".claude/settings.local.json", guard), edit.Add(bare, guard)))
	p.expect("~/main/.git/info/exclude", "*.log\n/.devin/config.local.json\n/.claude/settings.local.json\n")
	p.do(p.journal.Undo())
	p.expect("~/main/.git/info/exclude", "*.log")
}

func TestAccountDataIsNeverShownOrKept(t *testing.T) {
	whole := func(starts int) string {
		return fmt.Sprintf("{\n  \"email\": \"private\",\n  \"hooks\": {\"Stop\": [%s]},\n  \"private starts\": %d\n}", group("", "a"), starts)
	}
	p := open(t, fixture.Files{account: whole(1)})
	p.Must(os.Symlink(p.Path(account), p.Path("script.sh")))
	var seen strings.Builder
	for _, name := range []string{account, "script.sh"} {
		opened, err := edit.ReadText(p.Load(), name)
		p.Must(err)
		seen.WriteString(opened.Text)
	}
	p.refuses(p.typed(account, "{", `{"email": 1,`), `only its "hooks"`)

	// Claude Code rewrites the rest between the preview and the write, and again before the undo.
	plan := p.plan(edit.Add(account, guard))
	p.Write(account, whole(2))
	p.Must(p.journal.Write(plan, plan.Diff()))
	seen.WriteString(plan.Diff() + p.do(p.typed(account, `"a"`, `"b"`)).Diff())
	seen.WriteString(p.do(edit.Each([]string{p.id("b"), p.id(guard.Command)}, edit.Remove)).Diff())
	p.Write(account, strings.Replace(p.Read(account), ": 2", ": 3", 1))
	for range 3 {
		seen.WriteString(p.do(p.journal.Undo()).Diff())
	}
	p.expect(account, whole(3))

	p.Must(filepath.WalkDir(p.Dirs.Data, func(path string, _ fs.DirEntry, err error) error {
		stored, _ := os.ReadFile(path)
		seen.Write(stored)
		return err
	}))
	if strings.Contains(seen.String(), "private") || !strings.Contains(seen.String(), "splices") {
		t.Errorf("shown or kept:\n%s", &seen)
	}
}

func TestUndoLeavesAccountDataThatCameLater(t *testing.T) {
	p := open(t, nil)
	p.do(edit.Add(account, guard))
	p.Write(account, strings.Replace(p.Read(account), "{", "{\n  \"email\": 1,", 1))
	p.do(p.journal.Undo())
	p.expect(account, "{\n  \"email\": 1\n}\n")
	p.do(p.journal.Redo())
	p.expectHooks("PreToolUse ^exec$ " + guard.Command)
}

func TestUndoEmptiesAnAccountFileAgain(t *testing.T) {
	p := open(t, fixture.Files{account: ""})
	p.do(edit.Add(account, guard))
	p.do(p.journal.Undo())
	p.expect(account, "")
}

func TestTheHooksPartKeepsItsLineEnds(t *testing.T) {
	p := open(t, fixture.Files{account: "{\r\n  \"user\": 1,\r\n  \"hooks\": {}\r\n}"})
	opened, err := edit.ReadText(p.Load(), account)
	p.Must(err)
	p.do(edit.SaveText(account, opened.Text, strings.Replace(opened.Text, "{}", "{\n    \"Stop\": []\n  }", 1)))
	p.expect(account, "{\r\n  \"user\": 1,\r\n  \"hooks\": {\r\n    \"Stop\": []\r\n  }\r\n}")
}
