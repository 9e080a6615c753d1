//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"hookbench/backend/cli"
	"hookbench/backend/record"
	"hookbench/backend/settings"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hooktap": main, "hookctl": func() { os.Exit(cli.Main(os.Args[1:])) }})
}

const sample = `{"hook_event_name":"PreToolUse","tool_name":"exec","tool_input":{"command":"ls"}}`

// An agent starts commands as Devin does, for a user with a throwaway home.
type agent struct {
	t       *testing.T
	dirs    settings.Dirs
	project string
	env     []string
}

func newAgent(t *testing.T) *agent {
	t.Helper()
	project, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	a := &agent{t: t, dirs: settings.DirsUnder(t.TempDir()), project: project}
	a.env = append(a.dirs.Environ(), "PATH="+os.Getenv("PATH"), "DEVIN_PROJECT_DIR="+project, "GORACE=atexit_sleep_ms=0")
	return a
}

func (a *agent) command(text, event string) *exec.Cmd {
	cmd := exec.CommandContext(a.t.Context(), "/bin/sh", "-c", text)
	cmd.Dir, cmd.Env, cmd.Stdin = a.project, a.env, strings.NewReader(event)
	return cmd
}

// An answer is all that the agent learns of a hook.
type answer struct{ Stdout, Stderr, Status string }

var silence = answer{Status: "exit status 0"}

func (a *agent) fire(text, event string) answer {
	var stdout, stderr bytes.Buffer
	cmd := a.command(text, event)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	_ = cmd.Run()
	return answer{stdout.String(), stderr.String(), cmd.ProcessState.String()}
}

func (a *agent) observe(event string) {
	a.t.Helper()
	if got := a.fire("exec hooktap", event); got != silence {
		a.t.Errorf("the observer answered %+v", got)
	}
}

func (a *agent) choose(r settings.Recording) {
	a.t.Helper()
	if err := settings.Update(a.dirs, func(s *settings.Settings) { s.Recording = r }); err != nil {
		a.t.Fatal(err)
	}
}

type ledger struct{ record.Batch }

func (l *ledger) Position(context.Context) (record.Position, error) { return l.End, nil }

func (l *ledger) Commit(_ context.Context, b record.Batch) error {
	l.Records, l.Dropped, l.End = append(l.Records, b.Records...), l.Dropped+b.Dropped, b.End
	return nil
}

func (a *agent) drain() record.Batch {
	a.t.Helper()
	var l ledger
	if err := record.NewSpool(a.dirs.Data).Drain(a.t.Context(), &l); err != nil {
		a.t.Fatal(err)
	}
	return l.Batch
}

func TestObserverRecordsEventsOfRacingProcesses(t *testing.T) {
	a := newAgent(t)
	var writers sync.WaitGroup
	for i := range 16 {
		writers.Go(func() { a.observe(fmt.Sprintf(`{"hook_event_name":"Stop","session_id":"%d"}`, i)) })
	}
	writers.Wait()
	sessions := map[string]bool{}
	for _, r := range a.drain().Records {
		if r.Kind != record.KindEvent || r.Agent != record.Devin || r.Project != a.project || r.Event != "Stop" || sessions[r.SessionID] {
			t.Errorf("recorded %+v", r)
		}
		sessions[r.SessionID] = true
	}
	if len(sessions) != 16 {
		t.Errorf("recorded %d of 16", len(sessions))
	}
}

func TestObserverIsSilentOnBadInput(t *testing.T) {
	const start = `{"hook_event_name":"Stop","a":`
	for name, c := range map[string]struct {
		event string
		kept  int
	}{
		"empty":         {"", 0},
		"binary":        {"\x00\xff\xfe{\"", 0},
		"only brackets": {strings.Repeat("[", 1e6), 0},
		"deep":          {start + strings.Repeat("[", 1e6), 1},
		"long":          {start + `"` + strings.Repeat("x", 2<<20) + `"}`, 1},
		"huge":          {start + `"` + strings.Repeat("x", len(eventRoom)+1<<20) + `"}`, 1},
	} {
		a := newAgent(t)
		a.observe(c.event)
		got := a.drain().Records
		if len(got) != c.kept || c.kept > 0 && (!got[0].Cut || !json.Valid(got[0].Payload) || len(got[0].Payload) > record.MaxPayload) {
			t.Errorf("%s: %d records, want %d, cut and valid", name, len(got), c.kept)
		}
	}
}

