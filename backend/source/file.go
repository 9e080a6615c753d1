package source

import (
	"fmt"
	"path/filepath"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// A State says what Devin does with a file.
type State string

// The states.
const (
	Loaded   State = "loaded"
	Missing  State = "missing"
	Skipped  State = "skipped"  // Devin does not open it
	Rejected State = "rejected" // Devin opens it, and takes no hook from it
)

// A File is a Location and what was found there.
type File struct {
	Location
	*content
	State  State
	Why    string // for a skipped or rejected file
	Hooks  []*Hook
	Faults []*Fault // also in a skipped file
}

func newFile(l Location, c *content) *File {
	f := &File{Location: l, content: c, State: Loaded}
	if c.missing {
		f.State = Missing
	}
	return f
}

// EventMap returns the value that Devin reads as the file's event map, or nil.
func (f *File) EventMap() *jsonc.Node {
	if f.Bare {
		return f.Top()
	}
	return f.Top().Get(wrapperKey)
}

// load lists the file's hooks and faults, and gives each hook its status.
// ignored is the reason why Devin does not open the file, or nil.
func (f *File) load(version hook.Version, matchers matcherCache, ignored *Fault) {
	w := walker{file: f, version: version, matchers: matchers}
	w.top()

	lost := ignored
	switch {
	case ignored != nil:
		f.State, f.Why = Skipped, ignored.Message
	case w.fatal != nil:
		lost = w.fatal
		f.State, f.Why = Rejected, lost.Message
		if lost.Kind != Unreadable {
			at := f.Position(lost.Offset)
			f.Why = fmt.Sprintf("line %d, column %d: %s", at.Line, at.Column, lost.Message)
		}
	}
	deaths := deathCache{}
	for _, h := range f.Hooks {
		if lost != nil {
			h.Fault = lost
		}
		h.settle(deaths)
	}
}

// File returns the hook file with that name: absolute, from ~, or relative to the opened folder.
func (s *Snapshot) File(name string) (*File, error) {
	path := s.Abs(name)
	if f := s.fileWhere(func(f *File) bool { return f.Path == path }); f != nil {
		return f, nil
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		if f := s.fileWhere(func(f *File) bool { return f.real == resolved }); f != nil {
			return f, nil
		}
	}
	names := make([]string, len(s.Files))
	for i, f := range s.Files {
		names[i] = f.Name
	}
	return nil, fmt.Errorf("%s: Devin reads no hooks from there; the hook files are %s", name, strings.Join(names, ", "))
}

func (s *Snapshot) fileWhere(is func(*File) bool) *File {
	for _, f := range s.Files {
		if is(f) {
			return f
		}
	}
	return nil
}
