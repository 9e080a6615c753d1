//go:build unix

package proc_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hookbench/backend/proc"
)

func run(t *testing.T, spec proc.Spec) proc.Result {
	t.Helper()
	result, err := proc.Run(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// lifeline makes the FIFO "lifeline" in a new folder. One channel closes when a
// process has opened it for writing, the other when every such process has ended.
func lifeline(t *testing.T) (dir string, held, released <-chan struct{}) {
	t.Helper()
	dir = t.TempDir()
	path := filepath.Join(dir, "lifeline")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	opened, closed := make(chan struct{}), make(chan struct{})
	go func() {
		f, err := os.Open(path)
		if err != nil {
			return
		}
		defer f.Close()
		close(opened)
		_, _ = io.Copy(io.Discard, f)
		close(closed)
	}()
	return dir, opened, closed
}

func await(t *testing.T, released <-chan struct{}) {
	t.Helper()
	select {
	case <-released:
	case <-time.After(20 * time.Second):
		t.Fatal("a process of the group is still running")
	}
}

func TestStreamsFolderEnvironmentAndStatus(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "here"), []byte("found "), 0o600); err != nil {
		t.Fatal(err)
	}
	input := bytes.Repeat([]byte("\x00\xff\r\n"), 100_000)
	got := run(t, proc.Spec{
		Command: `cat; cat here >&2; printf %s "$WORD" >&2; exit 3`,
		Dir:     dir,
		Env:     append(os.Environ(), "WORD=first", "WORD=last"),
		Stdin:   input,
	})
	if !bytes.Equal(got.Stdout.Kept, input) {
		t.Errorf("stdout has %d bytes, not the %d of stdin", len(got.Stdout.Kept), len(input))
	}
	if string(got.Stderr.Kept) != "found last" || got.ExitCode != 3 || got.Leftover != proc.NoLeftover {
		t.Errorf("stderr %q, status %d, leftover %v", got.Stderr.Kept, got.ExitCode, got.Leftover)
	}
}

func TestUnreadInputIsNoError(t *testing.T) {
	t.Parallel()
	if got := run(t, proc.Spec{Command: "exit 0", Stdin: make([]byte, 8<<20)}); got.ExitCode != 0 {
		t.Errorf("status %d", got.ExitCode)
	}
}

func TestSignalIsNamed(t *testing.T) {
	t.Parallel()
	if got := run(t, proc.Spec{Command: "kill -TERM $$"}); got.ExitCode != -1 || got.Signal != "terminated" || got.TimedOut {
		t.Errorf("got %+v", got)
	}
}

func TestFloodIsCountedNotKept(t *testing.T) {
	t.Parallel()
	got := run(t, proc.Spec{Command: "head -c 50000000 /dev/zero; echo why >&2; exit 2"})
	if len(got.Stdout.Kept) != proc.OutputLimit || got.Stdout.Dropped != 50_000_000-proc.OutputLimit {
		t.Errorf("kept %d, dropped %d", len(got.Stdout.Kept), got.Stdout.Dropped)
	}
	if got.ExitCode != 2 || string(got.Stderr.Kept) != "why\n" {
		t.Errorf("status %d, stderr %q", got.ExitCode, got.Stderr.Kept)
	}
}

func TestTimeoutEndsTheGroup(t *testing.T) {
	t.Parallel()
	dir, _, released := lifeline(t)
	got := run(t, proc.Spec{Command: `exec 3>lifeline; trap '' TERM; sleep 60 & sleep 60`, Dir: dir, Timeout: 2 * time.Second})
	if !got.TimedOut || got.ExitCode != -1 || got.Leftover != proc.NoLeftover {
		t.Errorf("got %+v", got)
	}
	await(t, released)
}

func TestCancelEndsTheGroup(t *testing.T) {
	t.Parallel()
	dir, held, released := lifeline(t)
	ctx, cancel := context.WithCancel(t.Context())
	go func() { <-held; cancel() }()
	_, err := proc.Run(ctx, proc.Spec{Command: "sleep 60 >lifeline & sleep 60", Dir: dir})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
	await(t, released)
}

func TestCancelEndsAChildInAGroupOfItsOwn(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only /proc tells the members of a session")
	}
	t.Parallel()
	dir, held, released := lifeline(t)
	ctx, cancel := context.WithCancel(t.Context())
	go func() { <-held; cancel() }()
	_, err := proc.Run(ctx, proc.Spec{Command: "timeout 60 sh -c 'sleep 60 >lifeline'; true", Dir: dir})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("error %v", err)
	}
	await(t, released)
}

func TestLeftoversAreReportedAndEnded(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		command string
		status  int
		want    proc.Leftover
	}{
		"holds the output":          {"sleep 60 & exit 0", 0, proc.HeldOutput},
		"holds it after a failure":  {"sleep 60 & exit 2", 2, proc.HeldOutput},
		"sent its output elsewhere": {"sleep 60 >/dev/null 2>&1 & exit 0", 0, proc.DetachedChild},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir, _, released := lifeline(t)
			got := run(t, proc.Spec{Command: "exec 3>lifeline; echo said; " + c.command, Dir: dir})
			if got.Leftover != c.want || got.ExitCode != c.status || string(got.Stdout.Kept) != "said\n" {
				t.Errorf("got %+v", got)
			}
			await(t, released)
		})
	}
}

func TestQuickChildMayFinish(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	got := run(t, proc.Spec{Command: "(sleep 0.02; : >done) >/dev/null 2>&1 &", Dir: dir})
	if _, err := os.Stat(filepath.Join(dir, "done")); err != nil || got.Leftover != proc.NoLeftover {
		t.Errorf("leftover %v, %v", got.Leftover, err)
	}
}

func TestMissingFolderIsNamed(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "gone")
	if _, err := proc.Run(t.Context(), proc.Spec{Command: "true", Dir: dir}); err == nil || !strings.Contains(err.Error(), dir) {
		t.Errorf("error %v", err)
	}
}

func TestAdoptTerminalPath(t *testing.T) {
	home := t.TempDir()
	profile := "echo Welcome back\nPATH=/from/profile:$PATH\nexport PATH\n"
	if err := os.WriteFile(filepath.Join(home, ".profile"), []byte(profile), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	original := os.Getenv("PATH")
	for _, c := range []struct {
		term, shell string
		want        string
	}{{"", "/bin/sh", "/from/profile:"}, {"xterm", "/bin/sh", original}, {"", "/no/such/shell", original}, {"", "", original}} {
		t.Setenv("PATH", original)
		t.Setenv("TERM", c.term)
		t.Setenv("SHELL", c.shell)
		proc.AdoptTerminalPath(t.Context(), func() {})
		if !slices.ContainsFunc(proc.Environ(), func(v string) bool { return strings.HasPrefix(v, "PATH="+c.want) }) {
			t.Errorf("TERM=%q SHELL=%q: PATH is %q", c.term, c.shell, os.Getenv("PATH"))
		}
	}
}
