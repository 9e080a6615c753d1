package proc

import (
	"os"

	"golang.org/x/sys/unix"
)

// widen lets a flooding command write on while its reader waits for a processor.
// Where that is refused, the flood is only slower.
func widen(pipe *os.File) {
	if conn, err := pipe.SyscallConn(); err == nil {
		_ = conn.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, floodPipe) })
	}
}
