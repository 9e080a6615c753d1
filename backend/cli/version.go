package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/workspace"
)

func versionCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print Hookbench's version",
		Args:  cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			e.out.linef(plain, "hookctl version %s", workspace.Release)
		},
	}
}
