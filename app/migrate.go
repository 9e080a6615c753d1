package app

import "hookbench/backend/workspace"

// Migration sorts the project's Claude Code hooks, and with users also the user's.
func (a *App) Migration(users bool) (workspace.Migration, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Migration, error) {
		survey, _ := w.Migration(users)
		return survey, nil
	})
}

// PreviewMigration plans the change that Migration describes.
func (a *App) PreviewMigration(users bool) (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) {
		_, intent := w.Migration(users)
		return w.Preview(intent)
	})
}
