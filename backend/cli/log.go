package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/phrase"
	"hookbench/backend/record"
	"hookbench/backend/workspace"
)

func logCommand(e *env) *cobra.Command {
	var (
		query          recordFlags
		asJSON, follow bool
		limit          int
	)
	cmd := &cobra.Command{
		Use:   "log",
		Short: "Show what the agent did in this project, and what traced hooks answered",
		Example: `  hookctl log --follow
  hookctl log --tool exec --search 'git push'
  hookctl log --outcome trouble --limit 0 --json > trouble.jsonl`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if limit < 0 {
				return &usageError{cmd, errors.New("--limit is a number of records, or 0 for all")}
			}
			return e.withHistory(func(w *workspace.Workspace) error {
				l := &logWriter{env: e, w: w, query: query.query(), asJSON: asJSON, span: history.Span{Limit: limit}}
				if follow {
					return l.follow(cmd.Context())
				}
				return l.once(cmd.Context())
			})
		},
	}
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "keep printing records as they arrive")
	cmd.Flags().IntVarP(&limit, "limit", "n", 100, "keep the newest `N` records; 0 for all")
	query.declare(cmd, e)
	cmd.AddCommand(logClearCommand(e))
	return cmd
}

// A logWriter prints records, and remembers how far it got.
type logWriter struct {
	*env
	w      *workspace.Workspace
	query  workspace.RecordQuery
	asJSON bool

	span    history.Span
	warned  []string
	session string // as last announced
}

func (l *logWriter) once(ctx context.Context) error {
	if err := l.w.Log(ctx, l.query, l.span, l.print); err != nil {
		return err
	}
	if l.session == "" && !l.asJSON {
		if l.query == (workspace.RecordQuery{}) {
			l.errOut.linef(plain, "Nothing is recorded in this project. Begin with hookctl record start, or hookctl trace on.")
		} else {
			l.errOut.linef(plain, "No record matches.")
		}
	}
	return l.warnOfLosses(ctx, l.w)
}

func (l *logWriter) follow(ctx context.Context) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	err := l.w.FollowHistory(ctx, func(status workspace.HistoryStatus) error {
		for _, warning := range status.Warnings {
			if !slices.Contains(l.warned, warning) {
				l.errOut.linef(yellow, "%s", warning)
			}
		}
		if status.Newest < l.span.After {
			l.span.After = 0 // all that was printed is gone, and a new database counts from 1
		}
		l.warned, l.span.Before = status.Warnings, status.Newest+1
		if _, err := l.w.Reload(); err != nil { // hooks come and go while we follow
			return err
		}
		if err := l.w.Log(ctx, l.query, l.span, l.print); err != nil {
			return err
		}
		l.span = history.Span{After: status.Newest}
		return errors.Join(l.errOut.Flush(), l.out.Flush())
	})
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil // the way to stop following
	}
	return err
}

func (l *logWriter) print(line workspace.LogLine) error {
	if l.asJSON {
		return l.out.jsonLine(line)
	}
	at, err := time.Parse(time.RFC3339, line.Time)
	if err != nil {
		return err
	}
	session := fmt.Sprintf("%s  %s  %s", at.Format(time.DateOnly), agentName(line.Agent), oneLine(line.SessionID, 40))
	if l.query.Project == workspace.AllProjects {
		session += "  " + oneLine(line.Project, 100)
	}
	if session != l.session {
		l.out.linef(bold, "%s", session)
		l.session = session
	}

	kind := cell{plain, fmt.Sprintf("%-7s  ", line.Kind)}
	if line.RunHead != nil {
		kind = cell{recordedOutcomeStyle(line.Outcome), fmt.Sprintf("%-7s  ", line.Outcome)}
	}
	l.out.line(cell{dim, "  " + at.Format(time.TimeOnly) + "  "}, kind,
		cell{plain, fmt.Sprintf("%-17s  ", oneLine(line.Event, 30))}, cell{cyan, fmt.Sprintf("%-5s  ", oneLine(line.Tool, 40))},
		cell{plain, oneLine(line.Summary, 100)})
	if line.RunHead != nil {
		l.printRun(line)
	}
	return nil
}

func (l *logWriter) printRun(line workspace.LogLine) {
	const indent = "                     "
	ending := fmt.Sprintf("exit %d after %s", line.ExitCode, milliseconds(line.DurationMS))
	if line.Killed {
		ending = "killed"
	}
	name := oneLine(line.Command, 80)
	if line.Hook != "" {
		name = line.Hook + "  " + name
	}
	l.out.linef(dim, "%s%s  (%s)", indent, name, ending)
	for _, told := range []string{line.Reason, line.Context} {
		if told != "" {
			l.out.linef(plain, "%s%s", indent, oneLine(told, 200))
		}
	}
	for _, note := range line.Notes {
		l.out.linef(yellow, "%s%s: %s", indent, note.Code, oneLine(note.Message, 300))
	}
}

func recordedOutcomeStyle(outcome hook.Outcome) style {
	switch outcome { // the rest are failures
	case hook.Allow, hook.Approve:
		return green
	case hook.Block:
		return red
	default:
		return yellow
	}
}

func agentName(agent string) string {
	switch record.Agent(agent) { // the rest name themselves
	case record.Devin:
		return "Devin"
	case record.Claude:
		return "Claude Code"
	default:
		return agent
	}
}

func logClearCommand(e *env) *cobra.Command {
	var all, dryRun, asJSON bool
	cmd := &cobra.Command{
		Use:     "clear",
		Short:   "Erase this project's records, for good",
		Example: "  hookctl log clear --dry-run\n  hookctl log clear --all-projects",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return e.withHistory(func(w *workspace.Workspace) error {
				query, verb := recordFlags{allProjects: all}.query(), "Would erase"
				records, err := w.CountRecords(cmd.Context(), query)
				if err == nil && !dryRun {
					verb = "Erased"
					records, err = w.ClearHistory(cmd.Context(), query.Project)
				}
				if err != nil {
					return err
				}
				if asJSON {
					return e.out.json(map[string]any{"records": records, "erased": !dryRun})
				}
				e.out.linef(plain, "%s %s.", verb, phrase.Count(records, "record"))
				return nil
			})
		},
	}
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&all, "all-projects", false, "erase the records of every project")
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "count the records, and erase nothing")
	return cmd
}
