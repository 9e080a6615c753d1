package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

func saveTestCommand(e *env) *cobra.Command {
	var (
		req           workspace.CaptureRequest
		write         writeFlags
		name, verdict string
		trusted       bool
	)
	cmd := &cobra.Command{
		Use:   "save-test (EVENT.json | - | --record SEQ)",
		Short: "Save an event as a test that expects what the hooks do with it now",
		Long: `Save an event as a test in .devin/hook-tests. The event is fired once, as the test will fire it, and
what happens becomes the expectation.

Tests get committed, so secrets are masked, and a recorded event loses its prompts and file contents,
unless --keep is given. --dry-run shows the file first.`,
		Example: `  hookctl save-test event.json --name 'blocks a force push'
  hookctl save-test --record 41 --dry-run
  hookctl save-test event.json --hook 3fa9c1d2 --claude`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if (len(args) == 0) == (req.Seq == 0) {
				return &usageError{cmd, errors.New("give an event's file or --record, and not both")}
			}
			w, err := e.open()
			if err != nil {
				return err
			}
			from := "the record"
			if len(args) > 0 {
				from = args[0]
				if req.Event, err = readEvent(from); err != nil {
					return err
				}
			}
			job, err := w.Capture(cmd.Context(), req)
			if err != nil {
				return placeInEvent(from, err)
			}
			if _, err := approveJob(e, w, job, trusted); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd.Context())
			proposal, err := job.Run(ctx, trusted, nil)
			stop()
			if err != nil {
				return err
			}
			if verdict != "" && verdict != proposal.Verdict {
				proposal.Verdict, proposal.ReasonContains = verdict, ""
			}
			proposal.Name = cmp.Or(name, proposal.Name)
			return e.write(write, func(w *workspace.Workspace) (edit.Intent, error) { return w.SaveTest(proposal) })
		},
	}
	cmd.Flags().Int64Var(&req.Seq, "record", 0, "save the recorded event with this `seq`, as hookctl log shows it")
	cmd.Flags().StringVar(&name, "name", "", "the test's `name` (default: its verdict and what the event is about)")
	cmd.Flags().StringVar(&verdict, "expect", "", "expect this `verdict` (allow, approve or block), whatever the hooks do now")
	cmd.Flags().StringVar(&req.HookID, "hook", "", "test the hook with this `id` alone")
	cmd.Flags().BoolVar(&req.Claude, "claude", false, "test Claude Code's form of the event, on the hooks in its files")
	cmd.Flags().BoolVar(&req.Keep, "keep", false, "keep prompts, file contents and what looks like a secret")
	_ = cmd.RegisterFlagCompletionFunc("hook", e.completeHookID) // fails only for a flag that does not exist
	trustFlag(cmd, &trusted)
	write.register(cmd)
	return cmd
}
