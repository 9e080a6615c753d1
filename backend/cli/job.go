package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"hookbench/backend/phrase"
	"hookbench/backend/workspace"
)

// jobFlags are those of every command that runs hooks many times.
type jobFlags struct{ trust, json, count bool }

func (f *jobFlags) declare(cmd *cobra.Command) {
	trustFlag(cmd, &f.trust)
	jsonFlag(cmd, &f.json)
	cmd.Flags().BoolVar(&f.count, "count", false, "say how many runs this would make, and make none")
}

// A jobView shows the rows of a job as they come, and then its summary.
type jobView[Row, Summary any] struct {
	list    string          // the JSON key of the rows
	shows   func(Row) bool  // nil for all
	also    func(Row) error // gets each row, in both forms of output
	row     func(Row)
	summary func(Summary)
	ok      func(Summary) bool // false makes the exit status 1; nil for never
}

// runJob gets the job approved, says how many runs it will make, and runs it.
func runJob[Row, Summary any](ctx context.Context, e *env, w *workspace.Workspace, job workspace.Job[Row, Summary], flags jobFlags, view jobView[Row, Summary]) error {
	forecast, err := approveJob(e, w, job, flags.trust || flags.count)
	if err != nil {
		return err
	}
	if flags.count {
		return printForecast(e.out, w, forecast, flags.json)
	}
	meter := startMeter(e, forecast, flags.json)
	stream := &jsonStream{out: e.out, key: view.list}

	ctx, stop := interruptible(ctx)
	defer stop()
	summary, err := job.Run(ctx, flags.trust, func(row Row) (err error) {
		defer meter.step()
		if view.also != nil {
			err = view.also(row)
		}
		switch {
		case err != nil, view.shows != nil && !view.shows(row):
		case flags.json:
			meter.clear()
			err = stream.add(row)
		default:
			meter.clear()
			view.row(row)
		}
		return err
	})
	meter.clear()
	switch {
	case err != nil:
	case flags.json:
		err = stream.end(summary)
	default:
		view.summary(summary)
	}
	if err == nil && view.ok != nil && !view.ok(summary) {
		return errFindings
	}
	return err
}

// approveJob asks as often as that is needed: a script may change while the user reads the question.
func approveJob[Row, Summary any](e *env, w *workspace.Workspace, job workspace.Job[Row, Summary], unasked bool) (workspace.Forecast, error) {
	for {
		forecast, err := job.Forecast()
		if err != nil || unasked || len(forecast.Pending) == 0 {
			return forecast, err
		}
		if err := e.askApproval(w, forecast.Pending); err != nil {
			return forecast, err
		}
	}
}

func printForecast(p *printer, w *workspace.Workspace, f workspace.Forecast, asJSON bool) error {
	if f.Pending = masked(w, f.Pending); asJSON {
		return p.json(f)
	}
	p.linef(plain, "This would make %s.", phrase.Count(f.Runs, "hook run"))
	return nil
}

// A meter keeps a line of progress below the output, on a terminal.
type meter struct {
	out, errOut *printer
	done, total int
	drawn       time.Time // zero while the line is not on screen
}

// startMeter announces the runs. Programs that ask for JSON have --count for that.
func startMeter(e *env, f workspace.Forecast, asJSON bool) *meter {
	m := &meter{out: e.out, errOut: e.errOut, done: -1, total: f.Rows}
	if f.Runs > 0 && (!asJSON || e.errOut.terminal) {
		e.errOut.linef(dim, "Making %s, for real, in the working tree.", phrase.Count(f.Runs, "hook run"))
	}
	m.step()
	return m
}

// step counts a row. A failed write stays in its printer, until the command ends.
func (m *meter) step() {
	m.done++
	_ = m.out.Flush()
	if m.errOut.terminal && time.Since(m.drawn) > 100*time.Millisecond {
		fmt.Fprintf(m.errOut, "\r%d of %d (Ctrl-C cancels)", m.done, m.total)
		m.drawn = time.Now()
	}
	_ = m.errOut.Flush()
}

func (m *meter) clear() {
	if !m.drawn.IsZero() {
		fmt.Fprint(m.errOut, "\r\x1b[K")
		_ = m.errOut.Flush()
		m.drawn = time.Time{}
	}
}

// A jsonStream prints one object without holding it: a list of rows, and then their summary.
type jsonStream struct {
	out  *printer
	key  string
	rows int
}

func (s *jsonStream) add(row any) error {
	if s.rows++; s.rows == 1 {
		fmt.Fprintf(s.out, "{%q: [\n ", s.key)
	} else {
		fmt.Fprint(s.out, ",")
	}
	return s.out.jsonLine(row)
}

func (s *jsonStream) end(summary any) error {
	if s.rows == 0 {
		fmt.Fprintf(s.out, "{%q: [", s.key)
	}
	fmt.Fprint(s.out, `], "summary": `)
	err := s.out.json(summary)
	fmt.Fprintln(s.out, "}")
	return err
}
