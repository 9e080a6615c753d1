package template

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

// These are the hooks that do something, in projects that give them something to do.

func (r *rig) contains(got string, wanted ...string) {
	r.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			r.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestGitState(t *testing.T) {
	t.Parallel()
	r := newRig(t, "git-state", "1")
	r.passes("{}")
	r.git("init", "-b", "topic")
	r.git("commit", "--allow-empty", "-m", "Older")
	r.git("commit", "--allow-empty", "-m", `Say "hi" \ bye`)
	r.write("说明.md", "")
	got := r.context("SessionStart", "{}")
	r.contains(got, "## topic", "?? 说明.md", `Say "hi" \ bye`)
	if strings.Contains(got, "Older") {
		t.Errorf("%q shows more commits than asked for", got)
	}
}

func TestProjectRules(t *testing.T) {
	t.Parallel()
	r := newRig(t, "project-rules", "", "my rules.md")
	r.passes(prompt("hi"))
	r.write("my rules.md", "\ufeffUse \"tabs\".\r\n100% \\n\r\n")
	if got, want := r.context("UserPromptSubmit", prompt("hi")), "Use \"tabs\".\n100% \\n"; got != want {
		t.Errorf("context is %q, want %q", got, want)
	}
	r.write("my rules.md", strings.Repeat("规", 20_000))
	if got := r.context("UserPromptSubmit", prompt("hi")); len(got) > 17_000 || strings.ContainsRune(got, utf8.RuneError) || !strings.HasSuffix(got, "规 [cut short]") {
		t.Errorf("long rules gave %d bytes, ending in %q", len(got), got[len(got)-20:])
	}
}

func TestRulesReturnOnceAfterCompaction(t *testing.T) {
	t.Parallel()
	r := newRig(t, "rules-after-compaction", "AGENTS.md")
	r.write("AGENTS.md", "Use tabs.")
	r.passes(prompt("before"))
	r.passes(`{"hook_event_name":"PostCompaction","session_id":"quiet-harbor"}`)
	r.passes(`{"hook_event_name":"PostToolUse","session_id":"another"}`)
	r.contains(r.context("UserPromptSubmit", prompt("after")), "Use tabs.")
	r.passes(prompt("later"))
}

func TestLintAfterEdit(t *testing.T) {
	t.Parallel()
	r := newRig(t, "lint-after-edit", "! grep -n TODO", "*.js")
	r.passes(call("write", "file_path", r.write("clean.js", "ok")))
	r.passes(call("write", "file_path", r.write("notes.md", "TODO")))
	r.contains(r.context("PostToolUse", call("edit", "file_path", r.write("a b.js", "\n// TODO"))), "./a b.js", "2:// TODO")

	r = newRig(t, "lint-after-edit", "no-such-linter", "*")
	if status, _, stderr := r.fire(call("write", "file_path", r.write("a", ""))); status != 1 || !strings.Contains(stderr, "could not be started") {
		t.Errorf("a missing linter gave status %d, %q", status, stderr)
	}
}

func TestFormatAfterEditKeepsNamesAsText(t *testing.T) {
	t.Parallel()
	r := newRig(t, "format-after-edit", "echo formatted >>", "*")
	names := []string{"-rf", "$(touch ran) 'x'.js"}
	for _, name := range names {
		r.write(name, "")
	}
	r.passes(call("apply_patch", "patch", "*** Begin Patch\n*** Update File: "+strings.Join(names, "\n*** Add File: ")+"\n*** Delete File: gone\n"))
	for _, name := range names {
		r.contains(r.read(filepath.Join(r.project, name)), "formatted")
	}
	if entries, _ := os.ReadDir(r.project); len(entries) != 3 {
		t.Errorf("the project holds %v", entries)
	}
}

func TestNotifyWhenDone(t *testing.T) {
	t.Parallel()
	r := newRig(t, "notify-when-done", "-All $done")
	bin := r.only("cat")
	r.passes("{}")
	r.must(os.WriteFile(filepath.Join(bin, "notify-send"), []byte("#!/bin/sh\nprintf '%s|' \"$@\" >&2\n"), 0o755))
	_, _, stderr := r.fire("{}")
	r.contains(stderr, "--|it's a project|-All $done|")
}

func TestAuditLog(t *testing.T) {
	t.Parallel()
	r := newRig(t, "audit-log")
	tests := [][2]string{
		{`echo "a\b"`, `echo "a\b"`},
		{"cat <<END\ncontents\nEND", "cat <<END ..."},
		{`DB_PASSWORD="two words" make`, `DB_PASSWORD=[hidden]`},
		{`curl -H 'Authorization: Basic abc' u`, `curl -H 'Authorization:[hidden]`},
		{`mysql -uroot -phunter2`, `mysql -uroot -p[hidden]`},
		{`git clone https://me:pw@example.com/r`, `git clone https://[hidden]@example.com/r`},
		{"deploy " + strings.Fields(rows(t, "secret-prompts")[1])[3] + " now", "deploy [hidden] now"},
	}
	for _, test := range tests {
		r.passes(with(shell(test[0]), `"tool_response":{"success":false,"output":"contents"}`))
	}
	path := filepath.Join(r.home, ".local/state/devin-hooks/audit.jsonl")
	log := json.NewDecoder(strings.NewReader(r.read(path)))
	for _, test := range tests {
		var line struct {
			On, Project string
			Failed      bool
		}
		r.must(log.Decode(&line))
		if line.On != test[1] || line.Project != r.project || !line.Failed {
			t.Errorf("%q was logged as %+v, want %q", test[0], line, test[1])
		}
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the log is not private: %v, %v", info, err)
	}
}

func TestTestsBeforeStopCannotLoop(t *testing.T) {
	t.Parallel()
	r := newRig(t, "tests-before-stop", "echo 1 failed; test -f fixed")
	r.blocks(`{"stop_hook_active":false}`, "\n1 failed")
	r.passes(`{"stop_hook_active":true}`)
	if status, _, _ := r.fire(""); status != 1 {
		t.Errorf("unreadable input gave status %d, want an error that does not block", status)
	}
	r.write("fixed", "")
	r.passes(`{"stop_hook_active":false}`)
}
