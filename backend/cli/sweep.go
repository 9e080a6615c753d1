package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/phrase"
	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

// sweepFlags say where the rows of a sweep come from.
type sweepFlags struct {
	request                       workspace.SweepRequest
	unmarked, mustBlock, mustPass []string // files
}

func sweepCommand(e *env) *cobra.Command {
	var (
		flags         jobFlags
		rows          sweepFlags
		save          string
		lists, dryRun bool
	)
	cmd := &cobra.Command{
		Use:   "sweep ID [ROW...]",
		Short: "Try many commands, paths or prompts on one hook",
		Long: `Try many commands, paths or prompts on one hook, and print its verdict on each.

The rows reach the hook as data on stdin, and are never run. A file holds one row a line; "-" is stdin.
The exit status is 1 when a marked row gets the wrong verdict, or the hook fails on any row.`,
		Example: `  hookctl sweep --lists
  hookctl sweep 3fa9c1d2 'git push -f' 'git status'
  hookctl sweep 3fa9c1d2 --list force-pushes --list harmless-commands
  hookctl sweep 3fa9c1d2 --must-block bad.txt --must-pass good.txt --save push-guard`,
		ValidArgsFunction: e.completeHookID,
		RunE: func(cmd *cobra.Command, args []string) error {
			if lists {
				return printLists(e.out, flags.json)
			}
			if len(args) == 0 {
				return &usageError{cmd, errors.New("name the hook to sweep by its id")}
			}
			req, err := rows.read(args[0], args[1:])
			if err != nil {
				return err
			}
			if save != "" {
				return e.write(writeFlags{dryRun, flags.json}, func(w *workspace.Workspace) (edit.Intent, error) { return w.SaveSweep(req, save) })
			}
			if dryRun {
				return &usageError{cmd, errors.New("--dry-run goes with --save; --count says what a sweep would run")}
			}
			w, err := e.open()
			if err != nil {
				return err
			}
			job, err := w.Sweep(req)
			if err != nil {
				return err
			}
			return runJob(cmd.Context(), e, w, job, flags, sweepView(e.out))
		},
	}
	flags.declare(cmd)
	rows.declare(cmd)
	cmd.Flags().BoolVar(&lists, "lists", false, "show the shipped lists")
	cmd.Flags().StringVar(&save, "save", "", "run nothing, but save the marked rows as tests in a file of this `name`")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "with --save, print the diff and write nothing")
	return cmd
}

func (f *sweepFlags) declare(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.request.Lists, "list", nil, "add the shipped list of this `name`")
	cmd.Flags().StringArrayVar(&f.unmarked, "rows", nil, "add the rows of this `file`")
	cmd.Flags().StringArrayVar(&f.mustBlock, "must-block", nil, "add the rows of this `file`, which the hook must block")
	cmd.Flags().StringArrayVar(&f.mustPass, "must-pass", nil, "add the rows of this `file`, which the hook must not block")
	carrierFlags(cmd, &f.request.Carrier)
	_ = cmd.RegisterFlagCompletionFunc("list", completeList) // fails only for a flag that does not exist
}

func carrierFlags(cmd *cobra.Command, c *suite.Carrier) {
	cmd.Flags().StringVar((*string)(&c.Kind), "kind", "", "whether rows are commands, paths or prompts (default: what the hook matches)")
	cmd.Flags().StringVar(&c.Tool, "tool", "", "the `tool` that carries a row, such as read (default: the first that the hook matches)")
}

func completeList(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var offers []cobra.Completion
	for _, list := range suite.Lists() {
		offers = append(offers, cobra.CompletionWithDesc(list.Name, list.Title))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}

func (f *sweepFlags) read(id string, given []string) (workspace.SweepRequest, error) {
	req := f.request
	req.HookID = id
	for _, text := range given {
		req.Rows = append(req.Rows, suite.Row{Text: text})
	}
	for _, marked := range []struct {
		must  suite.Must
		files []string
	}{{suite.Unmarked, f.unmarked}, {suite.MustBlock, f.mustBlock}, {suite.MustPass, f.mustPass}} {
		for _, file := range marked.files {
			text, err := readEvent(file)
			if err != nil {
				return req, err
			}
			rows, err := suite.ParseRows(text, marked.must)
			if err != nil {
				return req, fmt.Errorf("%s: %w", file, err)
			}
			req.Rows = append(req.Rows, rows...)
		}
	}
	return req, nil
}

func sweepView(p *printer) jobView[suite.SweepRow, suite.SweepSummary] {
	return jobView[suite.SweepRow, suite.SweepSummary]{
		list: "rows",
		row: func(r suite.SweepRow) {
			mark := cell{dim, ""}
			if r.Wrong {
				mark = cell{red, "  WRONG: must " + strings.ReplaceAll(string(r.Must), "-", " ")}
			}
			p.line(verdictCell(r.Answer), cell{plain, strings.ReplaceAll(r.Text, "\n", " ⏎ ")}, mark)
			printFailure(p, r.Answer)
		},
		summary: func(s suite.SweepSummary) {
			verdict := cell{green, "No marked row is wrong."}
			if s.Wrong > 0 {
				verdict = cell{red, "Wrong: " + phrase.Count(s.Wrong, "row") + "."}
			}
			p.line()
			p.line(cell{bold, fmt.Sprintf("%d blocked, %d approved, %d allowed, %d failed. ", s.Blocked, s.Approved, s.Allowed, s.Failed)}, verdict)
		},
		ok: func(s suite.SweepSummary) bool { return s.Wrong+s.Failed == 0 },
	}
}

// verdictCell gives the verdict as a column, since rows are printed before all are known.
func verdictCell(a suite.Answer) cell {
	styles := map[hook.Outcome]style{hook.Block: yellow, hook.Approve: green}
	if a.Failure != "" {
		return cell{red, fmt.Sprintf("%-9s", a.Verdict+"!")}
	}
	return cell{styles[a.Verdict], fmt.Sprintf("%-9s", a.Verdict)}
}

// printFailure says below a row why its verdict was no decision.
func printFailure(p *printer, a suite.Answer) {
	for _, run := range a.Hooks {
		if run.Failure != "" {
			why := strings.TrimSpace(run.Stderr)
			if why == "" && len(run.Notes) > 0 {
				why = run.Notes[0].Message
			}
			p.linef(dim, "         the hook %s: %s", run.Failure.Words(), oneLine(why, 160))
		}
	}
}

func printLists(p *printer, asJSON bool) error {
	if asJSON {
		return p.json(map[string]any{"lists": suite.Lists()})
	}
	var rows [][]cell
	for _, l := range suite.Lists() {
		rows = append(rows, []cell{{cyan, l.Name}, {plain, fmt.Sprintf("%d %s", len(l.Rows), l.Kind)}, {plain, "must " + string(l.Must)}, {dim, l.Title}})
	}
	p.table("", rows)
	p.linef(dim, "\nThe marks are model-labelled: a starting point, which your own policy may overrule.")
	return nil
}
