package app

import "hookbench/backend/workspace"

// Overview returns every source and every declared hook.
func (a *App) Overview() (workspace.Overview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Overview, error) { return w.Overview(), nil })
}

// Vocabulary returns the events and tools of the modelled Devin version.
func (a *App) Vocabulary() (workspace.Vocabulary, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Vocabulary, error) { return w.Vocabulary(), nil })
}

// ChooseDevinVersion sets the version to model; empty leaves it to the team and the installed Devin.
func (a *App) ChooseDevinVersion(version string) error {
	return do(a, func(w *workspace.Workspace) error { return w.ChooseDevinVersion(version) })
}

// Reload reads the files again, for file systems that report no changes.
func (a *App) Reload() error { return do(a, a.reload) }

func (a *App) reload(w *workspace.Workspace) error {
	defer a.changed()
	_, err := w.Reload()
	return err
}

// WatchFailure returns why outside changes no longer show by themselves, or "".
func (a *App) WatchFailure() (string, error) {
	return inProject(a, func(p *openProject) (string, error) {
		if err := p.unwatched.Load(); err != nil {
			return (*err).Error(), nil
		}
		return "", nil
	})
}
