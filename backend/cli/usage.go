package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"hookbench/backend/workspace"
)

// A usageError is a mistake in the command line. It points to the command's help.
type usageError struct {
	cmd *cobra.Command
	err error
}

func (e *usageError) Error() string {
	return fmt.Sprintf("%v; see %s --help", e.err, e.cmd.CommandPath())
}

func (e *usageError) Unwrap() error { return e.err }

// explainArgs makes a wrong count of arguments show how cmd and its subcommands are used.
func explainArgs(cmd *cobra.Command) {
	if check := cmd.Args; check != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if err := check(cmd, args); err != nil {
				return fmt.Errorf("%w; usage: %s", err, cmd.UseLine())
			}
			return nil
		}
	}
	for _, sub := range cmd.Commands() {
		explainArgs(sub)
	}
}

// jsonFlag gives a command its --json flag.
func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print JSON")
}

// completeHookID completes an argument or a flag with the ids of the project's hooks.
func (e *env) completeHookID(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return e.complete(func(w *workspace.Workspace, offer func(value, about string)) {
		masker := w.Masker()
		for _, h := range w.Snapshot().Hooks {
			offer(h.ID, h.Event+" "+masker.Text(h.Body()))
		}
	})
}

// completeHookFile completes with the names of the hook files.
func (e *env) completeHookFile(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return e.complete(func(w *workspace.Workspace, offer func(value, about string)) {
		for _, f := range w.Snapshot().Files {
			offer(f.Name, string(f.Scope))
		}
	})
}

// completeEvent completes with the events that Devin runs hooks for.
func (e *env) completeEvent(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return e.complete(func(w *workspace.Workspace, offer func(value, about string)) {
		for _, event := range w.Vocabulary().Events {
			offer(event.Name, event.Fires)
		}
	})
}

func (e *env) complete(list func(w *workspace.Workspace, offer func(value, about string))) ([]cobra.Completion, cobra.ShellCompDirective) {
	w, err := e.open()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	var offers []cobra.Completion
	list(w, func(value, about string) {
		offers = append(offers, cobra.CompletionWithDesc(value, oneLine(about, 60)))
	})
	return offers, cobra.ShellCompDirectiveNoFileComp
}
