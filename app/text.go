package app

import (
	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

// OpenText returns a hook file or a script for editing.
func (a *App) OpenText(path string) (workspace.TextFile, error) {
	return call(a, func(w *workspace.Workspace) (workspace.TextFile, error) { return w.OpenText(path) })
}

// CheckText judges an editor's text as the user types. base is the text that it opened.
func (a *App) CheckText(path, base, text string) (workspace.TextCheck, error) {
	return call(a, func(w *workspace.Workspace) (workspace.TextCheck, error) { return w.CheckText(path, base, text) })
}

// PreviewText plans saving an editor's text.
func (a *App) PreviewText(path, base, text string) (workspace.Preview, error) {
	return a.preview(edit.SaveText(path, base, text))
}

// Scripts returns the files that a hook's command may run.
func (a *App) Scripts(hookID string) ([]workspace.NamedScript, error) {
	return call(a, func(w *workspace.Workspace) ([]workspace.NamedScript, error) { return w.Scripts(hookID) })
}
