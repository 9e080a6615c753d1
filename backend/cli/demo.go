package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

func demoCommand(e *env) *cobra.Command {
	var reset, asJSON bool
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Unpack the demo project and print its folder",
		Long: `Unpack the demo project and print its folder. There, Hookbench uses a home
folder of the demo's own, so nothing that you try touches your files.`,
		Example: `  cd "$(hookctl demo)" && hookctl list`,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			dirs, err := settings.UserDirs()
			if err != nil {
				return err
			}
			demo, err := workspace.UnpackDemo(dirs, reset)
			if err != nil {
				return err
			}
			if asJSON {
				return e.out.json(demo)
			}
			e.out.linef(plain, "%s", demo.Project)
			return nil
		},
	}
	cmd.Flags().BoolVar(&reset, "reset", false, "drop the changes made to the demo")
	jsonFlag(cmd, &asJSON)
	return cmd
}
