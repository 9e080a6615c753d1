package history

import (
	"cmp"
	"context"
	"database/sql"
	"maps"
	"math"
	"slices"
	"time"

	"hookbench/backend/hook"
	"hookbench/backend/record"
)

// maxPeriods is how many periods the activity is split into, at most.
const maxPeriods = 60

// An Owner is the hook that the runs of a facet count for.
type Owner struct {
	Key string
	// Timeout stands in for the duration of a killed run, which nothing lived to measure.
	// Without it, such a run is counted but not timed.
	Timeout time.Duration
}

// Statistics sum up a stretch of the history.
type Statistics struct {
	Events, Runs int
	Hooks        []HookStatistics // slowest first
	Calls        Latency          // what the traced hooks together add to one tool call
	Period       time.Duration
	Activity     []Activity // one for each Period from the first record to the last
}

// HookStatistics sum up the runs of one Owner.
type HookStatistics struct {
	Key                              string
	Facet                            Facet // of one of the runs
	Runs, Blocks, Failures, Timeouts int   // a timeout is a failure too
	Latency                          Latency
}

// A Latency describes some durations exactly: nothing is sampled or binned.
type Latency struct {
	Count    int     `json:"count"`
	MedianMS float64 `json:"median_ms"`
	P95MS    float64 `json:"p95_ms"`
	MaxMS    float64 `json:"max_ms"`
	TotalMS  float64 `json:"total_ms"`
}

// An Activity counts the records of one period.
type Activity struct {
	StartMS  int64 `json:"start_ms"` // since 1970
	Events   int   `json:"events"`
	Runs     int   `json:"runs"`
	Blocks   int   `json:"blocks"`
	Failures int   `json:"failures"`
}

// Statistics sums up the chosen records of a span.
func (s *Store) Statistics(ctx context.Context, f Filter, span Span, ownerOf func(Facet) Owner) (Statistics, error) {
	t := tally{hooks: map[string]*hookTally{}, calls: map[string]float64{}}
	err := s.readSelection(ctx, f, func(tx *sql.Tx, sel selection) error {
		facets := make(map[int64]*ownedFacet, len(sel.facets))
		for id, facet := range sel.facets {
			facets[id] = &ownedFacet{Facet: facet}
			if facet.Kind == record.KindRun {
				facets[id].owner = ownerOf(facet)
			}
		}
		query, args := sel.inOnePass().within(span, `r.facet, r.time, iif(r.killed_run IS NULL, r.duration_ms, -1.0),
			iif(r.tool_use_id = '', '', r.session_id || ' ' || r.tool_use_id)`)
		var facet, micros int64
		var durationMS float64
		var call string
		return eachRow(ctx, tx, query, args, func(rows *sql.Rows) error {
			err := rows.Scan(&facet, &micros, &durationMS, &call)
			if err == nil {
				t.add(facets[facet], micros/1000, durationMS, call)
			}
			return err
		})
	})
	return t.sum(), err
}

type ownedFacet struct {
	Facet
	owner Owner
}

type tally struct {
	hooks   map[string]*hookTally
	calls   map[string]float64
	moments []moment
}

type hookTally struct {
	HookStatistics
	durations []float64
}

type moment struct {
	ms    int64
	facet *Facet
}

// add takes a negative duration for an unknown one.
func (t *tally) add(f *ownedFacet, ms int64, durationMS float64, call string) {
	t.moments = append(t.moments, moment{ms, &f.Facet})
	if f.Kind != record.KindRun {
		return
	}
	h := t.hooks[f.owner.Key]
	if h == nil {
		h = &hookTally{HookStatistics: HookStatistics{Key: f.owner.Key, Facet: f.Facet}}
		t.hooks[f.owner.Key] = h
	}
	h.Runs++
	switch f.Outcome { // the others are runs and no more
	case hook.Block:
		h.Blocks++
	case hook.Error:
		h.Failures++
	case hook.Timeout:
		h.Failures++
		h.Timeouts++
	}
	if durationMS < 0 {
		if f.owner.Timeout == 0 {
			return
		}
		durationMS = float64(f.owner.Timeout.Milliseconds())
	}
	h.durations = append(h.durations, durationMS)
	if call != "" {
		t.calls[call] += durationMS
	}
}

func (t *tally) sum() Statistics {
	st := Statistics{Calls: latencyOf(slices.Collect(maps.Values(t.calls)))}
	for _, h := range t.hooks {
		h.Latency = latencyOf(h.durations)
		st.Hooks = append(st.Hooks, h.HookStatistics)
		st.Runs += h.Runs
	}
	slices.SortFunc(st.Hooks, func(a, b HookStatistics) int {
		return cmp.Or(cmp.Compare(b.Latency.P95MS, a.Latency.P95MS), cmp.Compare(a.Key, b.Key))
	})
	st.Events = len(t.moments) - st.Runs
	st.Period, st.Activity = activityOf(t.moments)
	return st
}

// latencyOf sorts durations. The 95th percentile is the nearest rank, so it is a real run's.
func latencyOf(durations []float64) Latency {
	n := len(durations)
	if n == 0 {
		return Latency{}
	}
	slices.Sort(durations)
	var total float64
	for _, ms := range durations {
		total += ms
	}
	toMicros := func(ms float64) float64 { return math.Round(ms*1000) / 1000 }
	return Latency{
		Count:    n,
		MedianMS: toMicros((durations[(n-1)/2] + durations[n/2]) / 2),
		P95MS:    toMicros(durations[(95*n+99)/100-1]),
		MaxMS:    toMicros(durations[n-1]),
		TotalMS:  toMicros(total),
	}
}

func activityOf(moments []moment) (time.Duration, []Activity) {
	if len(moments) == 0 {
		return 0, []Activity{}
	}
	byTime := func(a, b moment) int { return cmp.Compare(a.ms, b.ms) }
	first, last := slices.MinFunc(moments, byTime).ms, slices.MaxFunc(moments, byTime).ms
	step := periodMS(last - first)
	_, zone := time.UnixMilli(first).Zone() // a day starts at the user's midnight
	first -= ((first+int64(zone)*1000)%step + step) % step

	periods := make([]Activity, (last-first)/step+1)
	for i := range periods {
		periods[i].StartMS = first + int64(i)*step
	}
	for _, m := range moments {
		p := &periods[(m.ms-first)/step]
		if m.facet.Kind == record.KindEvent {
			p.Events++
			continue
		}
		p.Runs++
		switch m.facet.Outcome { // the others are runs and no more
		case hook.Block:
			p.Blocks++
		case hook.Error, hook.Timeout:
			p.Failures++
		}
	}
	return time.Duration(step) * time.Millisecond, periods
}

// periodMS returns the shortest round period that covers a stretch in maxPeriods.
func periodMS(stretchMS int64) int64 {
	const second, minute, hour, day = 1000, 60_000, 3_600_000, 86_400_000
	least := stretchMS/(maxPeriods-1) + 1
	for _, step := range []int64{second, 5 * second, 15 * second, minute, 5 * minute, 15 * minute, hour, 3 * hour, 6 * hour} {
		if step >= least {
			return step
		}
	}
	return (least + day - 1) / day * day
}
