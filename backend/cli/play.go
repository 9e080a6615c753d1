package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/phrase"
	"hookbench/backend/workspace"
)

func playCommand(e *env) *cobra.Command {
	var opts workspace.PlayOptions
	cmd := &cobra.Command{
		Use:   "play",
		Short: "In the demo, fire a scripted session at the hooks and record it",
		Long: `In the demo project, fire a scripted session at the hooks and record it, so that
log and stats have something to show without Devin. The records are marked as simulated.`,
		Example: `  cd "$(hookctl demo)" && hookctl play --trust && hookctl log`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			w, err := e.open()
			for err == nil {
				var played workspace.Played
				playing, stop := interruptible(cmd.Context())
				played, err = w.PlaySession(playing, opts)
				stop()
				if len(played.Pending) > 0 {
					err = e.askApproval(w, played.Pending)
				} else if err == nil {
					e.out.linef(plain, "Played %s. See hookctl log and hookctl stats.", phrase.Count(played.Events, "event"))
					break
				}
			}
			return err
		},
	}
	trustFlag(cmd, &opts.Trust)
	return cmd
}
