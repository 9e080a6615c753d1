package edit

import (
	"errors"
	"io/fs"
	"os"

	"hookbench/backend/hook"
	"hookbench/backend/safefile"
)

// A State is a file at one moment.
type State struct {
	Exists bool
	Text   string
	Perm   fs.FileMode
}

// readState returns the file at path as it is now.
func readState(path string, hooksOnly bool) (State, error) {
	text, err := safefile.Read(path, hook.MaxInput)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return State{}, err
	}
	return stateOf(path, text, hooksOnly)
}

// stateOf returns the state of a file that was read as text, nil if it is missing.
func stateOf(path string, text []byte, hooksOnly bool) (State, error) {
	s := State{Exists: text != nil}
	if info, err := os.Stat(path); err == nil && s.Exists {
		s.Perm = info.Mode().Perm()
	}
	if !hooksOnly || !s.Exists {
		s.Text = string(text)
		return s, nil
	}
	var err error
	s.Text, err = hooksPart(path, text)
	return s, err
}

// bytes returns the text as the loader takes it: nil for a missing file.
func (s State) bytes() []byte {
	if !s.Exists {
		return nil
	}
	return []byte(s.Text)
}
