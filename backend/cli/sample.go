package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

func sampleCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "sample EVENT [TOOL]",
		Short: "Print an invented event with this project's paths, for run",
		Example: `  hookctl sample PreToolUse write > event.json
  hookctl sample SessionStart | hookctl run -`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: e.completeEvent,
		RunE: func(_ *cobra.Command, args []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			args = append(args, "")
			sample, err := w.Sample(args[0], args[1])
			if err != nil {
				return err
			}
			if sample.Note != "" {
				e.errOut.linef(yellow, "%s", sample.Note)
			}
			fmt.Fprint(e.out, safeText(sample.JSON))
			return nil
		},
	}
}
