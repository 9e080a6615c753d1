package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/workspace"
)

// writeFlags are those of every command that changes the user's files.
type writeFlags struct{ dryRun, asJSON bool }

func (f *writeFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "print the diff and write nothing")
	jsonFlag(cmd, &f.asJSON)
}

// A changeReport is what a command that writes prints with --json.
type changeReport struct {
	workspace.Preview
	DryRun bool `json:"dry_run"`
}

// write opens the project, makes the change that intend asks for, and reports it.
// intend is called again if another writer gets there first.
func (e *env) write(f writeFlags, intend func(*workspace.Workspace) (edit.Intent, error)) error {
	w, err := e.open()
	if err != nil {
		return err
	}
	change, err := w.Change(f.dryRun, func() (edit.Intent, error) { return intend(w) })
	if err != nil {
		return err
	}
	if f.asJSON {
		return e.out.json(changeReport{change, f.dryRun})
	}
	e.printChange(w, change, f.dryRun)
	return nil
}

// writeIntent is write for an intent that needs no look at the project.
func (e *env) writeIntent(f writeFlags, intent edit.Intent) error {
	return e.write(f, func(*workspace.Workspace) (edit.Intent, error) { return intent, nil })
}

// printChange reports a change to people. In a dry run, stdout holds the diff alone.
func (e *env) printChange(w *workspace.Workspace, change workspace.Preview, dryRun bool) {
	words := e.out
	if dryRun {
		words = e.errOut
		e.out.diff(change.Diff)
		_ = e.out.Flush() // so that the words follow the diff; Main reports a failure
	}
	names := make([]string, len(change.Files))
	for i, path := range change.Files {
		names[i] = w.Snapshot().Short(path)
	}
	switch {
	case len(names) == 0:
		words.linef(plain, "Nothing to change.")
	case dryRun:
		words.linef(dim, "Dry run: nothing was written.")
	default:
		words.line(cell{bold, change.Title}, cell{plain, ": wrote " + strings.Join(names, ", ")})
		if len(change.IDs) == 1 {
			words.line(cell{plain, "The hook's id is "}, cell{cyan, change.IDs[0]})
		}
	}
	for _, offer := range change.Offers {
		words.linef(yellow, "There, %s would work better: --adapt takes it.", offer)
	}
	for _, notice := range change.Notices {
		words.linef(dim, "%s", notice)
	}
}

// diff prints a unified diff. Its line ends stay as they are, so that patch accepts it.
func (p *printer) diff(text string) {
	styles := map[byte]style{'+': green, '-': red, '@': cyan, '\\': dim}
	for line := range strings.Lines(text) {
		content := strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
		_, _ = p.WriteString(p.paint(styles[line[0]], content) + line[len(content):]) // kept until Flush
	}
}
