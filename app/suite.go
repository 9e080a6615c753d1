package app

import (
	"context"
	"errors"

	"hookbench/backend/edit"
	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

// finished is what a job gave. With commands pending, nothing has run.
type finished[Row, Summary any] struct {
	pending []workspace.Pending
	rows    []Row
	summary Summary
	// cancelled marks rows and a summary of only a part of the job.
	cancelled bool
}

// A planner plans a job on the open project.
type planner[Row, Summary any] func(context.Context, *workspace.Workspace) (workspace.Job[Row, Summary], error)

// collect runs a job as the window's job id, and gathers the rows that keep accepts, or all.
func collect[Row, Summary any](a *App, id string, plan planner[Row, Summary], keep func(Row) bool) (finished[Row, Summary], error) {
	return job(a, id, func(ctx context.Context, w *workspace.Workspace, report func(Progress)) (finished[Row, Summary], error) {
		f := finished[Row, Summary]{rows: []Row{}}
		j, err := plan(ctx, w)
		if err != nil {
			return f, err
		}
		forecast, err := j.Forecast()
		if f.pending = forecast.Pending; err != nil || len(f.pending) > 0 {
			return f, err
		}
		progress := Progress{Total: forecast.Rows}
		report(progress)
		f.summary, err = j.Run(ctx, false, func(row Row) error {
			if keep == nil || keep(row) {
				f.rows = append(f.rows, row)
			}
			progress.Done++
			report(progress)
			return nil
		})
		if f.cancelled = errors.Is(err, context.Canceled) && progress.Done > 0; f.cancelled {
			return f, nil
		}
		return f, err
	})
}

func forecast[Row, Summary any](a *App, plan planner[Row, Summary]) (workspace.Forecast, error) {
	return inProject(a, func(p *openProject) (workspace.Forecast, error) {
		j, err := plan(p.ctx, p.workspace)
		if err != nil {
			return workspace.Forecast{}, err
		}
		return j.Forecast()
	})
}

// SavedTests lists the project's saved tests.
func (a *App) SavedTests() (workspace.TestList, error) {
	return call(a, (*workspace.Workspace).SavedTests)
}

// SavedEvent returns the event of a saved test, to fire it by hand.
func (a *App) SavedEvent(test string) (string, error) {
	return call(a, func(w *workspace.Workspace) (string, error) { return w.SavedEvent(test) })
}

// WatchTests is a job that emits "tests:changed" for each change to the saved tests, until it is cancelled.
func (a *App) WatchTests(id string) error {
	_, err := job(a, id, func(ctx context.Context, w *workspace.Workspace, _ func(Progress)) (struct{}, error) {
		return struct{}{}, w.WatchTests(ctx, func() { a.emit("tests:changed") })
	})
	return err
}

// TestRun is the answer to RunTests.
type TestRun struct {
	Pending   []workspace.Pending `json:"pending"`
	Rows      []suite.Result      `json:"rows"`
	Summary   suite.Summary       `json:"summary"`
	Cancelled bool                `json:"cancelled"`
}

// RunTests runs the saved tests with these ids, or all.
func (a *App) RunTests(id string, tests []string) (TestRun, error) {
	f, err := collect(a, id, func(_ context.Context, w *workspace.Workspace) (workspace.Job[suite.Result, suite.Summary], error) {
		return w.Tests(tests...)
	}, nil)
	if f.summary.Coverage == nil {
		f.summary.Coverage = []suite.Coverage{}
	}
	return TestRun{f.pending, f.rows, f.summary, f.cancelled}, err
}

// Captured is the answer to CaptureTest.
type Captured struct {
	Pending  []workspace.Pending `json:"pending"`
	Proposal *suite.Proposal     `json:"proposal,omitempty"`
}

// CaptureTest fires an event once, to propose a test of it.
func (a *App) CaptureTest(id string, req workspace.CaptureRequest) (Captured, error) {
	f, err := collect(a, id, func(ctx context.Context, w *workspace.Workspace) (workspace.Job[suite.Answer, suite.Proposal], error) {
		return w.Capture(ctx, req)
	}, nil)
	if err != nil || len(f.pending) > 0 {
		return Captured{Pending: f.pending}, err
	}
	return Captured{f.pending, &f.summary}, nil
}

// PreviewSaveTest plans saving a proposed test.
func (a *App) PreviewSaveTest(p suite.Proposal) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.SaveTest(p) })
}
