package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

func testCommand(e *env) *cobra.Command {
	var (
		flags     jobFlags
		junitFile string
		quiet     bool
	)
	cmd := &cobra.Command{
		Use:   "test [NAME...]",
		Short: "Run the saved tests",
		Long: `Run the saved tests in .devin/hook-tests: all, or those that NAME chooses by file or by a part of their name.

They run the project's shared hooks, without user-level and local ones, and so mean the same on every
machine. The exit status is 1 when a test fails or cannot be read, and when there is none.`,
		Example: `  hookctl test
  hookctl test "force push"
  hookctl test --trust --junit hook-tests.xml`,
		ValidArgsFunction: e.completeTest,
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			job, err := w.Tests(args...)
			if err != nil {
				return err
			}
			view := testView(e.out, w, quiet)
			if junitFile == "" || flags.count {
				return runJob(cmd.Context(), e, w, job, flags, view)
			}

			junit, err := suite.NewJUnit()
			if err != nil {
				return err
			}
			defer junit.Close()
			view.also = junit.Add
			outcome := runJob(cmd.Context(), e, w, job, flags, view)
			if outcome != nil && !errors.Is(outcome, errFindings) {
				return outcome
			}
			return cmp.Or(writeJUnit(junit, junitFile), outcome)
		},
	}
	flags.declare(cmd)
	cmd.Flags().StringVar(&junitFile, "junit", "", "also write a JUnit report to this `file`")
	cmd.Flags().BoolVarP(&quiet, "quiet", "q", false, "show only the tests that fail")
	return cmd
}

func testView(p *printer, w *workspace.Workspace, quiet bool) jobView[suite.Result, suite.Summary] {
	file := ""
	return jobView[suite.Result, suite.Summary]{
		list:  "tests",
		shows: func(r suite.Result) bool { return !quiet || !r.Passed },
		row: func(r suite.Result) {
			if r.File != file {
				file = r.File
				p.linef(bold, "%s", w.Snapshot().Short(file))
			}
			printResult(p, r, w.Snapshot().Short(file))
		},
		summary: func(s suite.Summary) { printTestSummary(p, s) },
		ok:      func(s suite.Summary) bool { return s.OK },
	}
}

func printResult(p *printer, r suite.Result, file string) {
	const indent = "        "
	if r.Passed {
		remark := cell{dim, ""}
		if len(r.Hooks) == 0 {
			remark = cell{yellow, "  (no hook ran)"}
		}
		p.line(cell{green, "  pass  "}, cell{plain, oneLine(r.Name, 200)}, remark)
		return
	}
	p.line(cell{red, "  FAIL  "}, cell{plain, oneLine(r.Name, 200)}, cell{dim, fmt.Sprintf("  %s:%d", file, r.Line)})
	for _, fault := range r.Faults() {
		p.linef(red, "%s%s", indent, hanging(fault, indent+"  "))
	}
	for _, clue := range r.Clues() {
		p.linef(dim, "%s%s", indent, hanging(clue, indent+"  "))
	}
}

func printTestSummary(p *printer, s suite.Summary) {
	if s.Passed+s.Failed == 0 {
		p.linef(red, "There is no test in %s, which counts as a failure. Make one with hookctl save-test or hookctl sweep --save.", suite.Dir)
		return
	}
	verdict := green
	if !s.OK {
		verdict = red
	}
	p.line()
	p.line(cell{verdict, fmt.Sprintf("%d passed, %d failed", s.Passed, s.Failed)}, cell{dim, " (as Devin " + s.DevinVersion + ")"})
}

func writeJUnit(junit *suite.JUnit, path string) error {
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err != nil {
		return fmt.Errorf("write the JUnit report: %w", err)
	}
	file, err := os.Create(path)
	if err == nil {
		err = errors.Join(junit.Write(file), file.Close())
	}
	if err != nil {
		return fmt.Errorf("write the JUnit report: %w", err)
	}
	return nil
}

// completeTest completes with the ids of the saved tests.
func (e *env) completeTest(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return e.complete(func(w *workspace.Workspace, offer func(value, about string)) {
		list, _ := w.SavedTests() // without them, nothing is offered
		for _, t := range list.Tests {
			offer(t.ID, t.Name)
		}
	})
}
