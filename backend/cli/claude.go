package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/source"
)

func claudeCommand(e *env) *cobra.Command {
	var (
		scope string
		flags writeFlags
	)
	cmd := &cobra.Command{
		Use:   "claude on|off",
		Short: "Set whether Devin reads Claude Code's files",
		Long: `Set read_config_from.claude, which decides whether Devin reads Claude Code's files:
their hooks, and also CLAUDE.md, skills, commands and MCP servers.`,
		Example: `  hookctl claude off --in project
  hookctl claude on`,
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		ValidArgs: []string{"on", "off"},
		RunE: func(_ *cobra.Command, args []string) error {
			return e.writeIntent(flags, edit.Claude(args[0] == "on", source.Scope(scope)))
		},
	}
	cmd.Flags().StringVar(&scope, "in", "", "the `scope` of the config: user, project or local (default: the one that now decides, else user)")
	scopes := []string{string(source.User), string(source.Project), string(source.Local)}
	_ = cmd.RegisterFlagCompletionFunc("in", cobra.FixedCompletions(scopes, cobra.ShellCompDirectiveNoFileComp)) // fails only for a flag that does not exist
	flags.register(cmd)
	return cmd
}
