package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/phrase"
	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

func backtestCommand(e *env) *cobra.Command {
	var (
		flags  jobFlags
		to     edit.Draft
		req    workspace.BacktestRequest
		script string
	)
	cmd := &cobra.Command{
		Use:   "backtest [ID]",
		Short: "Replay the recorded events at a hook or a draft, and show those whose verdict would change",
		Long: `Replay this project's recorded events at a hook, and show those whose verdict would change.

With ID and a change (--command, --matcher, --script and so on), the changed hook is set against the saved
one. With ID alone, or a new hook given by its flags, it is set against having no such hook. Nothing is
saved. Events that were masked or cut are left out, and counted.`,
		Example: `  hookctl backtest 3fa9c1d2
  hookctl backtest 3fa9c1d2 --script stricter-guard.sh
  hookctl backtest --event PreToolUse --matcher '^exec$' --command './scripts/guard.sh'`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: e.completeHookID,
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			change := draftChanges(cmd, to)
			switch {
			case len(args) > 0:
				h, err := w.Snapshot().Hook(args[0])
				if err != nil {
					return err
				}
				req.HookID, to = h.ID, edit.DraftOf(h)
			case change == nil:
				return &usageError{cmd, errors.New("name a hook by its id, or describe one with --event and --command")}
			}
			if change != nil {
				change(&to)
				req.Draft, req.Typed = &to, cmd.Flags().Changed(hook.TypeCommand)
			}
			if script != "" {
				text, err := readEvent(script)
				if err != nil {
					return err
				}
				req.Scripts = []workspace.UnsavedScript{{Text: text}}
			}
			job, err := w.Backtest(cmd.Context(), req)
			if err != nil {
				return err
			}
			return runJob(cmd.Context(), e, w, job, flags, backtestView(e.out))
		},
	}
	flags.declare(cmd)
	e.draftFlags(cmd, &to)
	cmd.Flags().StringVar(&script, "script", "", "run this `file` in place of the script that the hook names")
	cmd.Flags().IntVar(&req.Limit, "limit", workspace.DefaultBacktestLimit, "replay the newest `N` events that reach the hook (0 for all)")
	return cmd
}

func backtestView(p *printer) jobView[suite.BacktestRow, suite.BacktestSummary] {
	return jobView[suite.BacktestRow, suite.BacktestSummary]{
		list:  "events",
		shows: suite.BacktestRow.Notable,
		row: func(r suite.BacktestRow) {
			p.line(
				cell{dim, fmt.Sprintf("%7d  %s  ", r.Seq, time.UnixMilli(r.TimeMS).Format(time.DateTime))},
				verdictCell(r.Before), cell{dim, "→ "}, verdictCell(r.After), cell{plain, oneLine(r.Summary, 100)},
			)
			printFailure(p, r.After)
		},
		summary: func(s suite.BacktestSummary) {
			p.linef(bold, "\n%s", s.Headline)
			if s.LeftOut > 0 {
				p.linef(yellow, "Left out, because their records are masked or cut: %s.", phrase.Count(s.LeftOut, "event"))
			}
			if s.Older > 0 {
				p.linef(dim, "Not replayed: %s; --limit 0 takes all.", phrase.Count(s.Older, "older event"))
			}
		},
	}
}
