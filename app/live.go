package app

import (
	"context"
	"time"

	"hookbench/backend/history"
	"hookbench/backend/workspace"
)

// playPause is slow enough to watch a played session arrive.
const playPause = 120 * time.Millisecond

// FollowHistory takes records in until the job is cancelled. It sends history:changed
// at once, and then with each change.
func (a *App) FollowHistory(jobID string) error {
	_, err := job(a, jobID, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) (struct{}, error) {
		return struct{}{}, w.FollowHistory(ctx, func(status workspace.HistoryStatus) error {
			a.emit("history:changed", status)
			return nil
		})
	})
	return err
}

// Records returns the newest limit of the chosen records before a seq, or before none if that is 0.
func (a *App) Records(jobID string, q workspace.RecordQuery, before int64, limit int) ([]workspace.RecordInfo, error) {
	return job(a, jobID, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) ([]workspace.RecordInfo, error) {
		return w.Records(ctx, q, history.Span{Before: before, Limit: max(limit, 1)})
	})
}

// RecordDetail returns one record, and the hooks that match its event now.
func (a *App) RecordDetail(seq int64) (workspace.RecordDetail, error) {
	return inProject(a, func(p *openProject) (workspace.RecordDetail, error) { return p.workspace.RecordDetail(p.ctx, seq) })
}

// RecordChoices lists what the filters can offer.
func (a *App) RecordChoices(project string) (workspace.RecordChoices, error) {
	return inProject(a, func(p *openProject) (workspace.RecordChoices, error) {
		return p.workspace.RecordChoices(p.ctx, project)
	})
}

// Statistics sums up the chosen records, as far back as reach, or all if that is 0.
func (a *App) Statistics(jobID string, q workspace.RecordQuery, reach int64) (workspace.Statistics, error) {
	return job(a, jobID, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) (workspace.Statistics, error) {
		return w.Statistics(ctx, q, reach)
	})
}

// Exported names the file that ExportRecords wrote. Path is empty if the user chose none.
type Exported struct {
	Path    string `json:"path"`
	Records int    `json:"records"`
}

// ExportRecords asks for a file, and writes the chosen records to it as JSON Lines.
func (a *App) ExportRecords(jobID string, q workspace.RecordQuery) (Exported, error) {
	path, err := guard(a, func() (string, error) { return a.desktop.ChooseSaveFile("Export the records", "hook-records.jsonl") })
	if path == "" {
		return Exported{}, err
	}
	return job(a, jobID, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) (Exported, error) {
		records, err := w.ExportRecords(ctx, q, path)
		return Exported{Path: path, Records: records}, err
	})
}

// ClearHistory erases the records of a project, and returns their number.
func (a *App) ClearHistory(project string) (int, error) {
	return inProject(a, func(p *openProject) (int, error) { return p.workspace.ClearHistory(p.ctx, project) })
}

// PlaySession plays the demo's scripted conversation.
func (a *App) PlaySession(jobID string) (workspace.Played, error) {
	return job(a, jobID, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) (workspace.Played, error) {
		return w.PlaySession(ctx, workspace.PlayOptions{Pause: playPause})
	})
}
