package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
)

func pasteCommand(e *env) *cobra.Command {
	var (
		to    edit.Target
		flags writeFlags
	)
	cmd := &cobra.Command{
		Use:   "paste --to FILE",
		Short: "Add the hooks of a snippet, wrapped or bare, from stdin",
		Long: `Add the hooks of a snippet from stdin: a whole config, an event map, a group
or a handler, with or without a code fence. Pasting approves nothing.`,
		Example: "  hookctl paste --to .devin/hooks.v1.json --adapt --dry-run < snippet.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			snippet, err := io.ReadAll(io.LimitReader(cmd.InOrStdin(), hook.MaxInput+1))
			if err != nil {
				return fmt.Errorf("read the snippet: %w", err)
			}
			return e.writeIntent(flags, edit.Paste(string(snippet), to))
		},
	}
	e.targetFlags(cmd, &to, "the `event` for hooks whose snippet names none")
	_ = cmd.MarkFlagRequired("to") // fails only for a flag that does not exist
	flags.register(cmd)
	return cmd
}
