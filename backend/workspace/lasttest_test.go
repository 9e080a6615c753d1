package workspace

import (
	"os"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
)

func TestLastTestExpiresWithItsScript(t *testing.T) {
	p := fixture.New(t, fixture.Files{
		".devin/hooks.v1.json": `{"Stop": [{"hooks": [{"type": "command", "command": "./stop.sh"}]}]}`,
		"stop.sh":              "#!/bin/sh\nexit 1",
	})
	w, err := Open(Options{Dir: p.Dir, Dirs: p.Dirs})
	p.Must(err)
	s := w.Snapshot()
	fire := func(scripts ...UnsavedScript) {
		_, err := w.Fire(t.Context(), FireRequest{Event: `{"hook_event_name": "Stop"}`, Scripts: scripts, Trust: true}, nil)
		p.Must(err)
	}
	expect := func(when string, want hook.Outcome) {
		t.Helper()
		if last, _ := w.lastTest(s, s.Hooks[0]); last.Outcome != want {
			t.Errorf("%s: outcome %q, want %q", when, last.Outcome, want)
		}
	}

	expect("at first", "")
	fire()
	expect("after a test", hook.Error)
	fire(UnsavedScript{p.Path("stop.sh"), "#!/bin/sh\nexit 2"})
	expect("after a test of unsaved text", hook.Error)
	p.Write("stop.sh", "#!/bin/sh\nexit 0")
	expect("after an edit", "")
	fire()
	expect("after another test", hook.Allow)
	p.Must(os.Chmod(p.Path("stop.sh"), 0o600))
	expect("without the run bit", "")
}

func TestLastTestsOfTheFirstFormatOpen(t *testing.T) {
	store := (&Workspace{}).lastTests("")
	store.Path = "testdata/last-tests-1.json"
	known, err := store.Load()
	if last := known.Hooks["3fa9c1d2"]; err != nil || last.Outcome != hook.Error || last.Notes[0].Code != hook.NoteNotStarted {
		t.Errorf("got %+v, %v", known, err)
	}
}
