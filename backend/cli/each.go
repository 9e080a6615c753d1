package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/edit"
)

// forEachHook completes a command that does the same to each id that it is given, as one change.
func (e *env) forEachHook(cmd *cobra.Command, one func(id string) edit.Intent) *cobra.Command {
	var flags writeFlags
	cmd.Args, cmd.ValidArgsFunction = cobra.MinimumNArgs(1), e.completeHookID
	cmd.RunE = func(_ *cobra.Command, ids []string) error { return e.writeIntent(flags, edit.Each(ids, one)) }
	flags.register(cmd)
	return cmd
}

func removeCommand(e *env) *cobra.Command {
	return e.forEachHook(&cobra.Command{
		Use:     "remove ID...",
		Short:   "Delete hooks, and keep the comments around them",
		Example: "  hookctl remove 3f2a9c1d --dry-run",
	}, edit.Remove)
}

func offCommand(e *env) *cobra.Command {
	return e.forEachHook(&cobra.Command{
		Use:     "off ID...",
		Short:   "Switch hooks off where they stand, for Devin and Claude Code alike",
		Example: "  hookctl off 3f2a9c1d",
	}, edit.Off)
}

func onCommand(e *env) *cobra.Command {
	return e.forEachHook(&cobra.Command{
		Use:     "on ID...",
		Short:   "Switch hooks on again, exactly as they were",
		Example: "  hookctl on 3f2a9c1d",
	}, edit.On)
}

func moveCommand(e *env) *cobra.Command {
	var last bool
	cmd := e.toTarget(&cobra.Command{
		Use:   "move ID... (--to FILE | --event EVENT | --before ID | --last)",
		Short: "Move hooks to another file, event or place",
		Example: `  hookctl move 3f2a9c1d --to .devin/config.local.json
  hookctl move 3f2a9c1d --to .claude/settings.json --adapt
  hookctl move 3f2a9c1d --before 77b0e412`,
	}, func(id string, to edit.Target) edit.Intent {
		if last {
			return edit.Reorder(id, "")
		}
		return edit.Move(id, to)
	})
	cmd.Flags().BoolVar(&last, "last", false, "put them after the other hooks of their event")
	cmd.MarkFlagsOneRequired("to", "event", "before", "last")
	for _, other := range []string{"to", "event", "before"} {
		cmd.MarkFlagsMutuallyExclusive("last", other)
	}
	return cmd
}

func copyCommand(e *env) *cobra.Command {
	return e.toTarget(&cobra.Command{
		Use:   "copy ID... [--to FILE] [--event EVENT]",
		Short: "Copy hooks to another file or event, or duplicate them in place",
		Example: `  hookctl copy 3f2a9c1d --to ~/.config/devin/config.json
  hookctl copy 3f2a9c1d --event PermissionRequest`,
	}, func(id string, to edit.Target) edit.Intent {
		if to == (edit.Target{}) {
			return edit.Duplicate(id)
		}
		return edit.Copy(id, to)
	})
}

func (e *env) toTarget(cmd *cobra.Command, one func(id string, to edit.Target) edit.Intent) *cobra.Command {
	var to edit.Target
	e.targetFlags(cmd, &to, "the `event` there (default: the same)")
	return e.forEachHook(cmd, func(id string) edit.Intent { return one(id, to) })
}

func (e *env) targetFlags(cmd *cobra.Command, to *edit.Target, eventUsage string) {
	e.toFlag(cmd, &to.File)
	e.eventFlag(cmd, &to.Event, eventUsage)
	cmd.Flags().StringVar(&to.Before, "before", "", "put them before the hook with this `id`")
	cmd.Flags().BoolVar(&to.Adapt, "adapt", false, "take the matcher and variable that work in that file")
}
