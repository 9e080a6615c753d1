package app

import (
	"errors"
	"fmt"

	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

// preview plans an intent on the open project, for Apply.
func (a *App) preview(intent edit.Intent) (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) { return w.Preview(intent) })
}

// previewFrom is preview for an intent that takes a look at the project.
func (a *App) previewFrom(intend func(*workspace.Workspace) (edit.Intent, error)) (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) {
		intent, err := intend(w)
		if err != nil {
			return workspace.Preview{}, err
		}
		return w.Preview(intent)
	})
}

// Applied is the answer to Apply.
type Applied struct {
	// Again is set when nothing was written because a file had changed since the
	// preview. It is the same change, planned on the files as they are now.
	Again *workspace.Preview `json:"again,omitempty"`
}

// Apply writes a previewed change.
func (a *App) Apply(token string) (Applied, error) {
	return call(a, func(w *workspace.Workspace) (Applied, error) {
		err := w.Apply(token)
		stale, ok := errors.AsType[*edit.StaleError](err)
		if !ok {
			return Applied{}, err
		}
		again, err := w.PreviewAgain(token)
		if err != nil {
			return Applied{}, fmt.Errorf("%s changed meanwhile, and this change no longer fits it: %w", stale.Path, err)
		}
		return Applied{Again: &again}, nil
	})
}

// PreviewUndo plans taking back the last change.
func (a *App) PreviewUndo() (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) { return w.Preview(w.Undo()) })
}

// PreviewRedo plans making the last undone change again.
func (a *App) PreviewRedo() (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) { return w.Preview(w.Redo()) })
}

// Changes returns the undo history, newest first.
func (a *App) Changes() ([]edit.Entry, error) { return call(a, (*workspace.Workspace).Changes) }

// ForgetChange drops the last change from the history, and leaves the files as they are.
func (a *App) ForgetChange() error { return do(a, (*workspace.Workspace).ForgetChange) }
