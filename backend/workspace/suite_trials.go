package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/source"
	"hookbench/backend/suite"
)

// TrialChoices say what a hook can be tried with.
type TrialChoices struct {
	Carriers []suite.Carrier `json:"carriers"`
	// Lists are the shipped ones, each marked as fits this hook.
	Lists []suite.List `json:"lists"`
	// Blocking are the saved tests that expect the hook to block.
	Blocking []suite.Listing `json:"blocking"`
	// Scripts are those of the hook that can be edited as text.
	Scripts []edit.Text `json:"scripts"`
}

// TrialChoices describes the hook with that id for a sweep, a shake or a backtest.
func (w *Workspace) TrialChoices(id string) (TrialChoices, error) {
	b, h, err := w.trialOf(id)
	if err != nil {
		return TrialChoices{}, err
	}
	choices := TrialChoices{Carriers: suite.Carriers(h), Lists: suite.Lists(), Blocking: b.BlockingTests(h), Scripts: []edit.Text{}}
	for i, list := range choices.Lists {
		choices.Lists[i].Must = list.MustFor(h)
	}
	for _, path := range b.Runner.Read(h).Scripts {
		if text, err := edit.ReadText(b.Snapshot, path); err == nil && text.Exists {
			choices.Scripts = append(choices.Scripts, text)
		}
	}
	return choices, nil
}

func (w *Workspace) trialOf(id string) (suite.Bench, *source.Hook, error) {
	b, err := w.bench(w.Snapshot())
	if err != nil {
		return b, nil, err
	}
	h, err := b.Snapshot.Hook(id)
	if err == nil {
		err = refusal(b, h)
	}
	return b, h, err
}

func refusal(b suite.Bench, h *source.Hook) error {
	if why := b.Runner.Refusal(h); why != "" {
		return fmt.Errorf("%s: refused to run hook %s: %s", h.File.Name, h.ID, why)
	}
	return nil
}

// A SweepRequest asks for many rows to be tried on one hook.
type SweepRequest struct {
	HookID  string        `json:"hook_id"`
	Carrier suite.Carrier `json:"carrier"`
	Lists   []string      `json:"lists"` // shipped ones, by name
	Rows    []suite.Row   `json:"rows"`
}

func (w *Workspace) sweep(req SweepRequest) (suite.Bench, suite.Sweep, error) {
	b, h, err := w.trialOf(req.HookID)
	if err != nil {
		return b, suite.Sweep{}, err
	}
	sweep := suite.Sweep{Hook: h, Carrier: req.Carrier, Rows: slices.Clip(req.Rows)}
	for _, name := range req.Lists {
		if err := sweep.AddList(name); err != nil {
			return b, suite.Sweep{}, err
		}
	}
	return b, sweep, nil
}

// Sweep plans a sweep.
func (w *Workspace) Sweep(req SweepRequest) (Job[suite.SweepRow, suite.SweepSummary], error) {
	b, sweep, err := w.sweep(req)
	j := Job[suite.SweepRow, suite.SweepSummary]{w: w, bench: b}
	if err == nil {
		j.job, err = b.Sweep(sweep)
	}
	return j, err
}

// A ShakeRequest asks for a blocking case of one guard to be shaken. Of Event,
// Test and Row the first that is set counts; with none, a saved test is chosen.
type ShakeRequest struct {
	HookID  string        `json:"hook_id"`
	Event   string        `json:"event"` // the payload, as JSON
	Test    string        `json:"test"`  // the id of a saved test
	Row     string        `json:"row"`
	Carrier suite.Carrier `json:"carrier"`
}

// Shake plans a shake.
func (w *Workspace) Shake(req ShakeRequest) (Job[suite.ShakeRow, suite.ShakeSummary], error) {
	b, h, err := w.trialOf(req.HookID)
	j := Job[suite.ShakeRow, suite.ShakeSummary]{w: w, bench: b}
	if _, bad := hook.ParsePayload([]byte(req.Event)); err == nil && req.Event != "" && bad != nil {
		err = &BadEventError{bad}
	}
	if err == nil {
		j.job, err = b.Shake(suite.Shake{Hook: h, Event: req.Event, Test: req.Test, Row: req.Row, Carrier: req.Carrier})
	}
	return j, err
}

// DefaultBacktestLimit is how many of the newest events a backtest replays, unless told.
const DefaultBacktestLimit = 10_000

// A BacktestRequest names a saved hook, a change to one, or a new one. A change
// is set against the saved hook, and the other two against having no such hook.
type BacktestRequest struct {
	HookID  string          `json:"hook_id"`
	Draft   *edit.Draft     `json:"draft,omitempty"`
	File    string          `json:"file"`    // where a new hook would go; empty for the project's own hook file
	Typed   bool            `json:"typed"`   // the user typed the draft's whole command, so it needs no approval
	Scripts []UnsavedScript `json:"scripts"` // an empty Path means the hook's only script
	Limit   int             `json:"limit"`   // 0 for all
}

// Backtest plans a backtest over what this project has recorded until now.
func (w *Workspace) Backtest(ctx context.Context, req BacktestRequest) (Job[suite.BacktestRow, suite.BacktestSummary], error) {
	j := Job[suite.BacktestRow, suite.BacktestSummary]{w: w}
	if req.Limit < 0 {
		return j, errors.New("the limit is a count of events, or 0 for all")
	}
	records, _, err := w.choose(ctx, RecordQuery{})
	if err != nil {
		return j, err
	}
	if j.bench, err = w.bench(w.Snapshot()); err != nil {
		return j, err
	}
	t := suite.Backtest{History: w.history, Records: records, Limit: req.Limit}
	if t.Before, t.After, err = req.hooks(j.bench.Snapshot); err != nil {
		return j, err
	}
	if t.Unsaved, err = standIns(j.bench, t.After, req.Scripts); err != nil {
		return j, err
	}
	if req.Draft != nil && req.Typed {
		j.own = t.After
	}
	if err := refusal(j.bench, t.After); err != nil {
		return j, err
	}
	j.job, err = j.bench.Backtest(ctx, t)
	return j, err
}

func (req BacktestRequest) hooks(s *source.Snapshot) (before, after *source.Hook, err error) {
	if req.HookID == "" {
		req.File = cmp.Or(req.File, ".devin/hooks.v1.json")
	}
	if req.HookID != "" || req.Draft == nil {
		if before, err = s.Hook(req.HookID); err != nil {
			return nil, nil, err
		}
	}
	switch {
	case req.Draft != nil:
		plan, err := DraftRequest{HookID: req.HookID, File: req.File, Draft: *req.Draft}.Intent().Plan(s)
		if err != nil {
			return nil, nil, err
		}
		if len(plan.Made) > 0 {
			return before, plan.Made[0], nil
		}
		after, err = plan.Result.Hook(req.HookID) // its id stays when only its timeout changes
		return before, after, err
	case len(req.Scripts) > 0:
		return before, before, nil
	default:
		return nil, before, nil
	}
}

func standIns(b suite.Bench, h *source.Hook, scripts []UnsavedScript) (map[string]string, error) {
	unsaved := map[string]string{}
	for _, script := range scripts {
		if script.Path == "" {
			named := b.Runner.Read(h).Scripts
			if len(named) != 1 {
				return nil, fmt.Errorf("hook %s names %d scripts, so it is not clear which one to replace", h.ID, len(named))
			}
			script.Path = named[0]
		}
		unsaved[filepath.Clean(script.Path)] = script.Text
	}
	return unsaved, nil
}
