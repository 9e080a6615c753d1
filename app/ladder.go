package app

import (
	"context"

	"hookbench/backend/workspace"
)

// Ladder says, step by step, why a hook does or does not do its job.
func (a *App) Ladder(id string) (workspace.Ladder, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Ladder, error) { return w.Ladder(context.Background(), id) })
}
