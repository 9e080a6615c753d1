package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/migrate"
	"hookbench/backend/workspace"
)

func migrateCommand(e *env) *cobra.Command {
	var flags writeFlags
	var users bool
	cmd := &cobra.Command{
		Use:   "migrate",
		Short: "Carry the project's Claude Code hooks over to Devin",
		Long: `Carry the project's Claude Code hooks over to Devin. Each hook stays in its file,
and its matcher is widened to serve both agents. What a matcher cannot mend is listed.`,
		Example: `  hookctl migrate --dry-run
  hookctl migrate --user`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			var survey workspace.Migration
			change, err := w.Change(flags.dryRun, func() (intent edit.Intent, _ error) {
				survey, intent = w.Migration(users)
				return intent, nil
			})
			if err != nil {
				return err
			}
			if flags.asJSON {
				return e.out.json(struct {
					workspace.Migration
					changeReport
				}{survey, changeReport{change, flags.dryRun}})
			}
			words := e.out
			if flags.dryRun {
				words = e.errOut
			}
			printMigration(words, survey)
			if err := words.Flush(); err != nil {
				return err
			}
			change.IDs = nil // one changed hook is no new hook to announce
			e.printChange(w, change, flags.dryRun)
			return nil
		},
	}
	flags.register(cmd)
	cmd.Flags().BoolVar(&users, "user", false, "also carry over the hooks in your own Claude files")
	return cmd
}

func printMigration(p *printer, m workspace.Migration) {
	switch {
	case len(m.Unread) > 0:
		p.linef(red, "Cannot be read")
		printChores(p, m.Unread)
	case len(m.Hooks) == 0:
		p.linef(plain, "Claude Code's files hold no hooks here.")
	}
	var heading cell
	for _, h := range m.Hooks {
		if next := migrationHeading(h); next != heading {
			heading = next
			p.line(heading)
		}
		p.line(cell{plain, "  " + h.Event + " " + oneLine(cmp.Or(h.Matcher, "(all)"), 100) + "  " + oneLine(h.Command, 70) + "  "}, cell{dim, h.Where()})
		if h.Why != "" {
			p.linef(dim, "    %s", h.Why)
		}
		if h.NewMatcher != "" {
			p.linef(green, "    new matcher: %s", h.NewMatcher)
		}
		if h.NewCommand != "" {
			p.linef(green, "    new command: %s", h.NewCommand)
		}
		printChores(p, h.Chores)
	}
	p.line()
}

func printChores(p *printer, chores []workspace.Chore) {
	for _, chore := range chores {
		p.line(cell{yellow, "    to do: " + chore.Text}, cell{dim, "  " + chore.Where()})
	}
}

func migrationHeading(h workspace.MigrationItem) cell {
	title := map[migrate.Sort]string{
		migrate.NeverFires:  "Loads but never fires",
		migrate.LacksData:   "Fires but lacks data",
		migrate.NoSuchEvent: "No such event",
		migrate.NotLoaded:   "Not loaded",
		migrate.Served:      "Already served by a Devin hook",
		migrate.Works:       "Works as it is",
	}[h.Sort]
	if h.LostGuard {
		return cell{red, title + " (lost guards)"}
	}
	return cell{bold, title}
}
