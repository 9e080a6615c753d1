package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Scope says who gets a file's hooks.
type Scope string

// The scopes.
const (
	User    Scope = "user"    // one user, in every project
	Project Scope = "project" // the team
	Local   Scope = "local"   // one user, in one project
)

// A Location is a place where Devin looks for hooks.
type Location struct {
	Path   string
	Name   string // for people: relative to the opened folder, or from ~
	Scope  Scope
	Root   string // the project root in which its hooks run
	Bare   bool   // the whole file is the event map; otherwise its "hooks" member is
	Claude bool   // Claude Code reads it too
	Mixed  bool   // ~/.claude.json, whose other members are account data: never parsed, shown or kept

	key      string // names the file in ids, the same on every machine
	optional bool   // listed only when it exists
}

// IsDevinConfig reports whether the file can hold read_config_from.
func (l Location) IsDevinConfig() bool { return !l.Bare && !l.Claude }

var projectLocations = []Location{
	{key: ".devin/hooks.v1.json", Scope: Project, Bare: true},
	{key: ".devin/hooks.json", Scope: Project, Bare: true, optional: true},
	{key: ".devin/config.json", Scope: Project},
	{key: ".devin/config.local.json", Scope: Local},
	{key: ".claude/settings.json", Scope: Project, Claude: true},
	{key: ".claude/settings.local.json", Scope: Local, Claude: true},
}

// locations returns the user's files, then those of each folder from the root inwards.
func (s *Snapshot) locations() []Location {
	all := []Location{
		{key: "~/.config/devin/config.json", Path: filepath.Join(s.DevinConfig, "config.json")},
		{key: "~/.claude.json", Path: filepath.Join(s.Home, ".claude.json"), Claude: true, Mixed: true},
		{key: "~/.claude/settings.json", Path: filepath.Join(s.Home, ".claude", "settings.json"), Claude: true},
		{key: "~/.claude/settings.local.json", Path: filepath.Join(s.Home, ".claude", "settings.local.json"), Claude: true},
	}
	for i := range all {
		all[i].Name, all[i].Scope, all[i].Root = s.fromHome(all[i].Path), User, s.Root
	}
	for _, folder := range s.folders() {
		for _, l := range projectLocations {
			l.Path = filepath.Join(folder, l.key)
			l.Name, l.key, l.Root = relative(s.Dir, l.Path), relative(s.Root, l.Path), folder
			l.optional = l.optional || folder != s.Dir
			// In the home folder itself, the project's Claude files are the user's.
			if !slices.ContainsFunc(all, func(earlier Location) bool { return earlier.Path == l.Path }) {
				all = append(all, l)
			}
		}
	}
	return all
}

// folders returns those from the repository's root down to the opened one.
func (s *Snapshot) folders() []string {
	folders := []string{s.Dir}
	for folder := s.Dir; folder != s.Root; {
		folder = filepath.Dir(folder)
		folders = append(folders, folder)
	}
	slices.Reverse(folders)
	return folders
}

func repositoryRoot(dir string) string {
	for folder := dir; ; folder = filepath.Dir(folder) {
		for _, marker := range []string{".git", ".jj"} {
			if _, err := os.Lstat(filepath.Join(folder, marker)); err == nil {
				return folder
			}
		}
		if filepath.Dir(folder) == folder {
			return dir
		}
	}
}

// Short returns a path as people know it: relative inside the repository, from ~ inside the home folder.
func (s *Snapshot) Short(path string) string {
	for _, f := range s.Files {
		if f.Path == path {
			return f.Name
		}
	}
	if filepath.IsLocal(relative(s.Root, path)) {
		return relative(s.Dir, path)
	}
	return s.fromHome(path)
}

func (p Place) fromHome(path string) string {
	if inside := relative(p.Home, path); filepath.IsLocal(inside) {
		return "~/" + inside
	}
	return path
}

// Abs resolves a name as the user gave it: absolute, from ~, or relative to the opened folder.
func (p Place) Abs(name string) string {
	if inside, ok := strings.CutPrefix(name, "~/"); ok {
		return filepath.Join(p.Home, inside)
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(p.Dir, name)
}

func relative(base, path string) string {
	rel, err := filepath.Rel(base, path)
	if err != nil {
		return path // on another volume
	}
	return filepath.ToSlash(rel)
}
