package workspace

import (
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

// brokenHooks are the hooks of a snapshot that cannot start, each with its reason.
type brokenHooks struct {
	of      *source.Snapshot
	reasons map[*source.Hook]*lint.Problem
}

// findBroken looks at the disk anew, since a program can be installed without a reload.
func (w *Workspace) findBroken(s *source.Snapshot) map[*source.Hook]*lint.Problem {
	found := &brokenHooks{s, lint.Broken(s, lintOptions())}
	w.broken.Store(found)
	return found.reasons
}

// whyBroken answers as the list of hooks last did, so that stepping through
// that list does not check every hook at each row.
func (w *Workspace) whyBroken(s *source.Snapshot, h *source.Hook) *lint.Problem {
	if last := w.broken.Load(); last != nil && last.of == s {
		return last.reasons[h]
	}
	return w.findBroken(s)[h]
}
