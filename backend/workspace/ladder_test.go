package workspace_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"hookbench/backend/fixture"
	"hookbench/backend/record"
	"hookbench/backend/workspace"
)

// climb returns a ladder as one sign a step, and the detail of the step that failed.
func climb(t *testing.T, w *workspace.Workspace) (signs, failure string) {
	t.Helper()
	ladder, err := w.Ladder(t.Context(), w.Snapshot().Hooks[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range ladder.Steps {
		signs += map[workspace.StepState]string{workspace.StepPassed: "+", workspace.StepFailed: "x", workspace.StepUnknown: "?", workspace.StepNotReached: "."}[step.State]
		if step.State == workspace.StepFailed {
			failure = step.Where() + " " + step.Detail + " " + step.Remedy
		}
	}
	return signs, failure
}

func TestLadderStopsAtTheFirstFailingStep(t *testing.T) {
	const runs = `"hooks": [{"type": "command", "command": "true"}]`
	for text, want := range map[string][2]string{
		`{"hooks": {"Stop": [{` + runs + `}]}}`:                          {"x.....", `:1:2 this file is the event map itself`},
		`{"stop": [{` + runs + `}]}`:                                     {"+x....", "did you mean Stop?"},
		`{"PreToolUse": [{"matcher": "Bash", ` + runs + `}]}`:            {"++x...", "Change the matcher to ^exec$."},
		`{"Stop": [{"hooks": [{"type": "command", "command": "./x"}]}]}`: {"+++x..", "x"},
		`{"PreToolUse": [{"matcher": "mcp__jira__.*", ` + runs + `}]}`:   {"++????", ""},
		`{"Stop": [{` + runs + `}]}`:                                     {"+++???", ""},
	} {
		signs, failure := climb(t, open(t, fixture.New(t, fixture.Files{".devin/hooks.v1.json": text})))
		if signs != want[0] || !strings.Contains(failure, want[1]) {
			t.Errorf("%s: %s %s, want %v", text, signs, failure, want)
		}
	}
}

func TestLadderFollowsRecordedRunsUntilTheScriptChanges(t *testing.T) {
	const guard = "sh guard.sh"
	p := newRecordedProject(t, fixture.Files{".devin/hooks.v1.json": preToolUseGroups("exec", guard), "guard.sh": "exit 2"})
	touch := func(after time.Duration) { p.Must(os.Chtimes(p.Path("guard.sh"), time.Time{}, time.Now().Add(after))) }
	expect := func(wantSigns, wantLast string) {
		t.Helper()
		ladder, err := p.w.Ladder(t.Context(), p.w.Snapshot().Hooks[0].ID)
		p.Must(err)
		last := ladder.Steps[len(ladder.Steps)-1].Detail
		if signs, _ := climb(t, p.w); signs != wantSigns || !strings.Contains(last, wantLast) {
			t.Errorf("%s %q, want %s %q", signs, last, wantSigns, wantLast)
		}
	}
	touch(-time.Hour)

	p.ran(p.toolCall(record.Simulated, "exec"), guard, 2)
	expect("+++???", "no session of Devin's")
	p.Must(p.recorder.Event(p.toolCall(record.Devin, "read")))
	expect("+++???", "no event here that it matches")
	p.Must(p.recorder.Event(p.toolCall(record.Devin, "exec")))
	expect("+++???", "sent an event that it matches")
	p.ran(p.toolCall(record.Devin, "exec"), guard, 127)
	expect("+++x..", "")
	p.ran(p.toolCall(record.Devin, "exec"), guard, 1)
	expect("++++x.", "")
	p.ran(p.toolCall(record.Devin, "exec"), guard, 2)
	expect("++++++", "Devin last ran it")
	touch(time.Hour)
	expect("+++???", "sent an event that it matches")
}
