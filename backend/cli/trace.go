package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

func traceCommand(e *env) *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:   "trace",
		Short: "Record what hooks answer and how long they take",
		Long: `Record what hooks answer and how long they take, for log and stats.

A traced hook gives the agent the same output and status as before. Its wrapper holds no
path of this machine, and falls back to the plain shell for a teammate without Hookbench.`,
		Example: `  hookctl trace on 3f2a9c1d
  hookctl trace on --all
  hookctl trace off --all`,
	},
		e.switchTrace(&cobra.Command{Use: "on (ID... | --all)", Short: "Wrap hooks so that their runs are recorded"}, true),
		e.switchTrace(&cobra.Command{Use: "off (ID... | --all)", Short: "Unwrap hooks, restoring their bytes"}, false),
		traceLinkCommand(e),
	)
}

func (e *env) switchTrace(cmd *cobra.Command, on bool) *cobra.Command {
	var (
		all   bool
		flags writeFlags
	)
	cmd.Example = "  hookctl trace " + cmd.Name() + " 3f2a9c1d\n  hookctl trace " + cmd.Name() + " --all --dry-run"
	cmd.ValidArgsFunction = e.completeHookID
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		if all == (len(ids) > 0) {
			return &usageError{cmd, errors.New("give either hook ids or --all")}
		}
		var remedy *workspace.TapRemedy
		err := e.write(flags, func(w *workspace.Workspace) (edit.Intent, error) {
			if !on {
				return w.Untrace(ids), nil
			}
			remedy = w.TapRemedy()
			return w.Trace(ids)
		})
		if err == nil && !flags.asJSON && !flags.dryRun {
			offerLink(e.out, remedy)
		}
		return err
	}
	cmd.Flags().BoolVar(&all, "all", false, "every hook of this project, yours included, as one change")
	flags.register(cmd)
	return cmd
}

func offerLink(p *printer, remedy *workspace.TapRemedy) {
	if remedy != nil && remedy.Link != "" {
		p.linef(yellow, "hookctl trace link makes %s.", remedy.Link)
	}
}

func traceLinkCommand(e *env) *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:     "link",
		Short:   "Link hooktap into ~/.local/bin or ~/bin, where traced hooks find it",
		Example: "  hookctl trace link",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			switch remedy := w.TapRemedy(); {
			case remedy == nil:
				e.out.linef(plain, "hooktap is on your PATH already.")
			case dryRun && remedy.Link != "":
				e.out.linef(plain, "Would make %s.", remedy.Link)
			default:
				if err := w.LinkTap(); err != nil {
					return err
				}
				e.out.linef(plain, "Made %s.", remedy.Link)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "name the link and make nothing")
	return cmd
}
