package app

import (
	"hookbench/backend/edit"
	"hookbench/backend/source"
	"hookbench/backend/workspace"
)

// CheckFields judges the hook form's fields as the user types.
func (a *App) CheckFields(r workspace.DraftRequest) (workspace.DraftCheck, error) {
	return call(a, func(w *workspace.Workspace) (workspace.DraftCheck, error) { return w.CheckFields(r) })
}

// CheckDraft also finds the problems that the hook would have once saved.
func (a *App) CheckDraft(r workspace.DraftRequest) (workspace.DraftCheck, error) {
	return call(a, func(w *workspace.Workspace) (workspace.DraftCheck, error) { return w.CheckDraft(r) })
}

// FindRival returns what another program made of a hook that is open in the form.
func (a *App) FindRival(file string, was edit.Draft, otherIDs []string) (workspace.Rival, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Rival, error) { return w.FindRival(file, was, otherIDs) })
}

// PreviewDraft plans saving the hook form.
func (a *App) PreviewDraft(r workspace.DraftRequest) (workspace.Preview, error) {
	return a.preview(r.Intent())
}

// PreviewRemove plans deleting hooks.
func (a *App) PreviewRemove(ids []string) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, edit.Remove))
}

// PreviewOff plans switching hooks off.
func (a *App) PreviewOff(ids []string) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, edit.Off))
}

// PreviewOn plans switching hooks on.
func (a *App) PreviewOn(ids []string) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, edit.On))
}

// PreviewDuplicate plans a twin after each hook.
func (a *App) PreviewDuplicate(ids []string) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, edit.Duplicate))
}

// PreviewMove plans moving hooks to another file, event or place.
func (a *App) PreviewMove(ids []string, to edit.Target) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, func(id string) edit.Intent { return edit.Move(id, to) }))
}

// PreviewCopy plans copying hooks to another file or event.
func (a *App) PreviewCopy(ids []string, to edit.Target) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, func(id string) edit.Intent { return edit.Copy(id, to) }))
}

// PreviewReorder plans putting hooks before another of their event, or last if before is empty.
func (a *App) PreviewReorder(ids []string, before string) (workspace.Preview, error) {
	return a.preview(edit.Each(ids, func(id string) edit.Intent { return edit.Reorder(id, before) }))
}

// ReadSnippet returns the hooks in pasted text. One whose event is empty needs Target.Event.
func (a *App) ReadSnippet(text string) ([]edit.Draft, error) {
	return guard(a, func() ([]edit.Draft, error) { return edit.ReadSnippet(text) })
}

// PreviewPaste plans adding the hooks in pasted text.
func (a *App) PreviewPaste(text string, to edit.Target) (workspace.Preview, error) {
	return a.preview(edit.Paste(text, to))
}

// PreviewClaude plans setting read_config_from.claude in the user, project or
// local config, or with no scope in the one that now decides it.
func (a *App) PreviewClaude(on bool, scope string) (workspace.Preview, error) {
	return a.preview(edit.Claude(on, source.Scope(scope)))
}
