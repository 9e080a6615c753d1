package workspace_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/source"
	"hookbench/backend/workspace"
)

const slowStop = `{"Stop": [{"hooks": [{"type": "command", "command": "sh nag.sh", "timeout": 5000}]}]}`

func expectRules(t *testing.T, problems []workspace.Problem, want ...string) {
	t.Helper()
	var got []string
	for _, p := range problems {
		got = append(got, p.Rule)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("rules (-want +got):\n%s", diff)
	}
}

func TestProblemsInUnsavedText(t *testing.T) {
	p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": slowStop, "nag.sh": "true\n"})
	w := open(t, p)
	expectRules(t, w.ProblemsInText(p.Path(".devin/hooks.v1.json"), []byte("{")), "invalid-json")
	expectRules(t, w.ProblemsInText(p.Path("nag.sh"), []byte("exit 2\n")), "stop-loop")
	expectRules(t, w.Diagnose().Problems, "timeout-in-ms")
}

func TestADraftAndItsPreviewShowOnlyWhatTheyBring(t *testing.T) {
	p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": slowStop, "nag.sh": "true\n"})
	w := open(t, p)
	request := workspace.DraftRequest{File: ".devin/hooks.v1.json", Draft: edit.Draft{Event: "SessionStart", Type: "command", Command: "./gone.sh"}}
	check, err := w.CheckDraft(request)
	p.Must(err)
	expectRules(t, check.Problems, "missing-script")
	preview, err := w.Preview(request.Intent())
	p.Must(err)
	expectRules(t, preview.Problems, "missing-script")
}

func TestAHookThatCannotStartIsBrokenEvenIfItNeverFires(t *testing.T) {
	h := open(t, fixture.New(t, fixture.Files{".devin/hooks.v1.json": preToolUseGroups("Bash", "./gone.sh")})).Overview().Hooks[0]
	if h.Status != source.Broken || !strings.HasSuffix(h.Why, "Devin's name for Bash is exec; and gone.sh does not exist") {
		t.Errorf("%s: %s", h.Status, h.Why)
	}
}

func TestAStaleProblemFixesNothing(t *testing.T) {
	p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": slowStop, "nag.sh": "true\n"})
	w := open(t, p)
	id := w.Diagnose().Problems[0].ID
	_, err := w.Fix(id)
	p.Must(err)

	p.Write(".devin/hooks.v1.json", `{"Stop": [{"hooks": [{"type": "command", "command": "sh nag.sh", "timeout": 9000}]}]}`)
	_, err = w.Reload()
	p.Must(err)
	if _, err := w.Fix(id); err == nil {
		t.Error("the id of the old problem found a fix")
	}
}
