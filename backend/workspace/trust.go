package workspace

import (
	"maps"
	"os"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/source"
	"hookbench/backend/trust"
)

// Pending is a command that needs the user's approval before a test runs it.
// Its Command is exact, and so unmasked: a mask could hide what it does.
type Pending struct {
	runner.Label
	Fingerprint trust.Fingerprint `json:"fingerprint"` // to give to Approve
	Standing    trust.Standing    `json:"standing"`
	Event       string            `json:"event"`
	Dir         string            `json:"dir"` // where it would run
	Scripts     []NamedScript     `json:"scripts"`
}

// A NamedScript is a file that a command may run.
type NamedScript struct {
	Path    string `json:"path"`
	Name    string `json:"name"`
	Missing bool   `json:"missing"`
}

// Approve lets tests run exactly the commands and scripts that the fingerprints
// were taken from, whatever the files hold by now.
func (w *Workspace) Approve(prints ...trust.Fingerprint) error {
	return w.approvals(w.Snapshot()).Approve(prints...)
}

// Unapproved returns those of the project's hooks that a test would ask about.
func (w *Workspace) Unapproved() ([]Pending, error) {
	s := w.Snapshot()
	r, err := w.runner(s)
	if err != nil {
		return nil, err
	}
	return w.pending(s, r, s.Hooks)
}

// RevokeApprovals makes tests ask about every command of the project again.
func (w *Workspace) RevokeApprovals() error { return w.approvals(w.Snapshot()).Revoke() }

// approveHooks approves hooks that the user typed in full or made from a template,
// with their scripts as they are on disk now.
func (w *Workspace) approveHooks(s *source.Snapshot, hooks ...*source.Hook) error {
	r, err := w.runner(s)
	if err != nil {
		return err
	}
	return w.approvals(s).Approve(slices.Collect(maps.Values(fingerprints(r, hooks)))...)
}

// pending returns those of the hooks that need approval before r may run them.
func (w *Workspace) pending(s *source.Snapshot, r *runner.Runner, hooks []*source.Hook) ([]Pending, error) {
	return w.unapproved(s, r, hooks, fingerprints(r, hooks))
}

func (w *Workspace) unapproved(s *source.Snapshot, r *runner.Runner, hooks []*source.Hook, prints hookPrints) ([]Pending, error) {
	approvals, err := w.approvals(s).Load()
	if err != nil {
		return nil, err
	}
	pending := []Pending{}
	for _, h := range hooks {
		standing := approvals.Standing(prints[h.ID])
		// A prompt hook runs no program, and no test runs the observer or a refused command.
		if standing == trust.Approved || h.Type != hook.TypeCommand || h.IsObserver() || r.Refusal(h) != "" {
			continue
		}
		p := Pending{Label: runner.NewLabel(h), Fingerprint: prints[h.ID], Standing: standing, Event: h.Event, Dir: h.File.Root, Scripts: []NamedScript{}}
		for _, path := range r.Read(h).Scripts {
			_, err := os.Stat(path)
			p.Scripts = append(p.Scripts, NamedScript{Path: path, Name: s.Short(path), Missing: err != nil})
		}
		pending = append(pending, p)
	}
	return pending, nil
}

// The project is the repository, so an approval holds in whichever of its folders is open.
func (w *Workspace) approvals(s *source.Snapshot) trust.Store { return trust.NewStore(w.dirs, s.Root) }

// hookPrints holds fingerprints by hook id.
type hookPrints map[string]trust.Fingerprint

func fingerprints(r *runner.Runner, hooks []*source.Hook) hookPrints {
	prints := make(hookPrints, len(hooks))
	for _, h := range hooks {
		prints[h.ID] = trust.Subject{Dir: h.File.Root, Command: h.Command, Args: h.Args, Scripts: r.Read(h).Scripts}.Fingerprint()
	}
	return prints
}
