package edit

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"hookbench/backend/jsonc"
)

// Undo takes back the last change. What another program changed since is kept,
// or else the undo is refused.
func (j Journal) Undo() Intent {
	return newIntent("Undo", func(p *planner) error { return j.replay(p, false) })
}

// Redo makes the change again that was last undone.
func (j Journal) Redo() Intent {
	return newIntent("Redo", func(p *planner) error { return j.replay(p, true) })
}

// next returns the entry that undo, or redo, would work on.
func (j Journal) next(redo bool) (slot, error) {
	slots, err := j.slots()
	if err != nil {
		return slot{}, err
	}
	done := len(slots)
	for done > 0 && slots[done-1].undone {
		done--
	}
	switch {
	case redo && done == len(slots):
		return slot{}, errors.New("there is nothing to redo in this project")
	case redo:
		return slots[done], nil
	case done == 0:
		return slot{}, errors.New("there is nothing to undo in this project")
	}
	return slots[done-1], nil
}

// Forget drops the change that undo would take back, so that earlier ones can
// be reached, and leaves the files as they are. The caller holds the Lock.
func (j Journal) Forget() error {
	s, err := j.next(false)
	if err != nil {
		return err
	}
	if err := j.refuseNewer(s); err != nil {
		return err
	}
	return os.Remove(j.store(s).Path)
}

func (j Journal) replay(p *planner, redo bool) error {
	s, err := j.next(redo)
	if err != nil {
		return err
	}
	entry, err := j.store(s).Load()
	if err != nil {
		return err
	}
	p.plan.replay = &s
	p.plan.Title += ` "` + entry.Title + `"`
	if !redo {
		slices.Reverse(entry.Files)
	}
	for _, stored := range entry.Files {
		if !redo {
			stored = stored.reverse()
		}
		f, err := p.file(stored.Path)
		if err != nil {
			return err
		}
		if !stored.apply(f) {
			return &OvertakenError{f.Path, entry.Title}
		}
		if f.After != f.Before && f.After.Exists && !stored.Patch.To.Identifies(f.After.Text) {
			p.notice("%s has changed since; those changes are kept.", f.Name)
		}
	}
	return nil
}

// An OvertakenError reports that undo or redo would overwrite what another program wrote.
type OvertakenError struct{ Path, Title string }

func (e *OvertakenError) Error() string {
	return fmt.Sprintf("%s: changed by another program where %q changed it, so nothing was written", e.Path, e.Title)
}

func (s storedFile) reverse() storedFile {
	s.Existed, s.Exists, s.OldPerm, s.NewPerm, s.Patch = s.Exists, s.Existed, s.NewPerm, s.OldPerm, s.Patch.Reverse()
	return s
}

// apply makes the stored change to f, unless that would lose somebody else's.
func (s storedFile) apply(f *pending) (ok bool) {
	now := f.Before
	f.madeFolder = s.MadeFolder
	if s.Existed && s.Exists && s.OldPerm != s.NewPerm && now.Exists {
		if now.Perm != s.OldPerm && now.Perm != s.NewPerm {
			return false
		}
		f.After.Perm = s.NewPerm
	}
	switch {
	case now.Exists == s.Exists && s.Patch.To.Identifies(now.Text):
		return true // by hand, by Git, or because the change was cut short
	case !s.Exists:
		f.After = State{}
		return s.Patch.From.Identifies(now.Text)
	case f.HooksOnly && now.Text == noHooksPart && s.Patch.From.Identifies(""):
		now.Text = "" // the file has come to hold account data
	case now.Exists != s.Existed:
		return false
	}
	text, ok := s.Patch.Apply(now.Text)
	f.setText(text, cmp.Or(s.NewPerm, f.usualPerm()))
	if ok && f.source != nil && !s.Patch.To.Identifies(text) {
		_, err := jsonc.Parse([]byte(text))
		return err == nil
	}
	return ok
}

func (j Journal) writeReplay(plan *Plan) error {
	s := *plan.replay
	if next, err := j.next(s.undone); err != nil || next != s {
		return &StaleError{"the undo history"}
	}
	if _, err := writeAll(plan.Changes); err != nil {
		return err
	}
	return os.Rename(j.store(s).Path, j.store(slot{s.number, !s.undone}).Path)
}
