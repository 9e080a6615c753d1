// Hooktap records an agent's events and the runs of its hooks for Hookbench.
//
// The agent starts it on every event, so it links little and never disturbs: as an observer
// it prints nothing and exits 0 whatever happens, and as a tracer it answers exactly as the
// hook does, whether or not the run could be recorded.
package main

import (
	"cmp"
	"os"
	"path/filepath"
	"time"

	"hookbench/backend/record"
	"hookbench/backend/settings"
)

const usage = `hooktap records an agent's hook events for Hookbench. Agents start it; you need not.

  hooktap              record the event on stdin (set up by "hookctl record start")
  hooktap -c COMMAND   run a hook as sh -c would, and record its run ("hookctl trace on")
`

// patience bounds how long recording may keep the agent waiting, be the cause a stalled
// disk, a stopped process that holds the spool's lock, or input that never ends.
const patience = 5 * time.Second

func main() {
	switch args := os.Args[1:]; {
	case len(args) >= 2 && args[0] == "-c":
		os.Exit(trace(args))
	case len(args) == 1 && (args[0] == "-h" || args[0] == "--help"):
		_, _ = os.Stdout.WriteString(usage)
	default:
		time.AfterFunc(patience, func() { os.Exit(0) })
		quietly(observe)
	}
}

func observe() {
	// The event is read even if it is not wanted, so that the agent never writes to a closed pipe.
	event := readEvent(os.Stdin)
	t, ok := newTap()
	if !ok {
		return
	}
	if in := t.read(event); in.Event != "" {
		_ = t.Event(in) // "hookctl record status" finds out why the spool takes nothing
	}
}

// quietly keeps a panic from becoming exit status 2, which would block the agent.
func quietly(work func()) {
	defer func() { _ = recover() }()
	work()
}

// A tap is the recorder for the project that the agent is working in.
type tap struct {
	*record.Recorder
	project string
	agent   record.Agent // empty: told from the event
}

// newTap reports false if nothing is to be recorded. Settings that cannot be read count as
// that, since they may exclude this project or mask more.
func newTap() (t tap, ok bool) {
	switch os.Getenv(record.ModeVariable) {
	case record.ModeOff:
		return tap{}, false
	case record.ModeSimulated:
		t.agent = record.Simulated
	}
	dirs, err := settings.UserDirs()
	if err != nil {
		return tap{}, false
	}
	chosen, err := settings.Load(dirs)
	if t.project = project(); err != nil || !chosen.Recording.Covers(t.project) {
		return tap{}, false
	}
	t.Recorder, err = record.NewRecorder(record.NewSpool(dirs.Data), chosen.Recording)
	return t, err == nil
}

func (t tap) read(event []byte) record.Record { return t.Read(event, t.project, t.agent) }

func project() string {
	dir, _ := filepath.Abs(cmp.Or(os.Getenv("DEVIN_PROJECT_DIR"), os.Getenv("CLAUDE_PROJECT_DIR"), "."))
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	return dir
}
