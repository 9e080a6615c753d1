//go:build unix

package proc

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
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

func (g group) alive() bool {
	return syscall.Kill(-g.id, 0) == nil && (runtime.GOOS != "linux" || g.hasLiveMember())
}

// hasLiveMember leaves out zombies, which a signal still finds. In a container
// whose first process collects no orphans, they stay for good.
func (g group) hasLiveMember() bool {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // The pattern is valid.
	return len(paths) == 0 || slices.ContainsFunc(paths, func(path string) bool {
		stat, _ := os.ReadFile(path) // pid (name) state parent group ...; empty once it is gone
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		return len(fields) > 2 && fields[0] != "Z" && fields[2] == strconv.Itoa(g.id)
	})
}

func (group) release() {}

func exitStatus(state *os.ProcessState) (code int, signal string) {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return -1, status.Signal().String()
	}
	return state.ExitCode(), ""
}
