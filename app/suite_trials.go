package app

import (
	"context"

	"hookbench/backend/edit"
	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

// TrialChoices says what a hook can be swept, shaken and backtested with.
func (a *App) TrialChoices(hookID string) (workspace.TrialChoices, error) {
	return call(a, func(w *workspace.Workspace) (workspace.TrialChoices, error) { return w.TrialChoices(hookID) })
}

// SweepRun is the answer to Sweep.
type SweepRun struct {
	Pending   []workspace.Pending `json:"pending"`
	Rows      []suite.SweepRow    `json:"rows"`
	Summary   suite.SweepSummary  `json:"summary"`
	Cancelled bool                `json:"cancelled"`
}

// Sweep tries many rows on one hook.
func (a *App) Sweep(id string, req workspace.SweepRequest) (SweepRun, error) {
	f, err := collect(a, id, func(_ context.Context, w *workspace.Workspace) (workspace.Job[suite.SweepRow, suite.SweepSummary], error) {
		return w.Sweep(req)
	}, nil)
	return SweepRun{f.pending, f.rows, f.summary, f.cancelled}, err
}

// PreviewSaveSweep plans saving the marked rows of a sweep as tests.
func (a *App) PreviewSaveSweep(req workspace.SweepRequest) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.SaveSweep(req, "") })
}

func planShake(req workspace.ShakeRequest) planner[suite.ShakeRow, suite.ShakeSummary] {
	return func(_ context.Context, w *workspace.Workspace) (workspace.Job[suite.ShakeRow, suite.ShakeSummary], error) {
		return w.Shake(req)
	}
}

// ForecastShake says how many runs Shake would make.
func (a *App) ForecastShake(req workspace.ShakeRequest) (workspace.Forecast, error) {
	return forecast(a, planShake(req))
}

// ShakeRun is the answer to Shake.
type ShakeRun struct {
	Pending   []workspace.Pending `json:"pending"`
	Rows      []suite.ShakeRow    `json:"rows"`
	Summary   suite.ShakeSummary  `json:"summary"`
	Cancelled bool                `json:"cancelled"`
}

// Shake reruns a guard's blocking case under each condition.
func (a *App) Shake(id string, req workspace.ShakeRequest) (ShakeRun, error) {
	f, err := collect(a, id, planShake(req), nil)
	return ShakeRun{f.pending, f.rows, f.summary, f.cancelled}, err
}

func planBacktest(req workspace.BacktestRequest) planner[suite.BacktestRow, suite.BacktestSummary] {
	return func(ctx context.Context, w *workspace.Workspace) (workspace.Job[suite.BacktestRow, suite.BacktestSummary], error) {
		return w.Backtest(ctx, req)
	}
}

// ForecastBacktest says how many events Backtest would replay, in how many runs.
func (a *App) ForecastBacktest(req workspace.BacktestRequest) (workspace.Forecast, error) {
	return forecast(a, planBacktest(req))
}

// BacktestRun is the answer to Backtest.
type BacktestRun struct {
	Pending   []workspace.Pending   `json:"pending"`
	Rows      []suite.BacktestRow   `json:"rows"` // those whose verdict changes, or on which the hook fails
	Summary   suite.BacktestSummary `json:"summary"`
	Cancelled bool                  `json:"cancelled"`
}

// Backtest replays the recorded events at a hook or a draft.
func (a *App) Backtest(id string, req workspace.BacktestRequest) (BacktestRun, error) {
	f, err := collect(a, id, planBacktest(req), suite.BacktestRow.Notable)
	return BacktestRun{f.pending, f.rows, f.summary, f.cancelled}, err
}
