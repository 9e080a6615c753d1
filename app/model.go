package app

import (
	"context"

	"hookbench/backend/workspace"
)

// Model returns the endpoint for prompt hooks, without its key.
func (a *App) Model() (workspace.ModelSettings, error) { return call(a, (*workspace.Workspace).Model) }

// SetModel saves the endpoint for prompt hooks; the zero choice removes it.
func (a *App) SetModel(choice workspace.ModelChoice) error {
	return do(a, func(w *workspace.Workspace) error { return w.SetModel(choice) })
}

// TestModel asks an endpoint for one decision, and says how that went.
func (a *App) TestModel(id string, choice workspace.ModelChoice) (string, error) {
	return job(a, id, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) (string, error) {
		return w.TestModel(ctx, choice)
	})
}
