//go:build unix

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hookbench/backend/settings"
)

// The scripts follow a record from hookctl's set-up, through hooktap, into hookctl's log.
// $WORK is the project, and $BIN holds both programs.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			hooktap, err := exec.LookPath("hooktap")
			env.Vars = append(env.Vars, settings.DirsUnder(filepath.Join(env.WorkDir, "home")).Environ()...)
			env.Vars = append(env.Vars, "BIN="+filepath.Dir(hooktap), "GORACE=atexit_sleep_ms=0")
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fire": fire},
	})
}

// fire CONFIG EVENT.json runs the last PreToolUse hook in a config as an agent would.
func fire(ts *testscript.TestScript, mustFail bool, args []string) {
	var config struct {
		Hooks map[string][]struct{ Hooks []struct{ Command string } }
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &config))
	groups := config.Hooks["PreToolUse"]
	err := ts.Exec("/bin/sh", "-c", `exec /bin/sh -c "$1" <"$2"`, "agent", groups[len(groups)-1].Hooks[0].Command, args[1])
	if mustFail != (err != nil) {
		ts.Fatalf("the hook ended with: %v", err)
	}
}
