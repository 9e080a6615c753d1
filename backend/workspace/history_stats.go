package workspace

import (
	"context"

	"hookbench/backend/history"
	"hookbench/backend/source"
)

// Statistics sum up the records that a query chooses.
type Statistics struct {
	Events    int                `json:"events"`
	Runs      int                `json:"runs"`
	Hooks     []HookStatistics   `json:"hooks"`      // slowest first, by the 95th percentile
	ToolCalls history.Latency    `json:"tool_calls"` // what the traced hooks together add to one call
	PeriodMS  int64              `json:"period_ms"`
	Activity  []history.Activity `json:"activity"`
	Partial   bool               `json:"partial"` // older records were left out
}

// HookStatistics sum up the traced runs of one hook. A killed run counts as long as the hook's timeout.
type HookStatistics struct {
	ID       string        `json:"id"` // empty, as are Source and Status, when no hook has this command now
	Source   string        `json:"source"`
	Status   source.Status `json:"status"`
	Event    string        `json:"event"`
	Matcher  string        `json:"matcher"`
	Command  string        `json:"command"`
	Runs     int           `json:"runs"`
	Blocks   int           `json:"blocks"`
	Failures int           `json:"failures"` // errors and timeouts
	Timeouts int           `json:"timeouts"`
	MedianMS float64       `json:"median_ms"`
	P95MS    float64       `json:"p95_ms"`
	MaxMS    float64       `json:"max_ms"`
	TotalMS  float64       `json:"total_ms"`
}

// Statistics sums up the chosen records. Unless reach is 0, it looks only so many records
// back from the newest of them, which bounds its time and memory.
func (w *Workspace) Statistics(ctx context.Context, q RecordQuery, reach int64) (Statistics, error) {
	f, owners, err := w.choose(ctx, q)
	if err != nil {
		return Statistics{}, err
	}
	span, partial, err := w.recentSpan(ctx, f, reach)
	if err != nil {
		return Statistics{}, err
	}
	sum, err := w.history.Statistics(ctx, f, span, func(facet history.Facet) history.Owner {
		if h := owners.of(facet); h != nil {
			return history.Owner{Key: h.ID, Timeout: h.Deadline()}
		}
		return history.Owner{Key: facet.Event + " " + facet.CommandKey}
	})
	st := Statistics{
		Events: sum.Events, Runs: sum.Runs, Hooks: make([]HookStatistics, len(sum.Hooks)), ToolCalls: sum.Calls,
		PeriodMS: sum.Period.Milliseconds(), Activity: sum.Activity, Partial: partial,
	}
	for i, runs := range sum.Hooks {
		row := HookStatistics{
			Event: runs.Facet.Event, Command: runs.Facet.Command,
			Runs: runs.Runs, Blocks: runs.Blocks, Failures: runs.Failures, Timeouts: runs.Timeouts,
			MedianMS: runs.Latency.MedianMS, P95MS: runs.Latency.P95MS, MaxMS: runs.Latency.MaxMS, TotalMS: runs.Latency.TotalMS,
		}
		if h := owners.of(runs.Facet); h != nil {
			row.ID, row.Source, row.Status, row.Matcher = h.ID, h.File.Path, h.Status, h.Matcher.String()
		}
		st.Hooks[i] = row
	}
	return st, err
}

func (w *Workspace) recentSpan(ctx context.Context, f history.Filter, reach int64) (span history.Span, partial bool, err error) {
	if reach == 0 {
		return span, false, nil
	}
	newest, err := w.history.Page(ctx, f, history.Span{Limit: 1})
	if err != nil || len(newest) == 0 || newest[0].Seq <= reach {
		return span, false, err
	}
	span.After = newest[0].Seq - reach
	older, err := w.history.Page(ctx, f, history.Span{Before: span.After + 1, Limit: 1})
	return span, len(older) > 0, err
}
