package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

func undoCommand(e *env) *cobra.Command {
	var (
		list, forget bool
		flags        writeFlags
	)
	cmd := &cobra.Command{
		Use:   "undo",
		Short: "Take back the last change made through Hookbench in this project",
		Long: `Take back the last change made through Hookbench in this project, by hookctl or in the window.

What another program has changed since is kept. If it changed the same place, undo is refused.`,
		Example: `  hookctl undo --list
  hookctl undo --dry-run
  hookctl undo`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if list {
				return e.listChanges(flags.asJSON)
			}
			if forget {
				return e.forgetChange()
			}
			err := e.write(flags, func(w *workspace.Workspace) (edit.Intent, error) { return w.Undo(), nil })
			if _, overtaken := errors.AsType[*edit.OvertakenError](err); overtaken {
				return fmt.Errorf("%w; hookctl undo --forget passes over it", err)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&list, "list", false, "show the history of changes, newest first; with --json, their diffs too")
	cmd.Flags().BoolVar(&forget, "forget", false, "drop the last change from the history, and leave the files as they are")
	flags.register(cmd)
	cmd.MarkFlagsMutuallyExclusive("forget", "list")
	cmd.MarkFlagsMutuallyExclusive("forget", "dry-run")
	cmd.MarkFlagsMutuallyExclusive("forget", "json")
	return cmd
}

func redoCommand(e *env) *cobra.Command {
	var flags writeFlags
	cmd := &cobra.Command{
		Use:     "redo",
		Short:   "Make the last undone change again",
		Example: "  hookctl redo",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return e.write(flags, func(w *workspace.Workspace) (edit.Intent, error) { return w.Redo(), nil })
		},
	}
	flags.register(cmd)
	return cmd
}

func (e *env) listChanges(asJSON bool) error {
	w, err := e.open()
	if err != nil {
		return err
	}
	changes, err := w.Changes()
	if err != nil {
		return err
	}
	if asJSON {
		return e.out.json(map[string]any{"changes": changes})
	}
	if len(changes) == 0 {
		e.out.linef(plain, "Nothing has been changed through Hookbench in this project.")
	}
	for _, c := range changes {
		title := cell{plain, c.Title}
		if c.Undone {
			title = cell{dim, c.Title + " (undone)"}
		}
		e.out.line(cell{dim, strings.Replace(c.Time, "T", " ", 1) + "  "}, title)
	}
	return nil
}

func (e *env) forgetChange() error {
	w, err := e.open()
	if err != nil {
		return err
	}
	if err := w.ForgetChange(); err != nil {
		return err
	}
	e.out.linef(plain, "The last change stays, and undo now reaches the one before it.")
	return nil
}
