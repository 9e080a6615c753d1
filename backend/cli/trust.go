package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"hookbench/backend/phrase"
	"hookbench/backend/trust"
	"hookbench/backend/workspace"
)

func trustCommand(e *env) *cobra.Command {
	var revoke, dryRun, asJSON bool
	cmd := &cobra.Command{
		Use:   "trust",
		Short: "Approve the project's hooks as they are now, so that tests may run them",
		Long: `Approve the project's hooks as they are now, so that tests may run them.

An approval covers a command and the content of the scripts that it names, in this project.
When either changes, tests ask again. Approvals are kept outside the project.`,
		Example: `  hookctl trust --dry-run
  hookctl trust
  hookctl trust --revoke`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			if revoke {
				return revokeApprovals(e.out, w, dryRun, asJSON)
			}
			pending, err := w.Unapproved()
			if err == nil && !dryRun {
				err = approve(w, pending)
			}
			if err != nil {
				return err
			}
			if asJSON {
				return e.out.json(map[string]any{"approved": masked(w, pending), "dry_run": dryRun})
			}
			printApproved(e.out, masked(w, pending), dryRun)
			return nil
		},
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, "forget every approval in this project")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be approved, and change nothing")
	jsonFlag(cmd, &asJSON)
	return cmd
}

// trustFlag gives a command that runs hooks its --trust flag.
func trustFlag(cmd *cobra.Command, trusted *bool) {
	cmd.Flags().BoolVar(trusted, "trust", false, "approve the hooks for this call only")
}

func revokeApprovals(p *printer, w *workspace.Workspace, dryRun, asJSON bool) error {
	will := "would"
	if !dryRun {
		if err := w.RevokeApprovals(); err != nil {
			return err
		}
		will = "will"
	}
	if asJSON {
		return p.json(map[string]any{"approved": []workspace.Pending{}, "dry_run": dryRun})
	}
	p.linef(plain, "Tests %s ask about every command of this project again.", will)
	return nil
}

func printApproved(p *printer, pending []workspace.Pending, dryRun bool) {
	printPending(p, pending)
	switch {
	case len(pending) == 0:
		p.linef(plain, "No command needs approval.")
	case dryRun:
		p.linef(plain, "Would approve %s.", phrase.Count(len(pending), "command"))
	default:
		p.linef(plain, "Approved %s. A change to a command or its scripts asks again.", phrase.Count(len(pending), "command"))
	}
}

// askApproval shows the commands and, on a terminal, asks about them. It returns
// nil once they are approved. Call it outside interruptible, so that Ctrl-C ends it.
func (e *env) askApproval(w *workspace.Workspace, pending []workspace.Pending) error {
	keyboard := e.keyboard()
	if keyboard == nil {
		printPending(e.errOut, masked(w, pending))
		return fmt.Errorf("nothing was run: %s not approved in this project; read them, then run hookctl trust, or pass --trust for this call only",
			phrase.Count(len(pending), "command"))
	}
	printPending(e.errOut, pending)
	fmt.Fprint(e.errOut, "These commands run for real, as you, in the working tree. Approve them for this project? [y/N] ")
	if err := e.errOut.Flush(); err != nil {
		return err
	}
	answer, _ := bufio.NewReader(keyboard).ReadString('\n') // No answer is a no.
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return errors.New("not approved, so nothing was run")
	}
	return approve(w, pending)
}

// keyboard returns where the user types, also when the event came through stdin,
// or nil when nobody is there to see a question.
func (e *env) keyboard() *os.File {
	if !e.errOut.terminal {
		return nil
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		return os.Stdin
	}
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	tty, _ := os.Open(name) // Nil without a controlling terminal.
	return tty
}

func approve(w *workspace.Workspace, pending []workspace.Pending) error {
	prints := make([]trust.Fingerprint, len(pending))
	for i, p := range pending {
		prints[i] = p.Fingerprint
	}
	return w.Approve(prints...)
}

// masked is for output that may land in a log, and that nobody decides by.
func masked(w *workspace.Workspace, pending []workspace.Pending) []workspace.Pending {
	masker := w.Masker()
	shown := make([]workspace.Pending, len(pending))
	for i, p := range pending {
		p.Command = masker.Text(p.Command)
		shown[i] = p
	}
	return shown
}

func printPending(p *printer, pending []workspace.Pending) {
	for _, command := range pending {
		p.line(cell{cyan, command.ID}, cell{dim, fmt.Sprintf("  %s, %s:%d", command.Event, command.FileName, command.Line)})
		p.linef(bold, "  $ %s", hanging(command.Command, "    "))
		for _, script := range command.Scripts {
			if script.Missing {
				script.Name += " (missing)"
			}
			p.linef(dim, "  runs %s", script.Name)
		}
		if command.Standing == trust.Changed {
			p.linef(yellow, "  A script has changed since this command was approved.")
		}
		p.line()
	}
}
