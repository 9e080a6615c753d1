package suite

import (
	"strings"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/record"
)

func captured(t *testing.T, p *fixture.Project, c Capture) Proposal {
	t.Helper()
	_, proposal := finish(benchOf(p).Capture(c))(t)
	return proposal
}

func TestCapturedTestPassesOnAnotherMachine(t *testing.T) {
	files := fixture.Files{
		"guard.sh": "#!/bin/sh\ngrep -qF \"$PWD/.env\" && { echo \"Stay out of $PWD/.env. It is secret.\" >&2; exit 2; }; exit 0\n",
		hookFile:   eventMap(hook.PreToolUse, "^read$", commandHandler("./guard.sh"), commandHandler("true")),
	}
	here, there := fixture.New(t, files), fixture.Named(t, "another place", files)
	event := `{"hook_event_name": "PreToolUse", "tool_name": "read", "tool_input": {"file_path": "` + here.Path(".env") + `"}}`
	proposal := captured(t, here, Capture{Event: []byte(event)})
	if proposal.Name != "blocks .env" || proposal.ReasonContains != "Stay out of {{PROJECT_DIR}}/.env" || strings.Contains(proposal.Captured, here.Dir) {
		t.Errorf("proposed %s", proposal.Captured)
	}
	there.Write(testFile, proposal.Captured)
	if results, summary := finish(benchOf(there).Tests(nil))(t); !summary.OK || len(results[0].Checks) != 3 {
		t.Errorf("there: %+v", results[0].Checks)
	}
}

func TestCaptureKeepsPrivateTextOnlyWhenAsked(t *testing.T) {
	const token = "ghp_" + "k3Vq8ZtB1xNw5RmC7yHd2LfJ9sPa4GeU6oTi"
	p := fixture.New(t, fixture.Files{hookFile: eventMap(hook.UserPromptSubmit, "", commandHandler("cat >&2; exit 2"))})
	for private, c := range map[string]Capture{
		"the merger": {Event: []byte(`{"hook_event_name": "UserPromptSubmit", "prompt": "plan the merger"}`), Recorded: &record.Record{}},
		token:        {Event: []byte(`{"hook_event_name": "UserPromptSubmit", "prompt": "use ` + token + `"}`)},
	} {
		if got := captured(t, p, c); !got.Trimmed || strings.Contains(got.Captured, private) {
			t.Errorf("by default: %s", got.Captured)
		}
		c.Keep = true
		if got := captured(t, p, c); got.Trimmed || !strings.Contains(got.Captured, private) {
			t.Errorf("when kept: %s", got.Captured)
		}
	}
}

func TestCaptureNeverExpectsAFailure(t *testing.T) {
	p := fixture.New(t, fixture.Files{hookFile: onExec(commandHandler("if then"))})
	proposal := captured(t, p, Capture{Event: []byte(execEvent("ls"))})
	p.Write(testFile, proposal.Captured)
	if _, summary := finish(benchOf(p).Tests(nil))(t); summary.OK || len(proposal.Notices) != 1 {
		t.Errorf("a broken hook passes its captured test, with notices %q", proposal.Notices)
	}
}

func TestCapturedBlockOutlastsAnEditOfTheCommand(t *testing.T) {
	p := fixture.New(t, fixture.Files{hookFile: onExec(commandHandler(forceGuard))})
	p.Write(testFile, captured(t, p, Capture{Event: []byte(execEvent("git push --force"))}).Captured)
	p.Write(hookFile, onExec(commandHandler(forceGuard+" # reviewed")))
	if results, summary := finish(benchOf(p).Tests(nil))(t); !summary.OK {
		t.Errorf("faults %q", results[0].Faults())
	}
}
