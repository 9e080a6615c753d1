//go:build unix

package cli_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"hookbench/backend/fixture"
	"hookbench/backend/record"
	"hookbench/backend/settings"
)

func TestLogFollowsThisProjectAsText(t *testing.T) {
	p := fixture.New(t, nil)
	recorder, err := record.NewRecorder(record.NewSpool(p.Dirs.Data), settings.Recording{})
	p.Must(err)
	say := func(project, prompt string) {
		p.Must(recorder.Event(recorder.Read([]byte(`{"hook_event_name":"UserPromptSubmit","prompt":"`+prompt+`"}`), project, "")))
	}
	say(p.Dir, "past the limit")
	say(p.Dir, "before")

	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	cmd := exec.CommandContext(ctx, "hookctl", "log", "--follow", "--limit", "1")
	cmd.Dir, cmd.Env = p.Dir, append(os.Environ(), p.Dirs.Environ()...)
	stdout, err := cmd.StdoutPipe()
	p.Must(err, cmd.Start())
	lines := bufio.NewScanner(stdout)
	next := func(want string) {
		t.Helper()
		if !lines.Scan() || !strings.Contains(lines.Text(), want) {
			t.Fatalf("got %q, want a line with %q", lines.Text(), want)
		}
	}
	next("Devin")
	next("before")
	say("/elsewhere", "another project's")
	say(p.Dir, `clear \u001b[2J`)
	next(`clear \u001b[2J`)
	p.Must(cmd.Process.Signal(os.Interrupt), cmd.Wait())
}
