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
			var updates []func(*edit.Draft)
			for flag, update := range map[string]func(*edit.Draft){
				"event":          func(d *edit.Draft) { d.Event = to.Event },
				"matcher":        func(d *edit.Draft) { d.Matcher = to.Matcher },
				hook.TypeCommand: func(d *edit.Draft) { d.Type, d.Command = hook.TypeCommand, to.Command },
				hook.TypePrompt:  func(d *edit.Draft) { d.Type, d.Prompt = hook.TypePrompt, to.Prompt },
				"timeout":        func(d *edit.Draft) { d.Timeout = to.Timeout },
				"fail-closed":    func(d *edit.Draft) { d.FailClosed = to.FailClosed },
			} {
				if cmd.Flags().Changed(flag) {
					updates = append(updates, update)
				}
			}
			if len(updates) == 0 {
				return &usageError{cmd, errors.New("give at least one field to change")}
			}
			intent := edit.Update(args[0], func(d *edit.Draft) {
				for _, update := range updates {
					update(d)
				}
			})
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
