//go:build unix

package history

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"syscall"
)

func alive(pid int) bool {
	if pid <= 0 || errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
		return false
	}
	// A killed process keeps its id until it is reaped, which in a container may be never.
	status, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/status")
	return !bytes.Contains(status, []byte("\nState:\tZ"))
}
