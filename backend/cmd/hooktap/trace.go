package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"time"

	"hookbench/backend/record"
)

// An ending is how a hook's shell ended.
type ending struct {
	code   int       // 128+n after signal n
	signal os.Signal // nil unless a signal ended it
}

// trace runs the shell with args, which are -c and a command, and returns its exit status.
// Whatever keeps the run from being recorded, the hook still runs.
func trace(args []string) int {
	var (
		t        tap
		recorded bool
	)
	quietly(func() { t, recorded = newTap() })
	if !recorded {
		return becomeShell(args)
	}
	inR, inW, inErr := os.Pipe()
	outR, outW, outErr := os.Pipe()
	errR, errW, errErr := os.Pipe()
	if errors.Join(inErr, outErr, errErr) != nil {
		return becomeShell(args)
	}
	began := time.Now()
	wait, err := startShell(args, inR, outW, errW)
	if err != nil {
		return becomeShell(args)
	}
	_, _, _ = inR.Close(), outW.Close(), errW.Close() // the hook has its own copies
	stdout, stderr := startRelay(outR, os.Stdout), startRelay(errR, os.Stderr)

	run := record.NewRun(args[1])
	ended, done := make(chan record.Run, 1), make(chan struct{})
	go func(run record.Run) {
		defer close(done)
		quietly(func() {
			in := t.read(passInput(inW))
			in.Time = began
			_ = t.Start(in, run)
			run = <-ended
			_ = t.Finish(in, run, stdout.kept, stderr.kept)
		})
	}(run)

	end := wait()
	run.ExitCode, run.DurationMS = end.code, float64(time.Since(began).Microseconds())/1000
	if end.signal != nil {
		run.Signal = end.signal.String()
	}
	finishRelays(stdout, stderr)
	ended <- run
	select {
	case <-done:
	case <-time.After(patience):
	}
	return endLike(end)
}

// passInput gives the hook the event as it arrives, and returns it without waiting for the
// hook to read it, which it may never do.
func passInput(hook *os.File) []byte {
	queue := make(chunkQueue, 1024)
	defer close(queue)
	go func() {
		for chunk := range queue {
			_, _ = hook.Write(chunk)
		}
		_ = hook.Close()
	}()
	return readEvent(io.TeeReader(os.Stdin, queue))
}

type chunkQueue chan []byte

func (q chunkQueue) Write(chunk []byte) (int, error) {
	q <- bytes.Clone(chunk)
	return len(chunk), nil
}
