package app

import (
	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

// Diagnose returns the project's problems.
func (a *App) Diagnose() (workspace.Diagnosis, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Diagnosis, error) { return w.Diagnose(), nil })
}

// Rules returns every rule with its explanation.
func (a *App) Rules() []workspace.RuleInfo { return workspace.Rules() }

// PreviewFix plans the fix of one problem.
func (a *App) PreviewFix(problemID string) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.Fix(problemID) })
}

// PreviewFixAll plans every safe fix, as one change.
func (a *App) PreviewFixAll() (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.FixAll(), nil })
}

// PreviewSilence plans silencing a rule for these hooks or, given none, for the project.
func (a *App) PreviewSilence(rule string, hookIDs []string) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.Silence(rule, hookIDs...) })
}

// PreviewUnsilence plans taking a silence back.
func (a *App) PreviewUnsilence(rule string, hookIDs []string) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.Unsilence(rule, hookIDs...) })
}
