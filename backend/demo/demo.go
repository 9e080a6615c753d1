// Package demo holds a small project to try Hookbench on: a working guard, a
// hook that adds context, a prompt hook, a slow hook and two typical mistakes.
// It comes with a home folder, so trying it touches none of the user's files.
package demo

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Dot folders are stored as dot_NAME, so that no agent takes them for live hooks.
//
//go:embed files
var files embed.FS

// lostRunBit is one of the mistakes. The other is the matcher Bash.
const lostRunBit = "protect-env.sh"

// A Demo is the demo at its place on the disk, unpacked or not.
type Demo struct {
	Project string `json:"project"`
	Home    string `json:"home"`
}

// In returns the demo that belongs in the folder dir.
func In(dir string) Demo {
	return Demo{Project: filepath.Join(dir, "demo", "greeter"), Home: filepath.Join(dir, "demo", "home")}
}

// Unpack writes the demo, unless it is there already, perhaps changed by the user.
func (d Demo) Unpack() error {
	if _, err := os.Stat(d.gitHead()); err == nil {
		return nil
	}
	return d.Reset()
}

// Reset replaces the demo with a fresh one.
func (d Demo) Reset() error {
	for from, to := range map[string]string{"files/project": d.Project, "files/home": d.Home} {
		if err := replace(to, from); err != nil {
			return fmt.Errorf("unpack the demo: %w", err)
		}
	}
	// A repository of its own keeps the hooks of enclosing folders out.
	for _, folder := range []string{"objects", "refs"} {
		if err := os.MkdirAll(filepath.Join(d.Project, ".git", folder), 0o700); err != nil {
			return fmt.Errorf("unpack the demo: %w", err)
		}
	}
	return os.WriteFile(d.gitHead(), []byte("ref: refs/heads/main\n"), 0o600)
}

// gitHead is written last, so it marks a whole demo.
func (d Demo) gitHead() string { return filepath.Join(d.Project, ".git", "HEAD") }

func replace(dir, embedded string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return fs.WalkDir(files, embedded, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(dir, strings.ReplaceAll(strings.TrimPrefix(name, embedded), "/dot_", "/."))
		if entry.IsDir() {
			return os.MkdirAll(target, 0o700)
		}
		text, err := files.ReadFile(name)
		if err != nil {
			return err
		}
		mode := fs.FileMode(0o600)
		if path.Ext(name) == ".sh" && entry.Name() != lostRunBit {
			mode = 0o700
		}
		return os.WriteFile(target, text, mode)
	})
}
