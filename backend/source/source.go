// Package source finds the hook files of a project and its user, and decides
// what Devin loads from them. Every declared hook is listed, loaded or not, and
// one broken file never hides another. Loading never runs a hook and never writes.
package source

import (
	"maps"
	"slices"

	"hookbench/backend/hook"
)

// A Place is a project as one user sees it. Its paths are absolute.
type Place struct {
	Dir         string // the folder that was opened
	Home        string
	DevinConfig string // the folder of Devin's user-level config.json
}

// A Snapshot is what one version of Devin makes of the files at one moment.
// It never changes, so it may be shared.
type Snapshot struct {
	Place
	Root    string // the repository's root; Dir outside a repository
	Version hook.Version
	Files   []*File // in load order
	Hooks   []*Hook // in load order
	Claude  Switch
	Team    Team

	contents map[string]*content // by path, for every place where a file may appear
	byID     map[string]*Hook
}

// Load reads the files at place.
func Load(place Place, version hook.Version) *Snapshot {
	s := &Snapshot{Place: place, Root: repositoryRoot(place.Dir), Version: version, contents: map[string]*content{}}
	for _, l := range s.locations() {
		s.contents[l.Path] = read(l.Path, l.Mixed)
	}
	for _, path := range s.teamPaths() {
		s.contents[path] = read(path, false)
	}
	return s.interpreted()
}

// With returns the snapshot that would be loaded if these files, by absolute
// path, held these texts. A nil text is a missing file; other paths are ignored.
func (s *Snapshot) With(texts map[string][]byte) *Snapshot {
	next := s.bare()
	next.contents = maps.Clone(s.contents)
	for path, text := range texts {
		changed, known := s.contents[path]
		if !known {
			continue
		}
		replacement := changed.with(text)
		for alias, c := range s.contents {
			if c.real == changed.real {
				next.contents[alias] = replacement
			}
		}
	}
	return next.interpreted()
}

// Without returns the snapshot of a machine that lacks the chosen locations. A file
// that another location leads to as well stays there.
func (s *Snapshot) Without(lacks func(Location) bool) *Snapshot {
	return s.bare().interpretedAt(slices.DeleteFunc(s.locations(), lacks))
}

// Under returns what another version of Devin makes of the same files.
func (s *Snapshot) Under(version hook.Version) *Snapshot {
	if version == s.Version {
		return s
	}
	next := s.bare()
	next.Version = version
	return next.interpreted()
}

func (s *Snapshot) bare() *Snapshot {
	return &Snapshot{Place: s.Place, Root: s.Root, Version: s.Version, contents: s.contents}
}

// Paths returns every path at which a file, if it changed or appeared, would change the snapshot.
func (s *Snapshot) Paths() []string { return slices.Sorted(maps.Keys(s.contents)) }

func (s *Snapshot) interpreted() *Snapshot { return s.interpretedAt(s.locations()) }

func (s *Snapshot) interpretedAt(locations []Location) *Snapshot {
	for _, l := range locations {
		if c := s.contents[l.Path]; !c.missing || !l.optional {
			s.Files = append(s.Files, newFile(l, c))
		}
	}
	s.Team = s.team()
	s.Claude = decideSwitch(s.Files)

	matchers := matcherCache{}
	first := map[string]*File{}
	for _, f := range s.Files {
		if f.State == Missing {
			continue
		}
		ignored := s.ignores(f)
		if twin := first[f.real]; twin != nil && (ignored != nil || twin.State != Skipped) {
			f.State, f.Why = Skipped, "the same file as "+twin.Name+", which counts once"
			continue
		}
		first[f.real] = f
		f.load(s.Version, matchers, ignored)
		s.Hooks = append(s.Hooks, f.Hooks...)
	}
	s.byID = assignIDs(s.Hooks)
	return s
}

// ignores returns the reason why Devin does not even open the file, or nil.
func (s *Snapshot) ignores(f *File) *Fault {
	switch {
	case f.Claude && !s.Claude.On:
		return &Fault{Kind: NotRead, Evidence: hook.Documented, Message: "read_config_from.claude is off in " + s.Claude.DecidedBy().Name}
	case f.Scope != User && f.Root != s.Dir && !s.Version.Has(hook.ParentFolders):
		return &Fault{Kind: NotRead, Evidence: hook.Documented, Message: "Devin reads parent folders only since " + hook.ParentFolders.Since.String()}
	}
	return nil
}
