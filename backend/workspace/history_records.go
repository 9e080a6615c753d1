package workspace

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"hookbench/backend/history"
	"hookbench/backend/hook"
)

// A RecordHead is what events and traced runs have in common.
type RecordHead struct {
	Seq       int64  `json:"seq"`
	Time      string `json:"time"` // RFC 3339; for a run, when it began
	Kind      string `json:"kind"`
	Agent     string `json:"agent"`
	Project   string `json:"project"`
	Event     string `json:"event"`
	Tool      string `json:"tool"`
	SessionID string `json:"session_id"`
	PromptID  string `json:"prompt_id"`
	ToolUseID string `json:"tool_use_id"`
	Summary   string `json:"summary"`
	Answer    string `json:"answer"` // in short: a tool's response, or a run's reason, context or first note
	Masked    bool   `json:"masked"`
	Cut       bool   `json:"cut"`
	Omitted   bool   `json:"omitted"`
}

// A RunHead says in short what a traced hook did.
type RunHead struct {
	Hook       string       `json:"hook"` // an id; empty when no hook has this command now
	Command    string       `json:"command"`
	Outcome    hook.Outcome `json:"outcome"`
	ExitCode   int          `json:"exit_code"`   // -1 when killed
	DurationMS float64      `json:"duration_ms"` // 0 when killed
	Signal     string       `json:"signal"`
	Killed     bool         `json:"killed"`
}

// A RunBody is what a traced hook printed, and what Devin makes of it.
type RunBody struct {
	Stdout  string      `json:"stdout"`
	Stderr  string      `json:"stderr"`
	Blocks  bool        `json:"blocks"`
	Reason  string      `json:"reason"`
	Context string      `json:"context"`
	Notes   []hook.Note `json:"notes"`
	Assumed []string    `json:"assumed"`
}

// A RecordInfo is a record as a list shows it.
type RecordInfo struct {
	RecordHead
	Run *RunHead `json:"run,omitempty"`
}

// A LogLine is a whole record, as one line of JSON. An event has none of a run's fields.
type LogLine struct {
	RecordHead
	*RunHead
	*RunBody
	Payload json.RawMessage `json:"payload"`
}

func (o runOwners) info(e *history.Entry) RecordInfo {
	info := RecordInfo{RecordHead: RecordHead{
		Seq: e.Seq, Time: e.Time.Format("2006-01-02T15:04:05.000000Z07:00"), Kind: string(e.Kind), Agent: string(e.Agent),
		Project: e.Project, Event: e.Event, Tool: e.Tool, SessionID: e.SessionID, PromptID: e.PromptID, ToolUseID: e.ToolUseID,
		Summary: e.Summary, Answer: e.Answer, Masked: e.Masked, Cut: e.Cut, Omitted: e.Omitted,
	}}
	if run := e.Run; run != nil {
		info.Run = &RunHead{
			Command: run.Command, Outcome: e.Outcome,
			ExitCode: run.ExitCode, DurationMS: run.DurationMS, Signal: run.Signal, Killed: e.Killed,
		}
		if h := o.of(e.Facet()); h != nil {
			info.Run.Hook = h.ID
		}
	}
	return info
}

func (o runOwners) logLine(e *history.Entry) LogLine {
	info := o.info(e)
	line := LogLine{RecordHead: info.RecordHead, RunHead: info.Run, Payload: json.RawMessage(e.Payload)}
	if e.Run != nil {
		result := o.judge(e)
		line.RunBody = &RunBody{
			Stdout: e.Run.Stdout, Stderr: e.Run.Stderr,
			Blocks: result.Blocks, Reason: result.Reason, Context: result.Context, Notes: result.Notes, Assumed: result.Assumed,
		}
	}
	return line
}

// Records returns the chosen records of a span, oldest first.
func (w *Workspace) Records(ctx context.Context, q RecordQuery, span history.Span) ([]RecordInfo, error) {
	f, owners, err := w.choose(ctx, q)
	if err != nil {
		return nil, err
	}
	entries, err := w.history.Page(ctx, f, span)
	infos := make([]RecordInfo, len(entries))
	for i := range entries {
		infos[i] = owners.info(&entries[i])
	}
	return infos, err
}

// Log visits the chosen records of a span, whole and oldest first, in constant memory.
func (w *Workspace) Log(ctx context.Context, q RecordQuery, span history.Span, visit func(LogLine) error) error {
	f, owners, err := w.choose(ctx, q)
	if err != nil {
		return err
	}
	return w.history.Walk(ctx, f, span, func(e history.Entry) error { return visit(owners.logLine(&e)) })
}

// ExportRecords writes the chosen records to a file as JSON Lines, and returns their number.
// The file is for the user alone, and appears only once it is whole.
func (w *Workspace) ExportRecords(ctx context.Context, q RecordQuery, path string) (count int, err error) {
	file, err := os.CreateTemp(filepath.Dir(path), ".hookbench-export-*")
	if err != nil {
		return 0, fmt.Errorf("export to %s: %w", path, err)
	}
	defer func() { _ = os.Remove(file.Name()) }() // gone already, once renamed
	out := bufio.NewWriter(file)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	err = w.Log(ctx, q, history.Span{}, func(line LogLine) error {
		count++
		return encoder.Encode(line)
	})
	if err := errors.Join(err, out.Flush(), file.Close()); err != nil {
		return 0, fmt.Errorf("export to %s: %w", path, err)
	}
	return count, os.Rename(file.Name(), path)
}

// RecordChoices are the values that occur in the history, for filters to offer.
type RecordChoices struct {
	Projects []string `json:"projects"` // but for this one
	Events   []string `json:"events"`
	Tools    []string `json:"tools"`
	Hooks    []string `json:"hooks"` // ids
}

// RecordChoices lists what occurs in the records of a project, named as in a RecordQuery.
func (w *Workspace) RecordChoices(ctx context.Context, project string) (RecordChoices, error) {
	f, owners, err := w.choose(ctx, RecordQuery{Project: project})
	if err != nil {
		return RecordChoices{}, err
	}
	facets, err := w.history.Facets(ctx, history.Filter{})
	projects, events, tools, hooks := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, facet := range facets {
		if !slices.Contains(owners.projects, facet.Project) {
			projects[facet.Project] = true
		}
		if len(f.Projects) == 0 || slices.Contains(f.Projects, facet.Project) {
			events[facet.Event], tools[facet.Tool] = true, true
			for _, h := range owners.candidates(facet) {
				hooks[h.ID] = true
			}
		}
	}
	sorted := func(set map[string]bool) []string {
		delete(set, "")
		return append([]string{}, slices.Sorted(maps.Keys(set))...)
	}
	return RecordChoices{Projects: sorted(projects), Events: sorted(events), Tools: sorted(tools), Hooks: sorted(hooks)}, err
}
