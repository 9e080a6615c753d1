// Package cli is hookctl's commands: flags in, text or JSON out. The work is
// package workspace's. Commands, flags, JSON fields and exit statuses are a
// public contract: add to them, and rename none.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

// The exit statuses.
const (
	exitDone     = 0
	exitFindings = 1
	exitRefused  = 2
)

// errFindings ends a command that did its work and has printed what it found.
var errFindings = errors.New("findings")

// Main runs hookctl with the arguments that follow its name, and returns its exit status.
func Main(args []string) int {
	e := &env{out: newPrinter(os.Stdout), errOut: newPrinter(os.Stderr)}
	root := rootCommand(e)
	root.SetArgs(args)
	err := root.ExecuteContext(context.Background())
	if flushErr := e.out.Flush(); flushErr != nil {
		err = flushErr
	}
	defer e.errOut.Flush() // if that fails, there is nowhere left to report it
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errFindings):
		return exitFindings
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	fmt.Fprintln(e.errOut, "hookctl:", safeText(err.Error()))
	return exitRefused
}

// env is what every command shares: the global flags and the output.
type env struct {
	project      string
	devinVersion string
	out, errOut  *printer // buffered until the command ends or flushes
}

// open loads the project that the global flags name.
func (e *env) open() (*workspace.Workspace, error) {
	dirs, err := settings.UserDirs()
	if err != nil {
		return nil, err
	}
	w, err := workspace.Open(workspace.Options{Dir: e.project, Dirs: dirs, DevinVersion: e.devinVersion})
	if err == nil && w.TeamFault() != "" {
		e.errOut.linef(yellow, "hookctl: going on without the team's Devin version and silenced rules: %s", w.TeamFault())
	}
	return w, err
}

// interruptible is for commands that start processes or wait: a signal cancels
// the context, so that they can clean up. Other commands just die.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}
