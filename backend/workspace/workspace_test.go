package workspace_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"hookbench/backend/fixture"
	"hookbench/backend/safefile"
	"hookbench/backend/workspace"
)

func open(t *testing.T, p *fixture.Project) *workspace.Workspace {
	t.Helper()
	w, err := workspace.Open(workspace.Options{Dir: p.Dir, Dirs: p.Dirs})
	p.Must(err)
	return w
}

func TestWatchReportsOnlyChangesThatShow(t *testing.T) {
	state := func(account, command string) []byte {
		return []byte(`{"account": "` + account + `", "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "` + command + `"}]}]}}`)
	}
	p := fixture.New(t, fixture.Files{"~/.claude.json": string(state("a", "./first.sh"))})
	w := open(t, p)
	changes := make(chan string, 10)
	go w.Watch(t.Context(), func() { changes <- w.Snapshot().Hooks[0].Command }) //nolint:errcheck // a failure shows as no change
	next := func(want string) {
		t.Helper()
		select {
		case got := <-changes:
			if got != want {
				t.Fatalf("told of %s, want %s", got, want)
			}
		case <-time.After(10 * time.Second):
			t.Fatalf("never told of %s", want)
		}
	}

	before := w.Snapshot()
	p.Must(safefile.Write(p.Path("~/.claude.json"), state("rewritten", "./first.sh"), 0o600))
	for w.Snapshot() == before {
		time.Sleep(time.Millisecond)
	}
	p.Must(safefile.Write(p.Path("~/.claude.json"), state("rewritten", "./second.sh"), 0o600))
	next("./second.sh")
	p.Must(safefile.Write(p.Path("second.sh"), []byte("#!/bin/sh\n"), 0o600))
	next("./second.sh")
	p.Must(os.Chmod(p.Path("second.sh"), 0o700))
	next("./second.sh")
}

func TestTheDemoHasAHomeOfItsOwn(t *testing.T) {
	p := fixture.New(t, fixture.Files{
		"~/.git/HEAD":             "",
		"~/.claude/settings.json": `{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "the user's own"}]}]}}`,
	})
	demo, err := workspace.UnpackDemo(p.Dirs, false)
	p.Must(err)
	p.Dir = demo.Project
	o := open(t, p).Overview()
	if !o.Demo || len(o.Hooks) != 6 {
		t.Errorf("demo: %v, with %d hooks", o.Demo, len(o.Hooks))
	}
	for _, f := range o.Sources {
		if !strings.HasPrefix(f.Path, demo.Project) && !strings.HasPrefix(f.Path, demo.Home) {
			t.Errorf("the demo reads %s", f.Path)
		}
	}

	p.Write(".devin/config.json", "{}")
	for _, fresh := range []bool{false, true} {
		_, err := workspace.UnpackDemo(p.Dirs, fresh)
		if kept := p.Read(".devin/config.json") == "{}"; err != nil || kept == fresh {
			t.Errorf("fresh: %v; change kept: %v, %v", fresh, kept, err)
		}
	}
}
