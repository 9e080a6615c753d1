package cli_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hookbench/backend/cli"
	"hookbench/backend/settings"
)

// TestMain puts this binary on PATH as hookctl.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"hookctl": func() { os.Exit(cli.Main(os.Args[1:])) },
	})
}

// Each script tells one story. $WORK is the project, and $HOME is $WORK/home.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/scripts",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, "home")
			env.Vars = append(env.Vars, settings.DirsUnder(home).Environ()...)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return os.MkdirAll(home, 0o700)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "hookid": hookID},
	})
}

// exits STATUS PROGRAM ARGS... is exec, for a program that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// hookid VARIABLE TEXT sets the variable to the id of the first hook whose command or prompt holds the text.
func hookID(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(ts.Exec("hookctl", "list", "--json"))
	var list struct {
		Hooks []struct{ ID, Command, Prompt string }
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &list))
	for _, h := range list.Hooks {
		if strings.Contains(h.Command+h.Prompt, args[1]) {
			ts.Setenv(args[0], h.ID)
			return
		}
	}
	ts.Fatalf("no hook holds %q", args[1])
}
