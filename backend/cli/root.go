package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/workspace"
)

func rootCommand(e *env) *cobra.Command {
	root := &cobra.Command{
		Use:   "hookctl",
		Short: "See, edit, test and record the hooks of Devin CLI",
		Long: `See, edit, test and record the hooks of Devin CLI.

Exit status: 0 done, 1 findings (an error in check, a failed test), 2 refused or failed.`,
		Example: `  hookctl list
  hookctl check --fix
  hookctl run event.json`,
		Version:       workspace.Release,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().StringVar(&e.project, "project", "", "the project's `folder` (default: the current one)")
	root.PersistentFlags().StringVar(&e.devinVersion, "devin-version", "", "model this `version` of Devin (default: the team's, else the installed one)")
	_ = root.MarkPersistentFlagDirname("project") // fails only for a flag that does not exist
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return &usageError{cmd, err}
	})

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, cmd := range commands {
			cmd.GroupID = title
			root.AddCommand(cmd)
		}
	}
	group("See",
		listCommand(e),
		whyCommand(e),
		checkCommand(e),
		rulesCommand(e),
		silenceCommand(e),
	)
	group("Edit",
		addCommand(e),
		templatesCommand(e),
		pasteCommand(e),
		setCommand(e),
		removeCommand(e),
		offCommand(e),
		onCommand(e),
		moveCommand(e),
		copyCommand(e),
		claudeCommand(e),
		migrateCommand(e),
		undoCommand(e),
		redoCommand(e),
		schemaCommand(e),
	)
	group("Test",
		runCommand(e),
		sampleCommand(e),
		trustCommand(e),
		testCommand(e),
		saveTestCommand(e),
		coverageCommand(e),
		sweepCommand(e),
		shakeCommand(e),
		backtestCommand(e),
	)
	group("Record",
		recordCommand(e),
		traceCommand(e),
		logCommand(e),
		statsCommand(e),
		playCommand(e),
	)
	root.AddCommand(demoCommand(e), versionCommand(e))
	explainArgs(root)
	return root
}
