package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/lint"
	"hookbench/backend/workspace"
)

func rulesCommand(e *env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "rules [NAME]",
		Short: "List the rules of check, or explain one",
		Example: `  hookctl rules
  hookctl rules claude-tool-name`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeRules,
		RunE: func(_ *cobra.Command, args []string) error {
			rules := workspace.Rules()
			if len(args) > 0 {
				if err := lint.CheckRuleName(args[0]); err != nil {
					return err
				}
				rules = slices.DeleteFunc(rules, func(r workspace.RuleInfo) bool { return r.Name != args[0] })
			}
			if asJSON {
				return e.out.json(map[string][]workspace.RuleInfo{"rules": rules})
			}
			var rows [][]cell
			for _, r := range rules {
				rows = append(rows, []cell{{bold, r.Name}, {severityStyle(r.Severity), string(r.Severity)}, {plain, r.Title}})
			}
			e.out.table("", rows)
			if len(args) > 0 {
				e.out.linef(plain, "\n%s\n\n%s", rules[0].Explain, rules[0].Remedy)
			}
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func silenceCommand(e *env) *cobra.Command {
	var (
		f     writeFlags
		hooks []string
		lift  bool
	)
	cmd := &cobra.Command{
		Use:   "silence RULE",
		Short: "Keep a rule of check quiet, for the project or for one hook",
		Long: `Keep a rule of check quiet, for the project or for one hook.

The silence stands in .devin/hookbench.json. One for a hook lasts as long as the hook's id does.`,
		Example: `  hookctl silence older-devin
  hookctl silence stop-loop --hook 3f9c21ab
  hookctl silence older-devin --lift`,
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeRules,
		RunE: func(_ *cobra.Command, args []string) error {
			return e.write(f, func(w *workspace.Workspace) (edit.Intent, error) {
				if lift {
					return w.Unsilence(args[0], hooks...)
				}
				return w.Silence(args[0], hooks...)
			})
		},
	}
	f.register(cmd)
	cmd.Flags().StringSliceVar(&hooks, "hook", nil, "only for the hook with this `id`")
	cmd.Flags().BoolVar(&lift, "lift", false, "let the rule speak again")
	return cmd
}

func completeRules(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	return lint.RuleNames(), cobra.ShellCompDirectiveNoFileComp
}
