// Package trust remembers which commands the user has allowed tests to run in a
// project. An approval covers one command, in one folder, with the scripts that it
// names as they were: change any of them, and it must be asked for again.
// Approvals are kept outside the project, as hashes, so they hold no secret.
package trust

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/settings"
)

// A Standing says whether a command may run.
type Standing string

// The standings.
const (
	Approved Standing = "approved"
	New      Standing = "new"     // the command was never approved here
	Changed  Standing = "changed" // it was, but a script has changed since
)

// keptVersions is how many states of a command's scripts stay approved, so that
// an undo, or a return to another branch, does not ask again.
const keptVersions = 16

// Approvals are those of one project.
type Approvals struct {
	Project string `json:"project"` // for people who look into the folder
	// Commands maps the hash of a command to the hashes of its scripts, oldest first.
	Commands map[string][]string `json:"commands"`
}

// A Store holds the approvals of one project.
type Store struct {
	project string
	file    settings.Store[Approvals]
}

// NewStore returns the store for the project at that absolute path.
func NewStore(dirs settings.Dirs, project string) Store {
	return Store{project, settings.Store[Approvals]{Path: filepath.Join(dirs.Data, "approvals", ProjectKey(project)+".json"), Version: 1}}
}

// ProjectKey names the project at that absolute path, in a form that suits a file name.
func ProjectKey(project string) string { return digest(project) }

// Load reads the approvals.
func (s Store) Load() (Approvals, error) {
	approvals, err := s.file.Load()
	if err != nil {
		return Approvals{}, fmt.Errorf("read approvals: %w", err)
	}
	return approvals, nil
}

// Standing says whether the command with that fingerprint may run.
func (a Approvals) Standing(f Fingerprint) Standing {
	command, scripts, _ := strings.Cut(string(f), separator)
	switch versions := a.Commands[command]; {
	case slices.Contains(versions, scripts):
		return Approved
	case len(versions) > 0:
		return Changed
	default:
		return New
	}
}

// Approve records the user's approval of exactly what these fingerprints were taken from.
func (s Store) Approve(fingerprints ...Fingerprint) error {
	if len(fingerprints) == 0 {
		return nil
	}
	err := s.file.Update(func(a *Approvals) {
		a.Project = s.project
		if a.Commands == nil {
			a.Commands = map[string][]string{}
		}
		for _, f := range fingerprints {
			if command, scripts, _ := strings.Cut(string(f), separator); a.Standing(f) != Approved {
				versions := append(a.Commands[command], scripts) //nolint:gocritic // It is stored back below.
				a.Commands[command] = versions[max(0, len(versions)-keptVersions):]
			}
		}
	})
	if err != nil {
		return fmt.Errorf("save approvals: %w", err)
	}
	return nil
}

// Revoke forgets every approval in the project.
func (s Store) Revoke() error {
	if err := s.file.Update(func(a *Approvals) { a.Commands = nil }); err != nil {
		return fmt.Errorf("save approvals: %w", err)
	}
	return nil
}
