package workspace

import "hookbench/backend/edit"

// The journal is the repository's, so undo works in whichever of its folders is open.
func (w *Workspace) journal() edit.Journal { return edit.NewJournal(w.dirs.Data, w.Snapshot().Root) }

// Undo returns the intent that takes back the last change made in this project.
func (w *Workspace) Undo() edit.Intent { return w.journal().Undo() }

// Redo returns the intent that makes the last undone change again.
func (w *Workspace) Redo() edit.Intent { return w.journal().Redo() }

// Changes returns what was changed through Hookbench in this project, newest first.
func (w *Workspace) Changes() ([]edit.Entry, error) { return w.journal().History() }

// ForgetChange drops the change that Undo would take back, and leaves the files as they are.
func (w *Workspace) ForgetChange() error {
	unlock, err := w.journal().Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return w.journal().Forget()
}
