package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"hookbench/backend/workspace"
)

func whyCommand(e *env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "why ID",
		Short:             "Say why a hook does nothing, step by step",
		Example:           "  hookctl why 71cb1b8a",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: e.completeHookID,
		RunE: func(cmd *cobra.Command, args []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			defer w.Close()
			ladder, err := w.Ladder(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return e.out.json(ladder)
			}
			printLadder(e.out, ladder)
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printLadder(p *printer, ladder workspace.Ladder) {
	styles := map[workspace.StepState]style{workspace.StepPassed: green, workspace.StepFailed: red, workspace.StepUnknown: yellow}
	for _, step := range ladder.Steps {
		if step.State == workspace.StepNotReached {
			break
		}
		p.line(cell{styles[step.State], fmt.Sprintf("%-9s", step.State)}, cell{bold, step.Title}, cell{plain, ": " + step.Detail})
		p.linef(dim, "%9s%s, %s for Devin %s", "", step.Where(), step.Evidence, ladder.DevinVersion)
		if step.Remedy != "" {
			p.linef(cyan, "%9s%s", "", step.Remedy)
		}
	}
}
