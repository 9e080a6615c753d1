package suite

import (
	"context"
	"slices"

	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Bench plans tests and trials on the hooks of one snapshot.
type Bench struct {
	Runner   *runner.Runner
	Snapshot *source.Snapshot
}

// A Plan says what a job will run, before anything has.
type Plan struct {
	Rows  int            // how many results it will give
	Runs  int            // how often it will start a hook
	Hooks []*source.Hook // the only hooks that it may start; its caller gets them approved
}

// A Job is a planned piece of work that gives rows, and a summary of them.
type Job[Row, Summary any] struct {
	Plan
	// Run hands each row to emit as it comes. It stops when ctx ends or emit
	// fails, and then returns the summary so far along with the error.
	Run func(ctx context.Context, emit func(Row) error) (Summary, error)
}

// add counts one run of each of the hooks.
func (p *Plan) add(hooks ...*source.Hook) {
	p.Runs += len(hooks)
	for _, h := range hooks {
		if !p.covers(h) {
			p.Hooks = append(p.Hooks, h)
		}
	}
}

func (p *Plan) covers(h *source.Hook) bool {
	return slices.ContainsFunc(p.Hooks, func(planned *source.Hook) bool {
		return planned == h || planned.ID == h.ID && planned.Command == h.Command
	})
}
