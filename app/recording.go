package app

import (
	"context"

	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

// RecordingStatus says whether events can arrive, and if not, why.
func (a *App) RecordingStatus() (workspace.RecordingStatus, error) {
	return call(a, func(w *workspace.Workspace) (workspace.RecordingStatus, error) {
		return w.RecordingStatus(context.Background())
	})
}

// DescribeRecording says in sentences what the choices mean, or why they cannot be saved.
func (a *App) DescribeRecording(choices workspace.RecordingChoices) ([]string, error) {
	return call(a, func(w *workspace.Workspace) ([]string, error) { return w.DescribeRecording(choices) })
}

// SaveRecordingChoices saves what is recorded, from where and for how long.
func (a *App) SaveRecordingChoices(choices workspace.RecordingChoices) error {
	return do(a, func(w *workspace.Workspace) error { return w.SaveRecordingChoices(choices) })
}

// TryMask shows what masking makes of a text.
func (a *App) TryMask(patterns []string, text string) (string, error) {
	return call(a, func(*workspace.Workspace) (string, error) { return workspace.TryMask(patterns, text) })
}

// PreviewStartRecording plans adding the observer. PrepareRecording comes before its Apply.
func (a *App) PreviewStartRecording() (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) { return w.Preview(w.StartRecording()) })
}

// PrepareRecording saves the choices and puts hooktap in its place.
func (a *App) PrepareRecording(choices workspace.RecordingChoices) error {
	return do(a, func(w *workspace.Workspace) error { return w.PrepareRecording(choices) })
}

// PreviewStopRecording plans removing the observer.
func (a *App) PreviewStopRecording() (workspace.Preview, error) {
	return a.previewFrom((*workspace.Workspace).StopRecording)
}

// PreviewTrace plans tracing these hooks or, given none, all.
func (a *App) PreviewTrace(ids []string) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.Trace(ids) })
}

// PreviewUntrace plans unwrapping these hooks or, given none, all.
func (a *App) PreviewUntrace(ids []string) (workspace.Preview, error) {
	return call(a, func(w *workspace.Workspace) (workspace.Preview, error) { return w.Preview(w.Untrace(ids)) })
}

// WhyNotTraceable says why a hook cannot be traced, or returns "".
func (a *App) WhyNotTraceable(id string) (string, error) {
	return call(a, func(w *workspace.Workspace) (string, error) { return w.WhyNotTraceable(id) })
}

// LinkTap puts hooktap where traced hooks find it.
func (a *App) LinkTap() error { return do(a, (*workspace.Workspace).LinkTap) }
