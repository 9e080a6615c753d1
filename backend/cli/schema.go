package cli

import (
	"github.com/spf13/cobra"
)

func schemaCommand(e *env) *cobra.Command {
	return &cobra.Command{
		Use:   "schema [FILE]",
		Short: "Print the JSON Schema of a hook file, for your editor",
		Long: `Print the JSON Schema of a hook file (default: .devin/hooks.v1.json), for the project's Devin version.

Name it in your editor's settings. A "$schema" key in hooks.v1.json would count as an unknown event.`,
		Example: `  hookctl schema > hooks.schema.json
  hookctl schema .devin/config.json > config.schema.json`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: e.completeHookFile,
		RunE: func(_ *cobra.Command, args []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			text, err := w.Schema(append(args, ".devin/hooks.v1.json")[0])
			if err != nil {
				return err
			}
			_, err = e.out.WriteString(text)
			return err
		},
	}
}
