package workspace

import (
	"cmp"
	"context"
	"fmt"

	"hookbench/backend/diff"
	"hookbench/backend/hook"
	"hookbench/backend/source"
	"hookbench/backend/suite"
	"hookbench/backend/watch"
)

// A Job is a run of saved tests or a trial, planned but not started.
type Job[Row, Summary any] struct {
	w     *Workspace
	bench suite.Bench
	job   suite.Job[Row, Summary]
	own   *source.Hook // a draft whose command the user typed, which needs no approval
}

// A Forecast says what a job will do, and what must be approved first.
type Forecast struct {
	Rows    int       `json:"rows"`
	Runs    int       `json:"runs"`
	Pending []Pending `json:"pending"`
}

// Forecast looks at the approvals and the scripts as they are now.
func (j Job[Row, Summary]) Forecast() (Forecast, error) {
	f := Forecast{Rows: j.job.Rows, Runs: j.job.Runs, Pending: []Pending{}}
	for _, h := range j.job.Hooks {
		if h == j.own {
			continue
		}
		// One at a time, since a hook that both agents run may be here in two forms with one id.
		pending, err := j.w.pending(j.bench.Snapshot, j.bench.Runner, []*source.Hook{h})
		if err != nil {
			return Forecast{}, err
		}
		f.Pending = append(f.Pending, pending...)
	}
	return f, nil
}

// Run runs the hooks for real, and hands each row to emit. Unless trusted
// approves them for this call, it refuses to start while any is pending.
func (j Job[Row, Summary]) Run(ctx context.Context, trusted bool, emit func(Row) error) (summary Summary, err error) {
	if !trusted {
		f, err := j.Forecast()
		if err != nil {
			return summary, err
		}
		if len(f.Pending) > 0 {
			return summary, fmt.Errorf("nothing was run: hook %s is not approved as it is now", f.Pending[0].ID)
		}
	}
	return j.job.Run(ctx, emit)
}

func (w *Workspace) bench(s *source.Snapshot) (suite.Bench, error) {
	r, err := w.runner(s)
	return suite.Bench{Runner: r, Snapshot: s}, err
}

// testBench is the bench for saved tests. They mean the same on every machine, so
// neither the installed Devin nor the user's setting decides which one is modelled.
func (w *Workspace) testBench() (suite.Bench, error) {
	s := w.Snapshot()
	if w.versionFlag == "" {
		s = s.Under(cmp.Or(s.Team.DevinVersion, hook.Newest))
	}
	return w.bench(s)
}

// A TestList is a project's saved tests.
type TestList struct {
	Dir   string          `json:"dir"`
	Tests []suite.Listing `json:"tests"`
	// Stamp differs once a test, a hook or a script has changed, which outdates any results.
	Stamp string `json:"stamp"`
}

// SavedTests lists the saved tests, and runs none.
func (w *Workspace) SavedTests() (TestList, error) {
	b, err := w.testBench()
	if err != nil {
		return TestList{}, err
	}
	_, files := b.Folders().Stamp()
	stamp := diff.Sum(files + fingerprint(b.Snapshot, namedScripts(b.Snapshot)))
	return TestList{Dir: b.Folders().Tests(), Tests: b.List(), Stamp: stamp}, nil
}

// SavedEvent returns the event of a saved test, with this machine's paths.
func (w *Workspace) SavedEvent(id string) (string, error) {
	b, err := w.testBench()
	if err != nil {
		return "", err
	}
	event, err := b.Event(id)
	return string(event), err
}

// Tests plans a run of the chosen saved tests, or of all. A choice that matches none is refused.
func (w *Workspace) Tests(chosen ...string) (Job[suite.Result, suite.Summary], error) {
	b, err := w.testBench()
	if err != nil {
		return Job[suite.Result, suite.Summary]{}, err
	}
	job, err := b.Tests(chosen)
	return Job[suite.Result, suite.Summary]{w: w, bench: b, job: job}, err
}

// WatchTests calls changed whenever a file of saved tests does, until ctx ends.
func (w *Workspace) WatchTests(ctx context.Context, changed func()) error {
	b, err := w.testBench()
	if err != nil {
		return err
	}
	_, seen := b.Folders().Stamp()
	paths := func() []string {
		paths, _ := b.Folders().Stamp()
		return paths
	}
	return watch.Files(ctx, paths, func() {
		if _, now := b.Folders().Stamp(); now != seen {
			seen = now
			changed()
		}
	})
}
