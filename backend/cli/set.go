package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
)

func setCommand(e *env) *cobra.Command {
	var (
		to    edit.Draft
		flags writeFlags
	)
	cmd := &cobra.Command{
		Use:   "set ID",
		Short: "Change a hook, and never its neighbours in the group",
		Long: `Change a hook, and never its neighbours in the group.

The hook stays off or traced if it was, and keeps every other key. It gets a new id.`,
		Example: `  hookctl set 3f2a9c1d --matcher '^exec$'
  hookctl set 3f2a9c1d --command 'make test' --timeout 120`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: e.completeHookID,
		RunE: func(cmd *cobra.Command, args []string) error {
			change := draftChanges(cmd, to)
			if change == nil {
				return &usageError{cmd, errors.New("give at least one field to change")}
			}
			intent := edit.Update(args[0], change)
			if cmd.Flags().Changed(hook.TypeCommand) {
				intent = intent.Approving()
			}
			return e.writeIntent(flags, intent)
		},
	}
	e.draftFlags(cmd, &to)
	flags.register(cmd)
	return cmd
}
