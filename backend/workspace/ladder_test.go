package workspace_test

import (
	"strings"
	"testing"

	"hookbench/backend/fixture"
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
		`{"PreToolUse": [{"matcher": "Bash", ` + runs + `}]}`:            {"++x...", "The matcher ^(Bash|exec)$ serves both"},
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
