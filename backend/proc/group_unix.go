//go:build unix

package proc

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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

// kill also ends the children that made a group of their own, as timeout(1) does.
func (g group) kill() {
	_ = syscall.Kill(-g.id, syscall.SIGKILL)
	for _, id := range g.liveGroups() {
		_ = syscall.Kill(-id, syscall.SIGKILL)
	}
}

// alive leaves out zombies, which a signal still finds. In a container whose
// first process collects no orphans, they stay for good.
func (g group) alive() bool {
	return syscall.Kill(-g.id, 0) == nil && (runtime.GOOS != "linux" || len(g.liveGroups()) > 0)
}

// liveGroups returns the process group of each live member of the session, where /proc tells.
func (g group) liveGroups() []int {
	var ids []int
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // The pattern is valid.
	for _, path := range paths {
		stat, _ := os.ReadFile(path) // pid (name) state parent group session ...; empty once it is gone
		var state string
		var parent, id, session int
		_, err := fmt.Sscan(string(stat[bytes.LastIndexByte(stat, ')')+1:]), &state, &parent, &id, &session)
		if err == nil && state != "Z" && session == g.id {
			ids = append(ids, id)
		}
	}
	return ids
}

func (group) release() {}

func exitStatus(state *os.ProcessState) (code int, signal string) {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return -1, status.Signal().String()
	}
	return state.ExitCode(), ""
}