func TestFaultsDisturbNeitherAgentNorHook(t *testing.T) {
	for name, fault := range map[string]string{
		"unwritable folder": `mkdir -p "$XDG_DATA_HOME" && touch "$XDG_DATA_HOME/hookbench"`,
		"no room":           `ulimit -f 0`,
		"broken settings":   `mkdir -p "$XDG_CONFIG_HOME/hookbench" && echo '{' >"$XDG_CONFIG_HOME/hookbench/settings.json"`,
		"no home":           `unset HOME`,
	} {
		a := newAgent(t)
		if got := a.fire(fault+"; exec hooktap", sample); got != silence {
			t.Errorf("%s: the observer answered %+v", name, got)
		}
		if got := a.fire(fault+"; "+traced("cat; exit 2"), sample); got != (answer{Stdout: sample, Status: "exit status 2"}) {
			t.Errorf("%s: the traced hook answered %+v", name, got)
		}
	}
}

func TestRecordThatFindsNoRoomIsCounted(t *testing.T) {
	a := newAgent(t)
	a.fire("ulimit -f 2; exec hooktap", `{"hook_event_name":"Stop","a":"`+strings.Repeat("x", 4096)+`"}`)
	a.observe(sample)
	if got := a.drain(); got.Dropped != 1 || len(got.Records) != 1 {
		t.Errorf("%d dropped and %d kept, want one of each", got.Dropped, len(got.Records))
	}
}

func TestChoicesDecideWhatIsRecorded(t *testing.T) {
	a := newAgent(t)
	for _, c := range []struct {
		choices settings.Recording
		mode    string
		want    int
	}{
		{settings.Recording{Only: []string{a.project}}, "", 3},
		{settings.Recording{Only: []string{a.project[:len(a.project)-1]}}, "", 0},
		{settings.Recording{Exclude: []string{filepath.Dir(a.project)}}, "", 0},
		{settings.Recording{MaskPatterns: []string{"("}}, "", 0},
		{settings.Recording{}, record.ModeOff, 0},
		{settings.Recording{}, record.ModeSimulated, 3},
	} {
		a.choose(c.choices)
		a.env = append(a.env, record.ModeVariable+"="+c.mode)
		a.observe(sample)
		echoed := a.fire(traced("cat"), sample).Stdout
		got := a.drain().Records
		if echoed != sample || len(got) != c.want || c.want > 0 && (got[2].Agent == record.Simulated) != (c.mode != "") {
			t.Errorf("%+v: echoed %q and recorded %+v", c, echoed, got)
		}
	}
}

func TestPlantedSecretsReachNoFile(t *testing.T) {
	const planted = "Zq8planted4Xw"
	event := strings.ReplaceAll(`{"hook_event_name":"PreToolUse","tool_input":{"env":{"DB_PASSWORD":"@"},
		"command":"curl -H 'Authorization: Bearer @' https://me:@\u0040example.com --token @ acme-@ gh`+`p_@@@"}}`, "@", planted)
	for _, minimal := range []bool{false, true} {
		a := newAgent(t)
		a.choose(settings.Recording{MaskPatterns: []string{`acme-\w+`}, Minimal: minimal})
		a.observe(event)
		if got := a.fire(traced("API_KEY="+planted+" cat; echo secret="+planted+" >&2"), event); got.Stdout != event {
			t.Errorf("the agent got %q", got.Stdout)
		}
		masks := 0
		err := filepath.WalkDir(a.dirs.Home, func(path string, entry fs.DirEntry, err error) error {
			text, _ := os.ReadFile(path)
			masks += bytes.Count(text, []byte("[masked]"))
			if bytes.Contains(text, []byte(planted)) {
				t.Errorf("%s holds the secret: %s", path, text)
			}
			if info, _ := entry.Info(); strings.HasPrefix(path, a.dirs.Data) && info.Mode().Perm()&0o077 != 0 {
				t.Errorf("%s has mode %v", path, info.Mode())
			}
			return err
		})
		if err != nil || masks < 15 {
			t.Errorf("found %d masks, %v", masks, err)
		}
	}
}
