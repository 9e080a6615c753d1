package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hookbench/backend/diff"
	"hookbench/backend/safefile"
	"hookbench/backend/settings"
)

const (
	journalFormat = 1
	keptEntries   = 100
	keptDiff      = 256 << 10 // bytes of an entry's diff, which is only for show

	doneSuffix, undoneSuffix = ".json", ".undone.json"
)

// A Journal writes plans, and remembers one project's for undo and redo. Each
// is a numbered file, whose name says whether it has been undone.
type Journal struct{ folder, lockPath string }

// NewJournal returns the journal of a project, kept under Hookbench's data folder.
func NewJournal(data, project string) Journal {
	undo := filepath.Join(data, "undo")
	return Journal{filepath.Join(undo, diff.Sum(project)), filepath.Join(undo, "lock")}
}

// Lock keeps out the user's other writers, in every project, since they share
// the user-level files. Hold it from loading, through planning, to Write.
func (j Journal) Lock() (unlock func(), err error) { return safefile.Lock(j.lockPath) }

// An Entry is a change that was made.
type Entry struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	Time   string `json:"time"` // RFC 3339
	Diff   string `json:"diff"`
	Undone bool   `json:"undone"`
}

type storedEntry struct {
	Title string       `json:"title"`
	Time  time.Time    `json:"time"`
	Diff  string       `json:"diff"`
	Files []storedFile `json:"files"`
}

type storedFile struct {
	Path       string      `json:"path"`
	Existed    bool        `json:"existed"`
	Exists     bool        `json:"exists"`
	OldPerm    fs.FileMode `json:"old_perm"`
	NewPerm    fs.FileMode `json:"new_perm"`
	MadeFolder string      `json:"made_folder"`
	Patch      diff.Patch  `json:"patch"`
}

// A slot is the place of one entry in the journal.
type slot struct {
	number int
	undone bool
}

func (j Journal) store(s slot) settings.Store[storedEntry] {
	suffix := doneSuffix
	if s.undone {
		suffix = undoneSuffix
	}
	return settings.Store[storedEntry]{Path: filepath.Join(j.folder, fmt.Sprintf("%09d%s", s.number, suffix)), Version: journalFormat}
}

// slots lists the entries, oldest first. The undone ones are always the last.
func (j Journal) slots() ([]slot, error) {
	files, err := os.ReadDir(j.folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("read the undo history: %w", err)
	}
	var slots []slot
	for _, file := range files {
		s := slot{undone: strings.HasSuffix(file.Name(), undoneSuffix)}
		if _, err := fmt.Sscanf(file.Name(), "%d", &s.number); err == nil && filepath.Base(j.store(s).Path) == file.Name() {
			slots = append(slots, s)
		}
	}
	return slots, nil
}

// refuseNewer keeps this release from dropping what a later one stored. A damaged entry may go.
func (j Journal) refuseNewer(s slot) error {
	_, err := j.store(s).Load()
	if _, newer := errors.AsType[*settings.NewerError](err); newer {
		return err
	}
	return nil
}

// History returns the entries, newest first.
func (j Journal) History() ([]Entry, error) {
	slots, err := j.slots()
	entries := []Entry{}
	for _, s := range slices.Backward(slots) {
		stored, err := j.store(s).Load()
		if err != nil {
			stored.Title, stored.Diff = "A change that cannot be read: "+err.Error(), ""
		}
		entries = append(entries, Entry{s.number, stored.Title, stored.Time.Format(time.RFC3339), stored.Diff, s.undone})
	}
	return entries, err
}

// Write makes the plan's changes, all or none, if its files are still what was
// read. shown is its diff as the history may keep it. The caller holds the Lock.
func (j Journal) Write(plan *Plan, shown string) error {
	for _, c := range plan.Changes {
		if err := c.check(); err != nil {
			return err
		}
	}
	if plan.replay != nil {
		return j.writeReplay(plan)
	}
	if len(plan.Changes) == 0 {
		return nil
	}
	slots, err := j.slots()
	if err != nil {
		return err
	}
	next := slot{number: 1}
	if len(slots) > 0 {
		last := slots[len(slots)-1]
		if err := j.refuseNewer(last); err != nil {
			return err
		}
		next.number += last.number
	}

	// The entry goes first, so that a change which is killed halfway can be undone.
	if err := j.store(next).Save(newEntry(plan, shown)); err != nil {
		return fmt.Errorf("keep the change for undo: %w; nothing was changed", err)
	}
	untouched, err := writeAll(plan.Changes)
	if untouched {
		return errors.Join(err, os.Remove(j.store(next).Path))
	}
	for i, s := range slots {
		if s.undone || i <= len(slots)-keptEntries {
			_ = os.Remove(j.store(s).Path) // the next write tries again
		}
	}
	return err
}

func newEntry(plan *Plan, shown string) storedEntry {
	if len(shown) > keptDiff {
		shown = shown[:strings.LastIndexByte(shown[:keptDiff], '\n')+1] + "\\ The rest is too long to keep; undo covers all of it\n"
	}
	entry := storedEntry{Title: plan.Title, Time: time.Now(), Diff: shown}
	for i := range plan.Changes {
		c := &plan.Changes[i]
		c.madeFolder = missingFolder(c.Path)
		entry.Files = append(entry.Files, storedFile{
			Path: c.Path, Existed: c.Before.Exists, Exists: c.After.Exists, OldPerm: c.Before.Perm, NewPerm: c.After.Perm,
			MadeFolder: c.madeFolder, Patch: diff.NewPatch(c.Before.Text, c.After.Text),
		})
	}
	return entry
}
