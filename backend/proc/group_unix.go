//go:build unix

package proc

import (
	"os"
	"os/exec"
	"syscall"
)

// Shell returns the shell that commands run under.
func Shell() (string, error) { return "/bin/sh", nil }

// A group is a shell and everything that it started.
type group struct{ id int }

func startGroup(cmd *exec.Cmd) (group, error) {
	// A new session is also a new process group, and has no /dev/tty to open.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return group{}, err
	}
	return group{id: cmd.Process.Pid}, nil
}

func (g group) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) }

func (g group) alive() bool { return syscall.Kill(-g.id, 0) == nil }

func (group) release() {}

func exitStatus(state *os.ProcessState) (code int, signal string) {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return -1, status.Signal().String()
	}
	return state.ExitCode(), ""
}
