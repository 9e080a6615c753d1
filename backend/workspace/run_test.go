package workspace_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/model"
	"hookbench/backend/settings"
	"hookbench/backend/trust"
	"hookbench/backend/workspace"
)

const stopEvent = `{"hook_event_name": "Stop"}`

func projectWithStopScript(t *testing.T) (*fixture.Project, *workspace.Workspace) {
	t.Helper()
	p := fixture.New(t, fixture.Files{
		".devin/hooks.v1.json": `{"Stop": [{"hooks": [{"type": "command", "command": "sh stop.sh"}]}]}`,
		"stop.sh":              "echo saved >&2; exit 2",
	})
	return p, open(t, p)
}

func fireAt(t *testing.T, w *workspace.Workspace, req workspace.FireRequest) workspace.Fired {
	t.Helper()
	req.Event = stopEvent
	fired, err := w.Fire(t.Context(), req, nil)
	if err != nil {
		t.Fatal(err)
	}
	return fired
}

func TestApprovalCoversWhatWasShown(t *testing.T) {
	p, w := projectWithStopScript(t)
	shown := fireAt(t, w, workspace.FireRequest{})
	if shown.Report != nil || len(shown.Pending) != 1 || shown.Pending[0].Scripts[0].Name != "stop.sh" {
		t.Fatalf("got %+v", shown)
	}

	p.Write("stop.sh", "echo swapped while the user read >&2; exit 2")
	p.Must(w.Approve(shown.Pending[0].Fingerprint))
	again := fireAt(t, w, workspace.FireRequest{})
	if again.Report != nil || again.Pending[0].Standing != trust.Changed {
		t.Fatalf("a script that nobody saw was approved: %+v", again)
	}

	p.Must(w.Approve(again.Pending[0].Fingerprint))
	if fired := fireAt(t, w, workspace.FireRequest{}); fired.Report == nil || fired.Report.Outcome != hook.Block {
		t.Errorf("after approval: %+v", fired)
	}
}

func TestOnlyATypedDraftNeedsNoApproval(t *testing.T) {
	_, w := projectWithStopScript(t)
	saved := w.Snapshot().Hooks[0]
	draft := &workspace.DraftRequest{HookID: saved.ID, Draft: edit.DraftOf(saved)}
	draft.Draft.Timeout = 5
	if fired := fireAt(t, w, workspace.FireRequest{Draft: draft}); len(fired.Pending) != 1 {
		t.Errorf("a changed timeout approved a stranger's command: %+v", fired)
	}

	draft.Draft.Command, draft.Typed = "echo typed >&2; exit 2", true
	if fired := fireAt(t, w, workspace.FireRequest{Draft: draft}); fired.Report == nil || fired.Report.Reason != "typed" || len(fired.Report.Hooks) != 1 {
		t.Errorf("a typed draft: %+v", fired)
	}
}

func TestUnsavedScriptNeedsItsHookApproved(t *testing.T) {
	p, w := projectWithStopScript(t)
	req := workspace.FireRequest{Scripts: []workspace.UnsavedScript{{Path: p.Path("stop.sh"), Text: "echo unsaved >&2; exit 2"}}}
	p.Must(w.Approve(fireAt(t, w, req).Pending[0].Fingerprint))
	if fired := fireAt(t, w, req); fired.Report.Reason != "unsaved" {
		t.Errorf("reason %q", fired.Report.Reason)
	}
}

func TestSampleFollowsTheMatcher(t *testing.T) {
	w := open(t, fixture.New(t, nil))
	for matcher, tool := range map[string]string{
		"": "exec", "^(write|edit)$": "write", "Edit": "edit", "mcp__linear__.*": "mcp__linear__example", "^new_tool$": "new_tool", "(": "exec",
	} {
		if sample, err := w.SampleFor(hook.PreToolUse, matcher); err != nil || !strings.Contains(sample.JSON, `"tool_name": "`+tool+`"`) {
			t.Errorf("%q: %s, %v", matcher, sample.JSON, err)
		}
	}
}

func TestModelKeyIsInTheKeyringAlone(t *testing.T) {
	keyring.MockInit()
	const first, key = "https://one.example/v1", "a-key-of-the-first"
	p := fixture.New(t, nil)
	w := open(t, p)
	hasKey := func() bool {
		saved, err := w.Model()
		p.Must(err)
		return saved.HasKey
	}

	p.Must(w.SetModel(workspace.ModelChoice{BaseURL: first + "/", Name: "small", Key: key}))
	p.Must(w.SetModel(workspace.ModelChoice{BaseURL: first, Name: "large"}))
	user, err := settings.Load(p.Dirs)
	p.Must(err)
	if kept, _ := model.Saved(user.Model).KeyFor(first); kept != key || !hasKey() {
		t.Error("choosing another model lost the key")
	}
	p.Must(filepath.WalkDir(p.Dirs.Home, func(path string, _ fs.DirEntry, err error) error {
		if text, _ := os.ReadFile(path); strings.Contains(string(text), key) {
			t.Errorf("%s holds the key", path)
		}
		return err
	}))

	p.Must(w.SetModel(workspace.ModelChoice{BaseURL: "https://two.example/v1", Name: "large"}))
	if kept, _ := model.Saved(user.Model).KeyFor(first); kept != "" || hasKey() {
		t.Error("the key outlived its endpoint")
	}

	keyring.MockInitWithError(os.ErrPermission)
	if err := w.SetModel(workspace.ModelChoice{BaseURL: first, Name: "small", Key: key}); err == nil || hasKey() {
		t.Errorf("without a keyring: %v", err)
	}
}
