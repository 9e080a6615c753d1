//go:build unix

package main

import (
	"errors"
	"os"
	"os/signal"
	"strconv"
	"syscall"
)

// shell is what both agents run hooks with. Package syscall starts it, because os/exec
// first probes the kernel with a fork of its own.
const shell = "/bin/sh"

// becomeShell replaces hooktap with the shell. It returns only if that fails.
func becomeShell(args []string) int {
	err := syscall.Exec(shell, append([]string{shell}, args...), os.Environ())
	_, _ = os.Stderr.WriteString("hooktap: " + shell + ": " + err.Error() + "\n")
	return 127
}

// startShell starts the hook in hooktap's process group, so that a signal to the group
// reaches it, and forwards those that are sent to hooktap alone.
func startShell(args []string, stdin, stdout, stderr *os.File) (wait func() ending, err error) {
	signals := make(chan os.Signal, 8)
	for _, s := range []os.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGUSR1, syscall.SIGUSR2} {
		if !signal.Ignored(s) { // the hook inherits that
			signal.Notify(signals, s)
		}
	}
	pid, err := spawn(args, diesWithParent(), stdin, stdout, stderr)
	if err != nil {
		return nil, err
	}
	signal.Ignore(syscall.SIGPIPE) // an agent that stops reading is the hook's affair
	go func() {
		for s := range signals {
			if number, ok := s.(syscall.Signal); ok {
				_ = syscall.Kill(pid, number)
			}
		}
	}()
	return func() ending { return waitFor(pid) }, nil
}

func spawn(args []string, sys *syscall.SysProcAttr, files ...*os.File) (pid int, err error) {
	attr := &syscall.ProcAttr{Env: os.Environ(), Sys: sys}
	for _, f := range files {
		attr.Files = append(attr.Files, f.Fd())
	}
	return syscall.ForkExec(shell, append([]string{shell}, args...), attr)
}

func waitFor(pid int) ending {
	var status syscall.WaitStatus
	for {
		if _, err := syscall.Wait4(pid, &status, 0, nil); !errors.Is(err, syscall.EINTR) {
			break
		}
	}
	if status.Signaled() {
		return ending{code: 128 + int(status.Signal()), signal: status.Signal()}
	}
	return ending{code: status.ExitStatus()}
}

// endLike returns the hook's exit status, or dies of the signal that the hook died of.
// A shell raises it: Go's runtime would turn some signals into a stack dump and status 2.
func endLike(end ending) int {
	if end.signal != nil {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // handled, unlike ignored, is not inherited
		becomeShell([]string{"-c", "kill -" + strconv.Itoa(end.code-128) + " $$"})
	}
	return end.code
}

// handOver leaves the copying of an output to a process that outlives hooktap.
func handOver(from, to *os.File) {
	_, _ = spawn([]string{"-c", "exec cat 2>/dev/null"}, nil, from, to)
}
