package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/safefile"
)

// A StaleError reports that a file changed between reading and writing.
type StaleError struct{ Path string }

func (e *StaleError) Error() string {
	return e.Path + ": changed since it was read, so nothing was written; look at it again and retry"
}

// check refuses a change whose file is no longer as it was read, or cannot be written.
func (c Change) check() error {
	now, err := readState(c.Path, c.HooksOnly)
	switch {
	case err != nil:
		return err
	case now.Exists != c.Before.Exists || now.Text != c.Before.Text:
		return &StaleError{c.Path}
	case c.Before.Text != c.After.Text:
		return safefile.Writable(c.Path)
	}
	return nil
}

// writeAll makes the changes in order. If one fails it takes back those before
// it, and reports whether the files are as they were.
func writeAll(changes []Change) (untouched bool, err error) {
	for i, c := range changes {
		if err = c.write(); err == nil {
			continue
		}
		for _, done := range slices.Backward(changes[:i]) {
			if backErr := done.reverse().write(); backErr != nil {
				return false, fmt.Errorf("%w; %s was already changed, and undo takes that back", err, done.Name)
			}
		}
		return true, fmt.Errorf("%w; nothing was changed", err)
	}
	return false, nil
}

func (c Change) write() error {
	text, exists := []byte(c.After.Text), c.After.Exists
	if c.HooksOnly {
		whole, err := safefile.Read(c.Path, hook.MaxInput)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		var empty bool
		if text, empty, err = withHooksPart(c.Path, whole, c.After.Text); err != nil {
			return err
		}
		exists = exists || !empty
	}
	if !exists {
		return c.delete()
	}
	if !c.Before.Exists || c.Before.Text != c.After.Text {
		if err := safefile.Write(c.Path, text, c.After.Perm); err != nil {
			return err
		}
	}
	if c.changesMode() {
		return os.Chmod(c.Path, c.After.Perm)
	}
	return nil
}

// delete removes the file, and the folders that were made for it if nothing else is in them.
func (c Change) delete() error {
	target, err := safefile.Resolve(c.Path)
	if err != nil {
		return err
	}
	if err := os.Remove(target); err != nil {
		return err
	}
	for dir := filepath.Dir(c.Path); c.madeFolder != "" && strings.HasPrefix(dir, c.madeFolder); dir = filepath.Dir(dir) {
		if os.Remove(dir) != nil {
			break
		}
	}
	return nil
}

// missingFolder returns the outermost folder that writing to path would make, or "".
func missingFolder(path string) string {
	missing := ""
	for dir := filepath.Dir(path); dir != missing; dir = filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = dir
	}
	return missing
}
