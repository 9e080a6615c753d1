package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/lint"
	"hookbench/backend/phrase"
	"hookbench/backend/workspace"
)

type checkFlags struct {
	writeFlags
	fix, asSARIF bool
	failOn       string
}

// A checkReport is what check prints with --json.
type checkReport struct {
	workspace.Diagnosis
	Fixed *changeReport `json:"fixed,omitempty"` // with --fix
}

func checkCommand(e *env) *cobra.Command {
	var f checkFlags
	severities := []string{string(lint.Error), string(lint.Warning), string(lint.Hint)}
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Find out why hooks do nothing, and fix them",
		Long: `Find out why hooks do nothing, and fix them. No hook is run.

An error means that something certainly does not work. --fix makes the safe fixes,
as one change that hookctl undo takes back, and reports what is left.`,
		Example: `  hookctl check
  hookctl check --fix --dry-run
  hookctl check --fail-on warning --devin-version 3000.11.3
  hookctl check --sarif > hooks.sarif`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch {
			case !slices.Contains(severities, f.failOn):
				return &usageError{cmd, fmt.Errorf("--fail-on takes error, warning or hint, not %q", f.failOn)}
			case f.dryRun && !f.fix:
				return &usageError{cmd, errors.New("--dry-run shows what --fix would write, so give both")}
			}
			return e.check(f)
		},
	}
	f.register(cmd)
	cmd.Flags().BoolVar(&f.fix, "fix", false, "make the safe fixes first")
	cmd.Flags().BoolVar(&f.asSARIF, "sarif", false, "print SARIF 2.1.0, for code scanning")
	cmd.Flags().StringVar(&f.failOn, "fail-on", string(lint.Error), "exit 1 from this `severity` up: error, warning or hint")
	cmd.MarkFlagsMutuallyExclusive("json", "sarif")
	cmd.MarkFlagsMutuallyExclusive("dry-run", "sarif")
	_ = cmd.RegisterFlagCompletionFunc("fail-on", cobra.FixedCompletions(severities, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return cmd
}

func (e *env) check(f checkFlags) error {
	w, err := e.open()
	if err != nil {
		return err
	}
	var report checkReport
	if f.fix {
		change, err := w.Change(f.dryRun, func() (edit.Intent, error) { return w.FixAll(), nil })
		if err != nil {
			return err
		}
		report.Fixed = &changeReport{change, f.dryRun}
	}
	if f.dryRun {
		report.Diagnosis, err = w.DiagnoseAfter(w.FixAll())
	} else {
		report.Diagnosis = w.Diagnose()
	}

	switch {
	case err != nil:
	case f.asJSON:
		err = e.out.json(report)
	case f.asSARIF:
		err = e.out.json(sarif(w.Snapshot().Root, report.Problems))
	default:
		e.printCheck(w, report)
	}
	if err == nil && slices.ContainsFunc(report.Problems, func(p workspace.Problem) bool { return p.Severity.AtLeast(lint.Severity(f.failOn)) }) {
		return errFindings
	}
	return err
}

func (e *env) printCheck(w *workspace.Workspace, report checkReport) {
	p := e.out
	if fixed := report.Fixed; fixed != nil {
		change := fixed.Preview
		change.IDs = nil // a mended hook is no new hook to announce
		e.printChange(w, change, fixed.DryRun)
		if fixed.DryRun {
			p = e.errOut
			p.linef(plain, "After these fixes:")
		}
		p.line()
	}
	for _, problem := range report.Problems {
		printProblem(p, problem)
	}

	s := w.Snapshot()
	summary := "No problems"
	if len(report.Problems) > 0 {
		summary = phrase.Count(report.Errors, "error") + ", " + phrase.Count(report.Warnings, "warning") + " and " + phrase.Count(report.Hints, "hint")
	}
	summary += fmt.Sprintf(" in %s, for Devin %s", phrase.Count(len(s.Hooks), "hook"), s.Version)
	if n := len(report.Silenced); n > 0 {
		summary += fmt.Sprintf(" (%d silenced)", n)
	}
	p.linef(bold, "%s.", summary)
	if report.Fixable > 0 {
		p.linef(plain, "hookctl check --fix mends %d of them.", report.Fixable)
	}
	if len(report.Problems) > 0 {
		p.linef(dim, "hookctl rules NAME explains a rule.")
	}
}

func printProblem(p *printer, problem workspace.Problem) {
	colour := severityStyle(problem.Severity)
	p.line(
		cell{bold, fmt.Sprintf("%s:%d:%d: ", problem.Name, problem.Line, problem.Column)},
		cell{colour, string(problem.Severity) + ": "},
		cell{plain, oneLine(problem.Message, 400)},
		cell{dim, " [" + problem.Rule + "]"},
	)
	number := strconv.Itoa(problem.Line)
	margin := "  " + strings.Repeat(" ", len(number))
	if x := problem.Excerpt; x != (lint.Excerpt{}) {
		before, marked := strings.ReplaceAll(x.Before, "\t", " "), strings.ReplaceAll(x.Marked, "\t", " ")
		p.line(cell{dim, "  " + number + " | "}, cell{plain, before + marked + x.After})
		p.line(cell{dim, margin + " | " + strings.Repeat(" ", displayWidth(before))}, cell{colour, strings.Repeat("^", max(1, displayWidth(marked)))})
	}
	switch {
	case problem.Fixable:
		p.linef(green, "%s = safe fix: %s", margin, oneLine(problem.Fix, 200))
	case problem.Fix != "":
		p.linef(dim, "%s = suggestion: %s", margin, oneLine(problem.Fix, 200))
	}
	p.line()
}

func severityStyle(s lint.Severity) style {
	return map[lint.Severity]style{lint.Error: red, lint.Warning: yellow, lint.Hint: cyan}[s]
}
