package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// ErrReadOnly reports a file that its mode protects. A rename could replace it
// all the same, but somebody chose that mode.
var ErrReadOnly = errors.New("the file is read-only")

// Write replaces the file at path with data, durably and in one step: after a
// failure or a kill, the old content is still whole. It writes through
// symbolic links and keeps the file's mode and owner. A missing file gets
// newPerm less the umask, and its missing folders are private if it is.
// Every error is an *fs.PathError that names path.
func Write(path string, data []byte, newPerm fs.FileMode) error {
	if err := replace(path, data, newPerm); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: cause(err)}
	}
	return nil
}

// Writable returns the error with which Write would refuse the existing file
// at path, so that a change to several files can stop before the first.
func Writable(path string) error {
	if _, err := statWritable(path); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: cause(err)}
	}
	return nil
}

func replace(path string, data []byte, perm fs.FileMode) error {
	target, err := Resolve(path)
	if err != nil {
		return err
	}
	old, err := statWritable(target)
	if err != nil {
		return err
	}
	dir := filepath.Dir(target)
	if old != nil {
		perm = 0o600 // until fill has set the owner
	} else if err := os.MkdirAll(dir, folderPerm(perm)); err != nil {
		return err
	}

	sweep(dir)
	staged := filepath.Join(dir, fmt.Sprintf(stagedName, os.Getpid(), rand.Uint64()))
	f, err := os.OpenFile(staged, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	err = fill(f, data, old)
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = os.Rename(staged, target)
	}
	if err != nil {
		_ = os.Remove(staged) // the first error is the one to report
		return err
	}
	syncFolder(dir)
	return nil
}

// stagedName takes the id of the writing process and a random number.
const stagedName = ".hookbench-%d-%x.tmp"

// sweep removes what killed writers had staged in dir.
func sweep(dir string) {
	entries, _ := os.ReadDir(dir) // the write does not depend on it
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".tmp") {
			continue
		}
		var pid int
		var random uint64
		if _, err := fmt.Sscanf(entry.Name(), stagedName, &pid, &random); err == nil && !isRunning(pid) {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// fill writes data to f and gives it the owner and mode of old, if there is one.
func fill(f *os.File, data []byte, old fs.FileInfo) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	if old != nil {
		if err := keepOwner(f, old); err != nil {
			return err
		}
		if err := f.Chmod(old.Mode()); err != nil {
			return err
		}
	}
	return f.Sync()
}

// statWritable describes the file at path, or returns nil if there is none.
func statWritable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, ErrNotRegular
	case info.Mode().Perm()&0o222 == 0:
		return nil, ErrReadOnly
	}
	return info, mayWrite(path)
}

// Resolve returns the path that a write to path would reach. Unlike
// filepath.EvalSymlinks, it accepts a path whose last parts do not exist yet.
func Resolve(path string) (string, error) {
	const maxLinks = 40
	return resolve(path, maxLinks)
}

func resolve(path string, linksLeft int) (string, error) {
	target, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) || filepath.Dir(path) == path {
		return target, err
	}
	dir, err := resolve(filepath.Dir(path), linksLeft)
	if err != nil {
		return "", err
	}
	target = filepath.Join(dir, filepath.Base(path))
	link, err := os.Readlink(target)
	if err != nil {
		return target, nil // No link here, only a missing file.
	}
	if !filepath.IsAbs(link) {
		link = filepath.Join(dir, link)
	}
	if linksLeft == 0 {
		return "", errors.New("too many links")
	}
	return resolve(link, linksLeft-1)
}

func folderPerm(file fs.FileMode) fs.FileMode {
	if file&0o077 == 0 {
		return 0o700
	}
	return 0o755
}

// cause drops the name of the staged file, which would mean nothing to a user.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
