// Package safefile reads and writes files that belong to other people. A read
// never blocks on a pipe or grows past its limit. A write either replaces the
// whole file or leaves it as it was, and keeps its links, mode and owner.
package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// ErrNotRegular reports a folder, pipe, device or socket where a file should be.
var ErrNotRegular = errors.New("not a regular file")

// A TooLargeError reports a file over the limit that its reader set.
type TooLargeError struct{ Limit int64 }

func (e *TooLargeError) Error() string {
	if e.Limit >= 1<<20 && e.Limit%(1<<20) == 0 {
		return fmt.Sprintf("larger than the limit of %d MiB", e.Limit>>20)
	}
	return fmt.Sprintf("larger than the limit of %d bytes", e.Limit)
}

// Read returns the content of the regular file at path, which may hold at most
// limit bytes. Every error is an *fs.PathError.
func Read(path string, limit int64) ([]byte, error) {
	// Without O_NONBLOCK, opening a FIFO waits for a writer.
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer f.Close()

	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: path, Err: ErrNotRegular}
	case info.Size() > limit:
		return nil, &fs.PathError{Op: "read", Path: path, Err: &TooLargeError{limit}}
	}

	// The file may still be growing, so its size is only a hint.
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(f, limit+1)); err != nil {
		return nil, err
	}
	if int64(content.Len()) > limit {
		return nil, &fs.PathError{Op: "read", Path: path, Err: &TooLargeError{limit}}
	}
	return content.Bytes(), nil
}
