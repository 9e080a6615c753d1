package edit

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// onFile returns an intent that works on a whole file: absolute, or relative to the project.
func onFile(verb, path string, do func(*planner, *pending) error) Intent {
	return newIntent(verb+" "+filepath.Base(path), func(p *planner) error {
		f, err := p.file(path)
		if err != nil {
			return err
		}
		return do(p, f)
	})
}

// WriteFile creates a file, such as a script or a saved test. One that already
// holds data is left alone, and one that holds anything else is refused.
func WriteFile(path string, data []byte, perm fs.FileMode) Intent {
	return onFile("Create", path, func(_ *planner, f *pending) error {
		if f.Before.Exists && f.Before.Text != string(data) {
			return fmt.Errorf("%s: %w with other content, and was left as it is", f.Path, fs.ErrExist)
		}
		return f.replace(string(data), perm)
	})
}

// ReplaceFile replaces a file that still holds base.
func ReplaceFile(path string, base, text []byte) Intent {
	return onFile("Change", path, func(_ *planner, f *pending) error {
		if f.Before.Text != string(base) {
			return &StaleError{f.Path}
		}
		return f.replace(string(text), f.usualPerm())
	})
}

// DeleteFile deletes a file, if it exists.
func DeleteFile(path string) Intent {
	return onFile("Delete", path, func(_ *planner, f *pending) error {
		if _, err := os.Readlink(f.Path); err == nil {
			return fmt.Errorf("%s is a link, which undo could not bring back; delete it yourself", f.Path)
		}
		if f.editor != nil {
			return f.changedTwice()
		}
		f.replaced, f.After = true, State{}
		return nil
	})
}

// SetMode changes a file's permissions.
func SetMode(path string, perm fs.FileMode) Intent {
	return onFile("Change the mode of", path, func(_ *planner, f *pending) error {
		if !f.After.Exists {
			return &fs.PathError{Op: "chmod", Path: f.Path, Err: fs.ErrNotExist}
		}
		f.After.Perm = perm.Perm()
		return nil
	})
}
