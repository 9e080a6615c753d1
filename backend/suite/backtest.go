package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Backtest replays recorded events at a hook, to find those whose verdict it changes.
type Backtest struct {
	// Before is the hook that After would replace. Without one, After is set
	// against having no such hook, which allows everything.
	Before, After *source.Hook
	// Unsaved maps the absolute paths of After's scripts to text that runs in their place.
	Unsaved map[string]string

	History *history.Store
	Records history.Filter // chooses the project
	Limit   int            // how many of the newest events that reach either hook; 0 for all
}

// A BacktestRow is a recorded event with the verdicts before and after.
type BacktestRow struct {
	Seq     int64        `json:"seq"`
	TimeMS  int64        `json:"time_ms"` // since 1970
	Agent   record.Agent `json:"agent"`
	Event   string       `json:"event"`
	Tool    string       `json:"tool"`
	Summary string       `json:"summary"`
	Before  Answer       `json:"before"`
	After   Answer       `json:"after"`
	Changed bool         `json:"changed"`
}

// Backtest plans the backtest, over the events that are recorded now.
func (b Bench) Backtest(ctx context.Context, t Backtest) (Job[BacktestRow, BacktestSummary], error) {
	var job Job[BacktestRow, BacktestSummary]
	if t.Before == nil {
		if err := reachable(t.After); err != nil {
			return job, err
		}
	}
	filter, all, err := t.events(ctx)
	if err != nil {
		return job, err
	}
	all.Span.Limit = t.Limit
	chosen, err := t.History.Measure(ctx, filter, all.Span)
	if err != nil {
		return job, err
	}
	walk := func(ctx context.Context, visit func(replay) error) (leftOut int, err error) {
		err = t.History.Walk(ctx, filter, chosen.Span, func(e history.Entry) error {
			r, intact := t.replayOf(e)
			switch {
			case !intact:
				leftOut++
			case len(r.before.hooks)+len(r.after.hooks) > 0:
				return visit(r)
			}
			return nil
		})
		return leftOut, err
	}

	leftOut, err := walk(ctx, func(r replay) error {
		job.Rows++
		job.add(slices.Concat(r.before.hooks, r.after.hooks)...)
		return nil
	})
	job.Run = func(ctx context.Context, emit func(BacktestRow) error) (BacktestSummary, error) {
		summary := BacktestSummary{LeftOut: leftOut, Older: all.Count - chosen.Count}
		_, err := walk(ctx, func(r replay) error {
			row, err := b.replay(ctx, r, t.Unsaved)
			if err != nil {
				return err
			}
			summary.add(row)
			return emit(row)
		})
		summary.Headline = summary.headline()
		if err != nil {
			summary.Headline = fmt.Sprintf("Stopped after the oldest %d of %d events, of which %d would change.", summary.Replayed, job.Rows, summary.Changed)
		}
		return summary, err
	}
	return job, err
}

// ErrNothingRecorded reports a history without an event for the hook.
var ErrNothingRecorded = errors.New("no recorded event of this project reaches the hook; start recording, work with the agent for a while, and try again")

// events chooses what the observer recorded or, without that, the hook's traced runs.
func (t Backtest) events(ctx context.Context) (history.Filter, history.Extent, error) {
	observed, traced := t.Records, t.Records
	observed.Kind = record.KindEvent
	traced.Kind, traced.CommandKey = record.KindRun, record.CommandKey(cmp.Or(t.Before, t.After).Command)
	for _, filter := range []history.Filter{observed, traced} {
		filter.Where = t.mayReach
		if extent, err := t.History.Measure(ctx, filter, history.Span{}); err != nil || extent.Count > 0 {
			return filter, extent, err
		}
	}
	return history.Filter{}, history.Extent{}, ErrNothingRecorded
}

// mayReach tells from a record's facet alone whether one of the two hooks could run on it.
func (t Backtest) mayReach(f history.Facet) bool {
	event, _ := hook.Lookup(f.Event)
	return slices.ContainsFunc([]*source.Hook{t.Before, t.After}, func(h *source.Hook) bool {
		switch {
		case h == nil || h.Event != f.Event:
			return false
		case f.Agent == record.Claude:
			return h.File.Claude && (event.Subject != hook.SubjectTool || h.Matcher.MatchesInClaude(f.Tool))
		default:
			return event.Subject != hook.SubjectTool || h.Matcher.Matches(f.Tool)
		}
	})
}

// A replay is a recorded event, ready to fire at each of the two hooks.
type replay struct {
	entry         history.Entry
	before, after firing
}

func (t Backtest) replayOf(e history.Entry) (r replay, intact bool) {
	p, err := hook.ParsePayload(e.Payload)
	if err != nil || e.Masked || e.Cut || e.Omitted {
		return replay{}, false
	}
	r = replay{entry: e, before: firing{payload: p}}
	r.after, _ = newFiring([]*source.Hook{t.After}, p, e.Agent == record.Claude)
	if t.Before != nil {
		r.before, _ = newFiring([]*source.Hook{t.Before}, p, e.Agent == record.Claude)
	}
	return r, true
}

func (b Bench) replay(ctx context.Context, r replay, unsaved map[string]string) (BacktestRow, error) {
	before, err := b.fire(ctx, r.before, runner.Options{})
	if err != nil {
		return BacktestRow{}, err
	}
	after, err := b.fire(ctx, r.after, runner.Options{Unsaved: unsaved})
	if err != nil {
		return BacktestRow{}, err
	}
	e := r.entry
	return BacktestRow{
		Seq: e.Seq, TimeMS: e.Time.UnixMilli(), Agent: e.Agent, Event: e.Event, Tool: e.Tool, Summary: e.Summary,
		Before: b.answer(before), After: b.answer(after),
		Changed: before.Outcome != after.Outcome && !before.Incomplete && !after.Incomplete,
	}, nil
}

// Notable reports whether the row is one to show: its verdict changes, or the hook fails on it.
func (r BacktestRow) Notable() bool { return r.Changed || r.After.Failure != "" }
