package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/phrase"
	"hookbench/backend/workspace"
)

func recordCommand(e *env) *cobra.Command {
	return withSubcommands(&cobra.Command{
		Use:   "record",
		Short: "Record the events of Devin's sessions, for log and stats",
		Example: `  hookctl record start --this-project
  hookctl record status
  hookctl record stop`,
	}, recordStartCommand(e), recordStopCommand(e), recordStatusCommand(e))
}

// withSubcommands makes cmd refuse an unknown subcommand, which cobra would answer with help and status 0.
func withSubcommands(cmd *cobra.Command, subcommands ...*cobra.Command) *cobra.Command {
	cmd.Args = cobra.NoArgs
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	cmd.AddCommand(subcommands...)
	return cmd
}

func recordStartCommand(e *env) *cobra.Command {
	var (
		flags  writeFlags
		choice choiceFlags
	)
	cmd := &cobra.Command{
		Use:   "start",
		Short: "Add the observer to your Devin config",
		Long: `Add the observer to your Devin config: one silent hook for each event, which masks the event
and stores it on this machine.

The flags change your recording settings, which also hold for traces. A setting that no flag
names stays as it was. Starting again adds nothing, and mends an observer that is damaged.`,
		Example: `  hookctl record start --dry-run
  hookctl record start --this-project --minimal
  hookctl record start --all-projects --exclude ~/clients --mask 'acme-[0-9a-f]{32}'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			choices, err := w.RecordingChoices()
			if err != nil {
				return err
			}
			choice.apply(cmd, w, &choices)
			return e.startRecording(w, choices, flags)
		},
	}
	choice.register(cmd)
	flags.register(cmd)
	return cmd
}

func (e *env) startRecording(w *workspace.Workspace, choices workspace.RecordingChoices, f writeFlags) error {
	summary, err := w.DescribeRecording(choices)
	if err != nil {
		return err
	}
	intend := func() (edit.Intent, error) { return w.StartRecording(), nil }
	// A config that cannot be changed is found out before the choices are saved.
	change, err := w.Change(true, intend)
	if err == nil && !f.dryRun {
		if err = w.PrepareRecording(choices); err == nil {
			change, err = w.Change(false, intend)
		}
	}
	if err != nil {
		return err
	}
	change.Notices = append(change.Notices, summary...)
	switch {
	case f.asJSON:
		return e.out.json(changeReport{change, f.dryRun})
	case f.dryRun:
		e.printChange(w, change, true)
	case len(change.Files) == 0:
		e.out.linef(bold, "Recording was on already.")
		printLines(e.out, dim, summary)
	default:
		e.out.diff(change.Diff)
		e.printChange(w, change, false)
	}
	return nil
}

// choiceFlags change the recording settings.
type choiceFlags struct {
	thisProject, allProjects, minimal bool
	exclude, unexclude, mask          []string
	days                              int
}

func (f *choiceFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.thisProject, "this-project", false, "record this project only")
	cmd.Flags().BoolVar(&f.allProjects, "all-projects", false, "record every project, as at first")
	cmd.Flags().StringArrayVar(&f.exclude, "exclude", nil, "never record the projects in this `folder`; may be repeated")
	cmd.Flags().StringArrayVar(&f.unexclude, "unexclude", nil, "take back the exclusion of this `folder`; may be repeated")
	cmd.Flags().BoolVar(&f.minimal, "minimal", false, "leave out prompts, file contents and output; --minimal=false keeps them again")
	cmd.Flags().StringArrayVar(&f.mask, "mask", nil, "also mask what this `regexp` matches; may be repeated")
	cmd.Flags().IntVar(&f.days, "days", 0, "keep records for this `number` of days")
	cmd.MarkFlagsMutuallyExclusive("this-project", "all-projects")
}

func (f *choiceFlags) apply(cmd *cobra.Command, w *workspace.Workspace, c *workspace.RecordingChoices) {
	if f.thisProject {
		c.Only = []string{w.Snapshot().Root}
	}
	if f.allProjects {
		c.Only = nil
	}
	for _, name := range f.unexclude {
		c.Exclude = slices.DeleteFunc(c.Exclude, func(folder string) bool { return folder == w.Folder(name) })
	}
	c.Exclude = append(c.Exclude, f.exclude...)
	for _, pattern := range f.mask {
		if !slices.Contains(c.MaskPatterns, pattern) {
			c.MaskPatterns = append(c.MaskPatterns, pattern)
		}
	}
	if cmd.Flags().Changed("minimal") {
		c.Minimal = f.minimal
	}
	if cmd.Flags().Changed("days") {
		c.Days = f.days
	}
}

func recordStopCommand(e *env) *cobra.Command {
	var flags writeFlags
	cmd := &cobra.Command{
		Use:     "stop",
		Short:   "Remove the observer; traces and the history stay",
		Example: "  hookctl record stop",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return e.write(flags, func(w *workspace.Workspace) (edit.Intent, error) { return w.StopRecording() })
		},
	}
	flags.register(cmd)
	return cmd
}

func recordStatusCommand(e *env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "status",
		Short:   "Show when the last event came, and the cause if none can",
		Example: "  hookctl record status",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return e.withHistory(func(w *workspace.Workspace) error { return e.recordStatus(cmd.Context(), w, asJSON) })
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func (e *env) recordStatus(ctx context.Context, w *workspace.Workspace, asJSON bool) error {
	status, err := w.RecordingStatus(ctx)
	if err != nil {
		return err
	}
	if asJSON {
		return e.out.json(status)
	}
	state := cell{green, "Recording."}
	if !status.Recording {
		state = cell{bold, "Not recording."}
	} else if len(status.Causes) > 0 {
		state = cell{yellow, "Recording, but events cannot arrive."}
	}
	e.out.line(state, cell{plain, " Last event: " + cmp.Or(status.LastEvent, "none known") + "."})
	printLines(e.out, yellow, slices.Concat(status.Causes, status.Warnings))
	if status.Recording && status.LastEvent == "" && len(status.Causes) == 0 {
		e.out.linef(plain, "%s", edit.NewConversation)
	}
	if status.Traced > 0 {
		e.out.linef(plain, "%s traced in this project.", phrase.Count(status.Traced, "hook"))
		if status.Remedy != nil {
			e.out.linef(yellow, "%s %s", status.Remedy.Problem, status.Remedy.Advice)
			offerLink(e.out, status.Remedy)
		}
	}
	printLines(e.out, dim, status.Summary)
	return nil
}

func printLines(p *printer, s style, lines []string) {
	for _, line := range lines {
		p.line(cell{s, line})
	}
}
