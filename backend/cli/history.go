package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/workspace"
)

// recordFlags choose records, alike for log and stats.
type recordFlags struct {
	chosen      workspace.RecordQuery
	allProjects bool
}

func (f *recordFlags) declare(cmd *cobra.Command, e *env) {
	only := func(value *string, name, usage string, complete cobra.CompletionFunc) {
		cmd.Flags().StringVar(value, name, "", usage)
		_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for a flag that does not exist
	}
	oneOf := func(value *string, name string, known []string) {
		only(value, name, fmt.Sprintf("only this `%s`: %s", name, strings.Join(known, ", ")),
			cobra.FixedCompletions(known, cobra.ShellCompDirectiveNoFileComp))
	}
	only(&f.chosen.Event, "event", "only this `event`", e.completeEvent)
	only(&f.chosen.Tool, "tool", "only this `tool`", cobra.NoFileCompletions)
	only(&f.chosen.Hook, "hook", "only the runs of the hook with this `id`", e.completeHookID)
	only(&f.chosen.Search, "search", "only records that hold every word of this `text`", cobra.NoFileCompletions)
	oneOf(&f.chosen.Agent, "agent", workspace.RecordAgents)
	oneOf(&f.chosen.Kind, "kind", workspace.RecordKinds)
	oneOf(&f.chosen.Outcome, "outcome", workspace.RecordOutcomes)
	cmd.Flags().BoolVar(&f.allProjects, "all-projects", false, "the records of every project")
}

func (f recordFlags) query() workspace.RecordQuery {
	if f.allProjects {
		f.chosen.Project = workspace.AllProjects
	}
	return f.chosen
}

// withHistory opens the project for a command that reads its history.
func (e *env) withHistory(do func(*workspace.Workspace) error) error {
	w, err := e.open()
	if err != nil {
		return err
	}
	return errors.Join(do(w), w.Close())
}

func (e *env) warnOfLosses(ctx context.Context, w *workspace.Workspace) error {
	status, err := w.HistoryStatus(ctx)
	for _, warning := range status.Warnings {
		e.errOut.linef(yellow, "%s", warning)
	}
	return err
}

func milliseconds(ms float64) string {
	if ms >= 1000 {
		return fmt.Sprintf("%.2f s", ms/1000)
	}
	return fmt.Sprintf("%.1f ms", ms)
}
