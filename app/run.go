package app

import (
	"context"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/trust"
	"hookbench/backend/workspace"
)

// Sample returns an invented event with the project's paths.
func (a *App) Sample(event, tool string) (hook.Sample, error) {
	return call(a, func(w *workspace.Workspace) (hook.Sample, error) { return w.Sample(event, tool) })
}

// SampleFor returns an invented event that a hook with this matcher fires on, if any does.
func (a *App) SampleFor(event, matcher string) (hook.Sample, error) {
	return call(a, func(w *workspace.Workspace) (hook.Sample, error) { return w.SampleFor(event, matcher) })
}

// Fire runs the hooks that an event reaches, or returns those that need approval first.
func (a *App) Fire(id string, req workspace.FireRequest) (workspace.Fired, error) {
	return job(a, id, func(ctx context.Context, w *workspace.Workspace, report func(Progress)) (workspace.Fired, error) {
		return w.Fire(ctx, req, func(next runner.Label, done, total int) {
			report(Progress{Done: done, Total: total, Label: next.Command})
		})
	})
}

// Approve lets tests run the commands that were shown with these fingerprints.
func (a *App) Approve(fingerprints []string) error {
	return do(a, func(w *workspace.Workspace) error {
		prints := make([]trust.Fingerprint, len(fingerprints))
		for i, text := range fingerprints {
			prints[i] = trust.Fingerprint(text)
		}
		return w.Approve(prints...)
	})
}

// RevokeApprovals makes tests ask about every command of the project again.
func (a *App) RevokeApprovals() error { return do(a, (*workspace.Workspace).RevokeApprovals) }
