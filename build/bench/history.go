package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"

	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/settings"
)

const (
	smallHistory = 10_000
	largeHistory = 1_000_000
	// rareWord is in the first tool call of a generated history, and in no other.
	rareWord = "zanzibar"
)

// A recordedProject is a project with a generated history.
type recordedProject struct {
	*Project
	store *history.Store
}

func historyScale(b *Bench) {
	small, large := b.recordedProject(smallHistory), b.recordedProject(largeHistory)
	defer func() { b.Must(errors.Join(small.store.Close(), large.store.Close())) }()
	const against = "10,000 records"

	for _, q := range []struct {
		what   string
		filter history.Filter
	}{
		{"first page", history.Filter{}},
		{"filter by event and tool", history.Filter{Event: hook.PostToolUse, Tool: "edit"}},
		{"filter by outcome", history.Filter{Outcomes: []hook.Outcome{hook.Block}}},
		{"search for a common word", history.Filter{Search: "test"}},
		{"search for half a word", history.Filter{Search: "migra"}},
		{"search for a word of the oldest records", history.Filter{Search: rareWord}},
		{"search for a flag", history.Filter{Search: "--stat"}},
		{"search within a filter", history.Filter{Search: "git status", Kind: record.KindRun}},
	} {
		b.Compare("history of a million records: "+q.what, large.page(q.filter), against, small.page(q.filter), 3)
	}
	for _, args := range [][]string{{"log"}, {"log", "--tool", "edit"}, {"log", "--search", rareWord}} {
		what := fmt.Sprintf("`hookctl %s`, a million records", strings.Join(args, " "))
		b.Compare(what, large.Hookctl(args...).Prints("ToolUse"), against, small.Hookctl(args...).Prints("ToolUse"), 3)
	}
	b.Report(Row{
		What: "peak memory of `hookctl log`, a million records", Value: large.Hookctl("log").PeakMemory(),
		Against: against, Reference: small.Hookctl("log").PeakMemory(),
	})
	b.Compare("`hookctl stats`, a million records", large.Hookctl("stats").Prints("check-"), against, small.Hookctl("stats").Prints("check-"), 110)
	liveScale(b, small, large)
}

func (p recordedProject) page(f history.Filter) Func {
	f.Projects = []string{p.Dir}
	return func() error {
		entries, err := p.store.Page(p.bench.Ctx, f, history.Span{Limit: 100})
		if err == nil && len(entries) == 0 {
			err = fmt.Errorf("no record matches %+v", f)
		}
		return err
	}
}

// recordedProject fills a history as agents would: through the spool, a stretch at a time.
func (b *Bench) recordedProject(records int) recordedProject {
	p := b.Project(8)
	dir, err := filepath.EvalSymlinks(p.Dir)
	b.Must(err)
	p.Dir = dir
	data := settings.DirsUnder(p.Home).Data
	store, agent := history.New(data), fakeAgent{project: p.Dir, random: p.Rand, now: time.Now().Add(-20 * 24 * time.Hour)}
	for left := records; left > 0; {
		var stretch []record.Record
		for len(stretch) < min(left, 2000) {
			stretch = append(stretch, agent.toolCall()...)
		}
		stretch = stretch[:min(left, len(stretch))]
		left -= len(stretch)
		b.Must(record.NewSpool(data).Append(stretch...))
		_, err := store.Sync(b.Ctx, history.Retention{})
		b.Must(err)
	}
	return recordedProject{p, store}
}

// A fakeAgent makes up tool calls, with ids and file names that keep being new, as real ones do.
type fakeAgent struct {
	project string
	random  *rand.Rand
	now     time.Time
	calls   int
}

func (a *fakeAgent) toolCall() []record.Record {
	pick := func(among ...string) string { return among[a.random.IntN(len(among))] }
	tool := pick("exec", "exec", "exec", "read", "read", "edit", "write", "grep")
	input := fmt.Sprintf(`"file_path":"src/%s/part%d.ts"`, pick("api", "migrations", "views", "tests"), a.random.IntN(1+a.calls/10))
	if tool == "exec" {
		input = fmt.Sprintf(`"command":%q`, pick("npm test", "git status", "git diff --stat", "go test ./...", "npm run migrate", "make build"))
	}
	if a.calls == 0 {
		input += `,"note":"` + rareWord + `"`
	}
	a.calls++
	a.now = a.now.Add(3 * time.Second)
	base := record.Record{
		Kind: record.KindEvent, Time: a.now, Agent: record.Devin, Project: a.project, Tool: tool,
		SessionID: fmt.Sprintf("quiet-harbor%d", a.calls/300), PromptID: fmt.Sprintf("%08x", uint32(a.calls/15)*2654435761),
		ToolUseID: fmt.Sprintf("call_%016x", a.random.Uint64()),
	}
	fired := func(event, more string) record.Record {
		r := base
		r.Event = event
		r.Payload = fmt.Appendf(nil, `{"hook_event_name":%q,"tool_name":%q,"tool_input":{%s},"tool_use_id":%q,"session_id":%q,"prompt_id":%q%s}`,
			event, tool, input, r.ToolUseID, r.SessionID, r.PromptID, more)
		return r
	}
	before := fired(hook.PreToolUse, "")
	run, command := before, fmt.Sprintf("./scripts/check-%d.sh", a.random.IntN(8))
	run.Kind, run.Run = record.KindRun, &record.Run{
		ID: base.ToolUseID, Command: command, CommandKey: record.CommandKey(command), DurationMS: 2 + 10*a.random.ExpFloat64(),
	}
	if a.random.IntN(20) == 0 {
		run.Run.ExitCode, run.Run.Stderr = 2, "this is against the project's rules"
		return []record.Record{before, run}
	}
	output := pick("ok", "12 passed, 0 failed", "nothing to commit, working tree clean", "compiled in 1.2 s")
	return []record.Record{before, run, fired(hook.PostToolUse, fmt.Sprintf(`,"tool_response":{"success":true,"output":%q,"error":null}`, output))}
}
