// Package proc runs one shell command to its end. The command gets no terminal,
// its output costs bounded memory however much it prints, and when Run returns
// nothing is left of its process group. What the result means is for the caller
// to say.
package proc

import (
	"context"
	"fmt"
	"os/exec"
	"time"
)

// Grace is how long Run waits for the children of a command that has exited.
const Grace = time.Second

// A Spec says what to run, and how.
type Spec struct {
	Command string        // given to sh -c
	Dir     string        // the working folder
	Env     []string      // the whole environment; of two equal keys the last wins
	Stdin   []byte        // written byte for byte, then closed
	Timeout time.Duration // zero for none
}

// A Leftover says what a command left running when it exited.
type Leftover int

// The kinds of leftover. Both kinds of child are ended after Grace.
const (
	NoLeftover    Leftover = iota
	HeldOutput             // a child kept stdout or stderr open
	DetachedChild          // a child ran on, its output sent elsewhere
)

// A Result is how a command ended.
type Result struct {
	ExitCode       int    // -1 when a signal or the timeout ended it
	Signal         string // the signal that ended it, unless Run sent it
	TimedOut       bool
	Leftover       Leftover
	Stdout, Stderr Output
	Duration       time.Duration // until the shell ended; Grace is not counted
}

// Run runs the command and waits for it. A command that fails or times out is a
// Result. The error is ctx's when it was cancelled, or says why no shell started.
func Run(ctx context.Context, spec Spec) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	shell, err := Shell()
	if err != nil {
		return Result{}, err
	}
	cmd := exec.Command(shell, "-c", spec.Command) // CommandContext would end the shell alone.
	cmd.Dir, cmd.Env = spec.Dir, spec.Env

	pipes, err := attach(cmd)
	if err != nil {
		return Result{}, fmt.Errorf("make pipes: %w", err)
	}
	defer pipes.close()

	start := time.Now()
	group, err := startGroup(cmd)
	if err != nil {
		return Result{}, fmt.Errorf("start the shell in %s: %w", spec.Dir, err)
	}
	defer group.release()
	pipes.serve(spec.Stdin)

	var result Result
	result.TimedOut = wait(ctx, cmd, group, spec.Timeout)
	result.Duration = time.Since(start)
	result.ExitCode, result.Signal = exitStatus(cmd.ProcessState)
	if result.TimedOut {
		result.ExitCode, result.Signal = -1, ""
	}

	leftover := settle(ctx, group, pipes.drained, result.TimedOut)
	if leftover != NoLeftover {
		group.kill()
	}
	if !result.TimedOut {
		result.Leftover = leftover
	}
	result.Stdout, result.Stderr = pipes.collect()
	return result, ctx.Err()
}

// wait waits for the shell, ending its group at the timeout or on cancellation.
func wait(ctx context.Context, cmd *exec.Cmd, group group, timeout time.Duration) (timedOut bool) {
	if timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	killed := make(chan struct{})
	spare := context.AfterFunc(ctx, func() {
		group.kill()
		close(killed)
	})
	_ = cmd.Wait() // The status is read from ProcessState.
	if spare() {
		return false
	}
	<-killed // The shell ends first, and the caller may exit before its children have.
	return true
}

// settle gives the children of a shell that has ended Grace to finish, and
// reports what is still there then.
func settle(ctx context.Context, group group, drained <-chan struct{}, killed bool) Leftover {
	ctx, cancel := context.WithTimeout(ctx, Grace)
	defer cancel()
	select {
	case <-drained:
	case <-ctx.Done():
		return HeldOutput
	}
	// No call waits for a group of processes that are not our children, so ask.
	for pause := time.Millisecond; !killed && group.alive(); pause = min(2*pause, Grace/10) {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return DetachedChild
		}
	}
	return NoLeftover
}
