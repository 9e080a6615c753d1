package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
)

func addCommand(e *env) *cobra.Command {
	var (
		file  string
		draft edit.Draft
		from  templateFlags
		flags writeFlags
	)
	cmd := &cobra.Command{
		Use:   "add --to FILE (--event EVENT (--command COMMAND | --prompt PROMPT) | --template NAME)",
		Short: "Add a hook",
		Long: `Add a hook, after the others of its event. A missing file is created.

A command that you give here, or that a template makes, needs no approval to be tested.`,
		Example: `  hookctl add --to .devin/hooks.v1.json --event PreToolUse --matcher '^exec$' --command ./guard.sh --timeout 5
  hookctl add --to .devin/config.local.json --event Stop --prompt 'Block if the tests were not run.' --dry-run
  hookctl add --to .devin/hooks.v1.json --template protect-branch --param 'branches=main release/*'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch given := cmd.Flags().Changed; {
			case given("template") || given("param"):
				return e.addTemplate(cmd, file, from, flags)
			case file == "" || draft.Event == "":
				return &usageError{cmd, errors.New("give the file with --to, and the event with --event")}
			case given(hook.TypePrompt):
				draft.Type = hook.TypePrompt
			case !given(hook.TypeCommand):
				return &usageError{cmd, errors.New("give either --command or --prompt")}
			}
			return e.writeIntent(flags, edit.Add(file, draft).Approving())
		},
	}
	e.toFlag(cmd, &file)
	e.draftFlags(cmd, &draft)
	from.register(cmd)
	flags.register(cmd)
	return cmd
}

// toFlag gives a command its --to flag.
func (e *env) toFlag(cmd *cobra.Command, file *string) {
	cmd.Flags().StringVar(file, "to", "", "the hook `file`, absolute or relative to the project")
	_ = cmd.RegisterFlagCompletionFunc("to", e.completeHookFile) // fails only for a flag that does not exist
}

// eventFlag gives a command its --event flag.
func (e *env) eventFlag(cmd *cobra.Command, event *string, usage string) {
	cmd.Flags().StringVar(event, "event", "", usage)
	_ = cmd.RegisterFlagCompletionFunc("event", e.completeEvent) // fails only for a flag that does not exist
}

func (e *env) draftFlags(cmd *cobra.Command, d *edit.Draft) {
	e.eventFlag(cmd, &d.Event, "the `event` on which it fires")
	cmd.Flags().StringVar(&d.Matcher, "matcher", "", "a `regexp` for the tool's name; empty for every tool")
	cmd.Flags().StringVar(&d.Command, hook.TypeCommand, "", "the shell `command`, which gets the event on stdin")
	cmd.Flags().StringVar(&d.Prompt, hook.TypePrompt, "", "the `text` that a model evaluates")
	cmd.Flags().Float64Var(&d.Timeout, "timeout", 0, "the `seconds` after which it is killed; 0 leaves that to Devin")
	cmd.Flags().BoolVar(&d.FailClosed, "fail-closed", false, "block the action when the hook itself fails")
	cmd.MarkFlagsMutuallyExclusive(hook.TypeCommand, hook.TypePrompt)
}
