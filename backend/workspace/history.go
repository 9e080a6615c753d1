package workspace

import (
	"context"
	"fmt"
	"slices"
	"time"

	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/settings"
)

// AllProjects, as a RecordQuery's Project, chooses the records of every project.
const AllProjects = "*"

// A RecordQuery chooses records. But for Project, an empty field chooses all.
type RecordQuery struct {
	Project string `json:"project"` // a folder or AllProjects; empty for this project
	Agent   string `json:"agent"`
	Kind    string `json:"kind"`
	Event   string `json:"event"`
	Tool    string `json:"tool"`
	Hook    string `json:"hook"` // an id
	Outcome string `json:"outcome"`
	Search  string `json:"search"`
}

// Trouble, as a RecordQuery's Outcome, chooses blocks, errors and timeouts.
const Trouble = "trouble"

// RecordAgents, RecordKinds and RecordOutcomes are the values that a RecordQuery accepts.
var (
	RecordAgents   = []string{string(record.Devin), string(record.Claude), string(record.Simulated)}
	RecordKinds    = []string{string(record.KindEvent), string(record.KindRun)}
	RecordOutcomes = []string{string(hook.Allow), string(hook.Approve), string(hook.Block), string(hook.Error), string(hook.Timeout), Trouble}
)

// syncHistory takes in what was spooled, so that no answer is older than its question.
func (w *Workspace) syncHistory(ctx context.Context) (running int, err error) {
	chosen, err := settings.Load(w.dirs)
	if err != nil {
		return 0, err
	}
	return w.history.Sync(ctx, history.Retention{
		Age:   time.Duration(min(chosen.Recording.Days(), 36500)) * 24 * time.Hour, // more would overflow
		Bytes: int64(chosen.Recording.MB()) << 20,
	})
}

// choose brings the history up to date, and translates a query for it.
func (w *Workspace) choose(ctx context.Context, q RecordQuery) (history.Filter, runOwners, error) {
	owners := newRunOwners(w.Snapshot())
	f, err := q.filter(owners)
	if err == nil {
		_, err = w.syncHistory(ctx)
	}
	return f, owners, err
}

func (q RecordQuery) filter(owners runOwners) (history.Filter, error) {
	f := history.Filter{Agent: record.Agent(q.Agent), Kind: record.Kind(q.Kind), Event: q.Event, Tool: q.Tool, Search: q.Search}
	for _, field := range []struct {
		name, value string
		known       []string
	}{{"agent", q.Agent, RecordAgents}, {"kind", q.Kind, RecordKinds}, {"outcome", q.Outcome, RecordOutcomes}} {
		if field.value != "" && !slices.Contains(field.known, field.value) {
			return f, fmt.Errorf("there is no %s %q; choose among %v", field.name, field.value, field.known)
		}
	}
	switch q.Project {
	case "":
		f.Projects = owners.projects
	case AllProjects:
	default:
		f.Projects = []string{q.Project}
	}
	switch q.Outcome {
	case "":
	case Trouble:
		f.Outcomes = []hook.Outcome{hook.Block, hook.Error, hook.Timeout}
	default:
		f.Outcomes = []hook.Outcome{hook.Outcome(q.Outcome)}
	}
	if q.Hook != "" {
		h, err := owners.snapshot.Hook(q.Hook)
		if err != nil {
			return f, err
		}
		f.CommandKey = record.CommandKey(h.Command)
		f.Where = func(facet history.Facet) bool { return slices.Contains(owners.candidates(facet), h) }
	}
	return f, nil
}

// A HistoryStatus tells of the whole history, across projects.
type HistoryStatus struct {
	Oldest   int64    `json:"oldest"` // a seq; 0 when there is no record
	Newest   int64    `json:"newest"`
	Bytes    int64    `json:"bytes"`
	Dropped  int64    `json:"dropped"`  // found the spool or the disk full
	Torn     int64    `json:"torn"`     // could not be read back
	Warnings []string `json:"warnings"` // those losses, and any damaged database, in words
}

// HistoryStatus says how much is stored, and what was lost.
func (w *Workspace) HistoryStatus(ctx context.Context) (HistoryStatus, error) {
	if _, err := w.syncHistory(ctx); err != nil {
		return HistoryStatus{}, err
	}
	return w.historyStatus(ctx)
}

func (w *Workspace) historyStatus(ctx context.Context) (HistoryStatus, error) {
	st, err := w.history.Status(ctx)
	status := HistoryStatus{Oldest: st.Oldest, Newest: st.Newest, Bytes: st.Bytes, Dropped: st.Dropped, Torn: st.Torn, Warnings: []string{}}
	if st.Dropped > 0 {
		status.Warnings = append(status.Warnings, fmt.Sprintf(
			"Records dropped because the disk was full, or the spool was while nothing read it: %d.", st.Dropped))
	}
	if st.Torn > 0 {
		status.Warnings = append(status.Warnings, fmt.Sprintf("Records lost because they were only half written: %d.", st.Torn))
	}
	for _, path := range st.SetAside {
		status.Warnings = append(status.Warnings, fmt.Sprintf(
			"The history was damaged, so it was set aside as %s and a new one begun. Delete that file to dismiss this.", path))
	}
	return status, err
}

// FollowHistory takes records in as they are spooled. It calls changed at once, and then after
// each change to the history of any project, until ctx ends or something fails.
func (w *Workspace) FollowHistory(ctx context.Context, changed func(HistoryStatus) error) error {
	var seen *HistoryStatus
	return w.history.Follow(ctx, func() (int, error) {
		running, err := w.syncHistory(ctx)
		if err != nil {
			return 0, err
		}
		now, err := w.historyStatus(ctx)
		if err != nil || seen != nil && now.sameAs(*seen) {
			return running, err
		}
		seen = &now
		return running, changed(now)
	})
}

func (s HistoryStatus) sameAs(other HistoryStatus) bool {
	return s.Oldest == other.Oldest && s.Newest == other.Newest && s.Bytes == other.Bytes && slices.Equal(s.Warnings, other.Warnings)
}

// CountRecords returns how many records a query chooses.
func (w *Workspace) CountRecords(ctx context.Context, q RecordQuery) (int, error) {
	f, _, err := w.choose(ctx, q)
	if err != nil {
		return 0, err
	}
	extent, err := w.history.Measure(ctx, f, history.Span{})
	return extent.Count, err
}

// ClearHistory erases the records of a project, named as in a RecordQuery, and returns their number.
func (w *Workspace) ClearHistory(ctx context.Context, project string) (int, error) {
	f, _, err := w.choose(ctx, RecordQuery{Project: project})
	if err != nil {
		return 0, err
	}
	return w.history.Clear(ctx, f.Projects...)
}
