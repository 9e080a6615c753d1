package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/phrase"
	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

func shakeCommand(e *env) *cobra.Command {
	var (
		flags     jobFlags
		req       workspace.ShakeRequest
		eventFile string
	)
	cmd := &cobra.Command{
		Use:   "shake ID [ROW]",
		Short: "Rerun a case that a guard blocks, under what breaks hooks elsewhere",
		Long: `Rerun a case that a guard blocks, under what breaks hooks elsewhere: a bare PATH, no jq, the C locale,
another working folder, and empty, broken, huge, multi-line and non-ASCII input.

The case is ROW (a command, a path or a prompt), an event, or a saved test; by default, the first saved
test that expects the guard to block. The exit status is 1 when the guard fails open or blocks by crashing.`,
		Example: `  hookctl shake 3fa9c1d2
  hookctl shake 3fa9c1d2 'git push --force'
  hookctl shake 3fa9c1d2 --event event.json --json`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: e.completeHookID,
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			req.HookID, req.Row = args[0], strings.Join(args[1:], "")
			if eventFile != "" {
				if req.Event, err = readEvent(eventFile); err != nil {
					return err
				}
			}
			job, err := w.Shake(req)
			if err != nil {
				return placeInEvent(eventFile, err)
			}
			return runJob(cmd.Context(), e, w, job, flags, shakeView(e.out))
		},
	}
	flags.declare(cmd)
	carrierFlags(cmd, &req.Carrier)
	cmd.Flags().StringVar(&eventFile, "event", "", "shake the event in this `file` (- for stdin)")
	cmd.Flags().StringVar(&req.Test, "test", "", "shake the event of the saved test with this `name`")
	_ = cmd.RegisterFlagCompletionFunc("test", e.completeTest) // fails only for a flag that does not exist
	cmd.MarkFlagsMutuallyExclusive("event", "test")
	return cmd
}

func shakeView(p *printer) jobView[suite.ShakeRow, suite.ShakeSummary] {
	const indent = "                    "
	styles := map[suite.Finding]style{suite.Holds: green, suite.FailsOpen: red, suite.CrashesShut: yellow, suite.NotTried: dim}
	return jobView[suite.ShakeRow, suite.ShakeSummary]{
		list: "conditions",
		row: func(r suite.ShakeRow) {
			p.line(cell{styles[r.Finding], fmt.Sprintf("%-*s", len(indent), strings.ReplaceAll(string(r.Finding), "-", " "))}, cell{plain, r.Title})
			if r.Finding == suite.Holds {
				return
			}
			for _, run := range r.Hooks {
				p.linef(dim, "%s%s", indent, oneLine(fmt.Sprintf("status %d %s", run.ExitCode, run.Stderr), 160))
			}
			p.linef(dim, "%s%s", indent, r.Advice)
		},
		summary: func(s suite.ShakeSummary) {
			p.linef(bold, "\n“%s”: holds under %s, fails open under %d, blocks by crashing under %d.", s.Case, phrase.Count(s.Holds, "condition"), s.FailsOpen, s.Crashes)
		},
		ok: func(s suite.ShakeSummary) bool { return s.FailsOpen+s.Crashes == 0 },
	}
}
