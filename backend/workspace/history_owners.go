package workspace

import (
	"context"
	"path/filepath"
	"slices"

	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// runOwners tells which hook a traced run came from. The wrapper cannot say, since it holds
// nothing but the command, so the run's event, tool, agent and project decide among the hooks
// that have that command today.
type runOwners struct {
	snapshot  *source.Snapshot
	projects  []string // what an agent may call this project: its folder, and those up to the root
	byCommand map[string][]*source.Hook
}

func newRunOwners(s *source.Snapshot) runOwners {
	o := runOwners{snapshot: s, projects: []string{s.Dir}, byCommand: map[string][]*source.Hook{}}
	for dir := s.Dir; dir != s.Root && dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		o.projects = append(o.projects, dir)
	}
	for _, h := range s.Hooks {
		if h.Type == hook.TypeCommand {
			key := record.CommandKey(h.Command)
			o.byCommand[key] = append(o.byCommand[key], h)
		}
	}
	return o
}

// candidates returns several hooks only where nothing tells them apart, and none for
// a command that was changed or removed.
func (o runOwners) candidates(f history.Facet) []*source.Hook {
	hooks := keep(o.byCommand[f.CommandKey], func(h *source.Hook) bool {
		return h.Event == f.Event && (f.Agent != record.Claude || h.File.Claude) &&
			(h.File.Scope == source.User || slices.Contains(o.projects, f.Project))
	})
	for _, likelier := range []func(*source.Hook) bool{
		func(h *source.Hook) bool { return h.Matcher.Matches(f.Tool) },
		func(h *source.Hook) bool { return h.Traced },
	} {
		if fewer := keep(hooks, likelier); len(fewer) > 0 {
			hooks = fewer
		}
	}
	return hooks
}

func keep(hooks []*source.Hook, wanted func(*source.Hook) bool) []*source.Hook {
	return slices.DeleteFunc(slices.Clone(hooks), func(h *source.Hook) bool { return !wanted(h) })
}

// of returns the hook that a run counts for, or nil.
func (o runOwners) of(f history.Facet) *source.Hook {
	if hooks := o.candidates(f); len(hooks) > 0 {
		return hooks[0]
	}
	return nil
}

// judge says what the modelled Devin makes of a whole run, given its hook as it is now.
func (o runOwners) judge(e *history.Entry) hook.Result {
	firing := hook.Firing{Version: o.snapshot.Version}
	if h := o.of(e.Facet()); h != nil {
		firing = runner.Firing(h, hook.Event{}, o.snapshot.Version)
	}
	return e.Judge(firing)
}

// A Sighting is what Devin itself was last seen to do with a hook in this project.
// Claude Code's records and simulated ones do not count.
type Sighting struct {
	// Fired is the last event that the observer saw and the hook's matcher selects, or nil.
	Fired *history.Entry
	// Ran is the hook's last traced run with its present command, or nil, and Result judges it.
	Ran    *history.Entry
	Result hook.Result
	// Observed reports whether the observer saw Devin fire anything here at all.
	Observed bool
}

// LastSeen looks a hook up in the history, at a cost that does not grow with it.
func (w *Workspace) LastSeen(ctx context.Context, h *source.Hook) (seen Sighting, err error) {
	runs, owners, err := w.choose(ctx, RecordQuery{Agent: string(record.Devin), Hook: h.ID})
	if err != nil {
		return seen, err
	}
	if seen.Ran, err = w.lastRecord(ctx, runs); err != nil {
		return seen, err
	}
	if seen.Ran != nil {
		seen.Result = owners.judge(seen.Ran)
	}
	event, _ := hook.Lookup(h.Event)
	seen.Fired, err = w.lastRecord(ctx, history.Filter{
		Projects: owners.projects, Agent: record.Devin, Kind: record.KindEvent,
		Where: func(f history.Facet) bool {
			seen.Observed = true
			// A compaction's trigger is not among what a filter knows.
			return f.Event == h.Event && (h.Matcher.Matches(f.Tool) || event.Subject == hook.SubjectTrigger && h.Matcher.Dead(event) == "")
		},
	})
	return seen, err
}

// lastObserved returns the newest event that a real agent sent from any project, or nil.
func (w *Workspace) lastObserved(ctx context.Context) (*history.Entry, error) {
	if _, err := w.syncHistory(ctx); err != nil {
		return nil, err
	}
	return w.lastRecord(ctx, history.Filter{Kind: record.KindEvent, Where: func(f history.Facet) bool { return f.Agent != record.Simulated }})
}

func (w *Workspace) lastRecord(ctx context.Context, f history.Filter) (last *history.Entry, err error) {
	err = w.history.Walk(ctx, f, history.Span{Limit: 1}, func(e history.Entry) error {
		last = &e
		return nil
	})
	return last, err
}
