//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"hookbench/backend/command"
	"hookbench/backend/record"
)

func traced(text string) string { return command.Wrapped{Command: text, Traced: true}.Text() }

func TestAgentGetsTheSameAnswerThroughATrace(t *testing.T) {
	large := `{"a":"` + strings.Repeat("x", 1<<20) + `"}`
	for _, c := range []struct{ hook, event string }{
		{`cat`, sample},
		{`cat; cat >&2`, large},
		{`exit 0`, large},
		{`cat`, "\x00\xffnot JSON"},
		{`echo 'it'\''s blocked' >&2; exit 2`, sample},
		{`printf '\000\377\033[31m'; exit 1`, ""},
		{`head -c 5000000 /dev/zero`, sample},
		{`no-such-program`, sample},
		{`if then`, sample},
		{`echo "$0 $# $PWD $DEVIN_PROJECT_DIR"`, sample},
		{`yes | head -n 1`, sample},
		{`kill -TERM $$`, sample},
		{`kill -PIPE $$`, sample},
		{`kill -KILL $$`, sample},
		{`(sleep 0.3; echo late) & echo early`, sample},
	} {
		a := newAgent(t)
		want := a.fire(c.hook, c.event)
		if got := a.fire(traced(c.hook), c.event); got != want {
			t.Errorf("%s\n got %.200q\nwant %.200q", c.hook, got, want)
		}
		if got := a.drain().Records; len(got) != 2 {
			t.Errorf("%s: %d records, want a start and a run", c.hook, len(got))
		}
	}
}

func TestTraceRecordsTheRun(t *testing.T) {
	const hook = `sleep 0.05; echo out; echo err >&2; exit 2`
	a := newAgent(t)
	a.fire(traced(hook), sample)
	got := a.drain().Records
	if len(got) != 2 || got[0].Kind != record.KindStart || got[1].Kind != record.KindRun || string(got[1].Payload) != sample {
		t.Fatalf("recorded %+v", got)
	}
	start, run := got[0].Run, *got[1].Run
	want := record.Run{
		ID: start.ID, PID: start.PID, Command: hook, CommandKey: record.CommandKey(hook),
		ExitCode: 2, DurationMS: max(run.DurationMS, 50), Stdout: "out\n", Stderr: "err\n",
	}
	if run != want {
		t.Errorf("run = %+v\nwant %+v", run, want)
	}
}

func TestBackgroundChildDoesNotHoldTheTraceUp(t *testing.T) {
	a := newAgent(t)
	cmd := a.command(traced(`(while [ ! -e go ] && [ -d "$PWD" ]; do sleep 0.05; done; echo late) &`), sample)
	out, in, _ := os.Pipe()
	cmd.Stdout = in
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
	_ = in.Close()
	_ = os.WriteFile(filepath.Join(a.project, "go"), nil, 0o600)
	if got, _ := io.ReadAll(out); string(got) != "late\n" {
		t.Errorf("the child's output became %q", got)
	}
}

// startWaiting starts a traced hook, and returns once it runs and its start is in the spool.
func startWaiting(t *testing.T, a *agent, hook string) (signal func(os.Signal) (rest, status string)) {
	t.Helper()
	cmd := a.command(traced(hook), sample)
	pipe, in, _ := os.Pipe()
	defer in.Close()
	cmd.Stdout = in
	_ = pipe.SetReadDeadline(time.Now().Add(30 * time.Second))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	out := bufio.NewReader(pipe)
	_, _ = out.ReadString('\n')
	for len(a.drain().Records) == 0 {
		time.Sleep(10 * time.Millisecond)
	}
	return func(s os.Signal) (string, string) {
		_ = cmd.Process.Signal(s)
		rest, _ := io.ReadAll(out)
		_ = cmd.Wait()
		return string(rest), cmd.ProcessState.String()
	}
}

func TestSignalsReachTheHook(t *testing.T) {
	const wait = `echo ready; i=0; while [ $((i+=1)) -lt 200 ]; do sleep 0.05; done; echo survived`
	a := newAgent(t)
	if rest, status := startWaiting(t, a, `trap 'echo caught; exit 7' TERM; `+wait)(syscall.SIGTERM); rest != "caught\n" || status != "exit status 7" {
		t.Errorf("a trapped signal gave %q and %s", rest, status)
	}

	a = newAgent(t)
	_, status := startWaiting(t, a, wait)(syscall.SIGTERM)
	if got := a.drain().Records; status != "signal: terminated" || len(got) != 1 || got[0].Run.Signal != "terminated" {
		t.Errorf("a fatal signal gave %s and %+v", status, got)
	}
}

func TestKilledTraceLeavesItsStartAndNoHook(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux passes SIGKILL on")
	}
	a := newAgent(t)
	startWaiting(t, a, `mkfifo gate; exec 3<>gate; echo ready; read -r _ <&3`)(syscall.SIGKILL)
	if got := a.drain().Records; len(got) != 0 {
		t.Errorf("recorded an end: %+v", got)
	}
	// Opening a FIFO for writing fails once no process reads it.
	for range 500 {
		gate, err := os.OpenFile(filepath.Join(a.project, "gate"), os.O_WRONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			return
		}
		_ = gate.Close()
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("the hook still runs")
}
