package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

// A Scenario measures one feature and reports rows of the table.
type Scenario struct {
	Name string
	Run  func(*Bench)
}

// A Bench is what a scenario works with.
type Bench struct {
	// Ctx ends when the user interrupts the run.
	Ctx context.Context
	// Bin is the folder of the built programs.
	Bin string

	scratch string
	rows    []Row
}

// abort carries an error from Must to the end of the scenario.
type abort struct{ err error }

// Must ends the scenario, as a failure, unless err is nil.
func (*Bench) Must(err error) {
	if err != nil {
		panic(abort{err})
	}
}

// TempDir makes a folder that is removed when the scenario ends.
func (b *Bench) TempDir() string {
	dir, err := os.MkdirTemp(b.scratch, "")
	b.Must(err)
	return dir
}

func (b *Bench) run(scenario func(*Bench)) (err error) {
	if b.scratch, err = os.MkdirTemp("", "hookbench-bench-"); err != nil {
		return fmt.Errorf("make a scratch folder: %w", err)
	}
	defer func() {
		err = os.RemoveAll(b.scratch)
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = errors.Join(cause.err, err)
		default:
			panic(cause)
		}
	}()
	scenario(b)
	return nil
}

// A Job is something that can be timed again and again.
type Job interface {
	Time() (time.Duration, error)
}

// Func is a job that runs inside the benchmark's own process.
type Func func() error

// Time calls f.
func (f Func) Time() (time.Duration, error) {
	start := time.Now()
	err := f()
	return time.Since(start), err
}

// SelfTimed is a job that knows best which part of it counts.
type SelfTimed func() (time.Duration, error)

// Time calls f.
func (f SelfTimed) Time() (time.Duration, error) { return f() }

// Quick jobs get many rounds and slow ones few, so that each takes about as long to measure.
const (
	minRounds = 3
	maxRounds = 200
	budget    = 2 * time.Second
)

// Medians gives each job's median time. After a round to warm the caches, the
// jobs take turns, so a change in the machine's load touches all alike.
func (b *Bench) Medians(jobs ...Job) []time.Duration {
	times := make([][]time.Duration, len(jobs))
	round := func(first int) {
		for turn := range jobs {
			b.Must(b.Ctx.Err())
			i := (first + turn) % len(jobs)
			elapsed, err := jobs[i].Time()
			b.Must(err)
			times[i] = append(times[i], elapsed)
		}
	}
	start, n := time.Now(), 1
	if round(0); time.Since(start) < budget {
		clear(times) // cold caches show in a quick job, and hardly in a slow one
		start, n = time.Now(), 0
	}
	for ; n < minRounds || n < maxRounds && time.Since(start) < budget; n++ {
		round(n)
	}
	medians := make([]time.Duration, len(jobs))
	for i := range jobs {
		medians[i] = Percentile(times[i], 50)
	}
	return medians
}

// Percentile gives the least of the values that percent of them do not exceed.
func Percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[max((len(values)*percent+99)/100-1, 0)]
}

// Compare times a job against a reference and reports their ratio.
func (b *Bench) Compare(what string, job Job, against string, reference Job, goal Goal) {
	medians := b.Medians(job, reference)
	b.Report(Row{What: what, Value: Time(medians[0]), Against: against, Reference: Time(medians[1]), Goal: goal})
}

// CompareToFloor times a command against the floor, which gets the same input.
func (b *Bench) CompareToFloor(what string, c Command, goal Goal) {
	b.Compare(what, c, "the floor", c.project.Floor().Stdin(c.stdin), goal)
}

// Within reports a time against a fixed limit, for a wait that people notice.
func (b *Bench) Within(what string, took, limit time.Duration) {
	b.Report(Row{What: what, Value: Time(took), Against: "the limit", Reference: Time(limit), Goal: 1})
}

// Report adds a row to the table.
func (b *Bench) Report(row Row) { b.rows = append(b.rows, row) }
