package workspace_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/record"
	"hookbench/backend/suite"
	"hookbench/backend/workspace"
)

func blocker(patterns string) string {
	return "#!/bin/sh\nread -r event\ncase $event in " + patterns + ") exit 2 ;; esac\n"
}

func (p recordedProject) observe(tool, command string) {
	event := fmt.Appendf(nil, `{"hook_event_name":"PreToolUse","tool_name":%q,"tool_input":{"command":%q}}`, tool, command)
	p.Must(p.recorder.Event(p.recorder.Read(event, p.Dir, record.Devin)))
}

func (p recordedProject) backtest(t *testing.T, req workspace.BacktestRequest) (changed []string, runs int, summary suite.BacktestSummary) {
	t.Helper()
	job, err := p.w.Backtest(t.Context(), req)
	p.Must(err)
	forecast, err := job.Forecast()
	p.Must(err)
	summary, err = job.Run(t.Context(), true, func(row suite.BacktestRow) error {
		if row.Changed {
			changed = append(changed, row.Summary)
		}
		return nil
	})
	p.Must(err)
	return changed, forecast.Runs, summary
}

func TestBacktestNamesExactlyTheEventsThatChange(t *testing.T) {
	t.Parallel()
	p := newRecordedProject(t, fixture.Files{
		".devin/hooks.v1.json": preToolUseGroups("^exec$", ". ./guard.sh"),
		"guard.sh":             blocker("*--force*|*clean*"),
	})
	random := rand.New(rand.NewPCG(1, 2))
	var want []string
	for i := range 1000 {
		command := fmt.Sprintf("git %s n%d", []string{"status", "diff", "log", "push", "push --force", "clean", "reset"}[random.IntN(7)], i)
		if strings.Contains(command, "clean") || strings.Contains(command, "reset") {
			want = append(want, command)
		}
		p.observe("exec", command)
	}
	p.observe("read", "git reset")
	p.observe("exec", "git reset ghp_"+"k3Vq8ZtB1xNw5RmC7yHd2LfJ9sPa4GeU6oTi")
	p.observe("exec", "git reset "+strings.Repeat("x ", 200_000))

	changed, runs, summary := p.backtest(t, workspace.BacktestRequest{
		HookID:  p.w.Snapshot().Hooks[0].ID,
		Scripts: []workspace.UnsavedScript{{Text: blocker("*--force*|*reset*")}},
	})
	if !slices.Equal(changed, want) {
		t.Errorf("%d events changed, want these %d: %q", len(changed), len(want), want)
	}
	if runs != 2000 || summary.Replayed != 1000 || summary.LeftOut != 2 || summary.NewlyBlocked+summary.Unblocked != len(want) {
		t.Errorf("%d runs, %+v", runs, summary)
	}
	if count, err := p.w.CountRecords(t.Context(), workspace.RecordQuery{}); err != nil || count != 1003 {
		t.Errorf("the history has %d records afterwards (%v), want 1003", count, err)
	}
}

func TestBacktestOfSavedHooksAndDrafts(t *testing.T) {
	t.Parallel()
	p := newRecordedProject(t, fixture.Files{".devin/hooks.v1.json": preToolUseGroups("^exec$", "./guard.sh"), "guard.sh": blocker("*rm*")})
	for _, call := range [][2]string{{"exec", "rm old"}, {"exec", "ls"}, {"mcp__shell__run", "rm remote"}, {"exec", "rm new"}} {
		p.observe(call[0], call[1])
	}
	id := p.w.Snapshot().Hooks[0].ID
	wider := &edit.Draft{Event: "PreToolUse", Matcher: "exec|shell", Command: "./guard.sh"}
	for want, req := range map[string]workspace.BacktestRequest{
		"blocked 2 of your last 3 commands":                  {HookID: id},
		"blocked 1 of your last 2 commands":                  {HookID: id, Limit: 2},
		"blocked 1 of your last 4 events":                    {HookID: id, Draft: wider},
		"blocked 3 of your last 4 events":                    {Draft: wider},
		"let through 2 and failed on 3 of your last 3":       {HookID: id, Draft: &edit.Draft{Event: "PreToolUse", Matcher: "^exec$", Command: "exit 1"}},
		"changed the verdict on none of your last 3 command": {HookID: id, Draft: &edit.Draft{Event: "PreToolUse", Matcher: "^exec$", Command: "./guard.sh", Timeout: 9}},
	} {
		if _, _, summary := p.backtest(t, req); !strings.Contains(summary.Headline, want) {
			t.Errorf("%s\nwant %s", summary.Headline, want)
		}
	}
}

func TestJobRefusesAScriptThatChangedAfterItWasPlanned(t *testing.T) {
	t.Parallel()
	p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": preToolUseGroups("^exec$", "./guard.sh"), "guard.sh": blocker("*rm*")})
	w := open(t, p)
	job, err := w.Sweep(workspace.SweepRequest{HookID: w.Snapshot().Hooks[0].ID, Rows: []suite.Row{{Text: "ls"}}})
	p.Must(err)
	forecast, err := job.Forecast()
	p.Must(err, w.Approve(forecast.Pending[0].Fingerprint))
	p.Write("guard.sh", blocker("*"))
	if _, err := job.Run(t.Context(), false, func(suite.SweepRow) error { return nil }); err == nil || !strings.Contains(err.Error(), "not approved") {
		t.Errorf("error = %v", err)
	}
}
