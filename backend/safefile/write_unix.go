//go:build unix

package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func mayWrite(path string) error { return unix.Access(path, unix.W_OK) }

func isRunning(pid int) bool { return !errors.Is(unix.Kill(pid, 0), unix.ESRCH) }

// HardLinked reports whether the file at path has other names, which keep the old content after a Write.
func HardLinked(path string) bool {
	var stat unix.Stat_t
	return unix.Stat(path, &stat) == nil && stat.Nlink > 1
}

func keepOwner(f *os.File, old fs.FileInfo) error {
	owner, ok := old.Sys().(*syscall.Stat_t)
	if !ok {
		return nil
	}
	if err := f.Chown(int(owner.Uid), int(owner.Gid)); err != nil {
		return fmt.Errorf("cannot keep its owner: %w", cause(err))
	}
	return nil
}

// syncFolder makes a rename durable where the file system can. The new content
// is in place either way, so a failure here is not a failed write.
func syncFolder(dir string) {
	if f, err := os.Open(dir); err == nil {
		_ = f.Sync()
		_ = f.Close()
	}
}
