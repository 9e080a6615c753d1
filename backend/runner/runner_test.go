package runner_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/command"
	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/mask"
	"hookbench/backend/model"
	"hookbench/backend/proc"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

const (
	hooksFile = ".devin/hooks.v1.json"
	execEvent = `{ "hook_event_name":"PreToolUse",` + "\r\n" + `"tool_name": "exec", "n": 1.0, "tool_input": {"command": "echo 你好 && true", "password": "hunter2-secret"}}`
)

// A bench is a project with a Runner for it.
type bench struct {
	*fixture.Project
	*runner.Runner
	t *testing.T
}

// newBench gives the project one PreToolUse hook for each handler.
func newBench(t *testing.T, handlers ...string) bench {
	t.Helper()
	t.Parallel()
	p := fixture.Named(t, "my project", fixture.Files{hooksFile: `{"PreToolUse": [{"hooks": [` + strings.Join(handlers, ",") + `]}]}`})
	return bench{p, &runner.Runner{
		Version: hook.Newest, Home: p.Dirs.Home, Env: append(os.Environ(), p.Dirs.Environ()...), Masker: mask.Default(),
		Model: func() (model.Endpoint, error) { return model.Endpoint{}, model.ErrNotSet },
	}, t}
}

func runs(text string) string {
	quoted, _ := json.Marshal(text)
	return fmt.Sprintf(`{"type": "command", "command": %s}`, quoted)
}

func (b bench) hooks() []*source.Hook {
	return b.Load().Hooks
}

func (b bench) payload() hook.Payload {
	p, err := hook.ParsePayload([]byte(execEvent))
	b.Must(err)
	return p
}

func (b bench) fire(opts runner.Options) runner.Report {
	b.t.Helper()
	report, err := b.Fire(b.t.Context(), b.hooks(), b.payload(), opts)
	b.Must(err)
	return report
}

func TestHookGetsTheEventAndItsProject(t *testing.T) {
	b := newBench(t, runs(`cat >seen; echo "$DEVIN_PROJECT_DIR|$CLAUDE_PROJECT_DIR|$PWD|$HOOKBENCH_RECORD" >&2`))
	got := b.fire(runner.Options{}).Hooks[0].Stderr
	if want := fmt.Sprintf("%s|%[1]s|%[1]s|off\n", b.Dir); got != want {
		t.Errorf("stderr %q, want %q", got, want)
	}
	if seen := b.Project.Read("seen"); seen != execEvent {
		t.Errorf("stdin %q", seen)
	}
}

func TestCallerVariesInputFolderAndEnvironment(t *testing.T) {
	b := newBench(t, runs(`{ cat; echo "|$PWD|$LC_ALL|$DEVIN_PROJECT_DIR"; } >&2`))
	p := b.payload()
	p.Raw = []byte("not JSON")
	run, err := b.Run(t.Context(), b.hooks()[0], p, runner.Options{Dir: b.Dirs.Home, Env: []string{"LC_ALL=C"}})
	if want := "not JSON|" + b.Dirs.Home + "|C|" + b.Dir + "\n"; err != nil || run.Stderr != want {
		t.Errorf("stderr %q, %v; want %q", run.Stderr, err, want)
	}
}

func TestAllRunInOrderEvenAfterABlock(t *testing.T) {
	traced := command.Wrapped{Command: "echo 3 >>order", Traced: true}.Text()
	b := newBench(t, runs("echo 1 >>order; exit 2"), runs("echo 2 >>order; exit 1"), runs(traced))
	b.Write("~/.config/devin/config.json", `{"hooks": {"PreToolUse": [{"hooks": [`+runs("echo 0 >>order")+`]}]}}`)
	var progress []string
	report := b.fire(runner.Options{Starting: func(_ runner.Label, done, total int) { progress = append(progress, fmt.Sprint(done, "/", total)) }})
	if order := b.Project.Read("order"); order != "0\n1\n2\n3\n" || report.Outcome != hook.Block || !slices.Equal(progress, []string{"0/4", "1/4", "2/4", "3/4"}) {
		t.Errorf("order %q, verdict %s, progress %v", order, report.Outcome, progress)
	}
}

func TestSelectSaysWhyEachHookIsLeftOut(t *testing.T) {
	b := newBench(t)
	group := func(matcher, handler string) string {
		return fmt.Sprintf(`{"matcher": %q, "hooks": [%s]}`, matcher, handler)
	}
	b.Write(hooksFile, fmt.Sprintf(`{"PreToolUse": [%s], "Stop": [%s], "preToolUse": [%[2]s]}`, strings.Join([]string{
		group("xe", runs("true")), group("^read$", runs("true")), group("Bash", runs("true")),
		group("", runs(command.Wrapped{Command: "true", Off: true}.Text())),
	}, ","), group("", runs("true"))))

	matched, skipped := runner.Select(b.hooks(), b.payload())
	want := []string{`does not match "exec"`, "Devin's name for Bash is exec", "switched off", "it is for Stop", "did you mean PreToolUse"}
	if len(matched) != 1 || len(skipped) != len(want) {
		t.Fatalf("matched %d, skipped %+v", len(matched), skipped)
	}
	for i, skip := range skipped {
		if !strings.Contains(skip.Why, want[i]) || skip.OtherEvent != (i == 3) {
			t.Errorf("skip %d is %+v, want %q", i, skip, want[i])
		}
	}
}

// The patterns in package hook are held against what real programs print.
func TestRealFailuresGetTheirNotes(t *testing.T) {
	want := map[string][]hook.NoteCode{
		"if then":                        {hook.NoteAccidentalBlock},
		"bash -c 'echo )'":               {hook.NoteAccidentalBlock},
		"grep -q x no-such-file":         {hook.NoteAccidentalBlock},
		"no-such-program":                {hook.NoteNotStarted},
		"./no-run-bit.sh":                {hook.NoteNotStarted},
		"./crlf.sh":                      {hook.NoteNotStarted},
		"no-such-program; exit 0":        {hook.NoteProgramMissing},
		"true \x00":                      {hook.NoteNotStarted},
		"kill -KILL $$":                  {hook.NoteExitDoesNotBlock},
		"yes | head -c 9000000; exit 0":  {hook.NoteOutputNotJSON, hook.NoteOutputCut},
		"echo 'not on main' >&2; exit 2": nil,
	}
	var handlers []string
	for text := range want {
		handlers = append(handlers, runs(text))
	}
	b := newBench(t, handlers...)
	b.Write("no-run-bit.sh", "exit 2\n")
	b.Write("crlf.sh", "#!/bin/sh\r\nexit 2\r\n")
	got := map[string][]hook.NoteCode{}
	for _, run := range b.fire(runner.Options{}).Hooks {
		got[run.Command] = nil
		for _, note := range run.Notes {
			got[run.Command] = append(got[run.Command], note.Code)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("notes (-want +got):\n%s", diff)
	}
}

func TestReportHoldsAFloodOnce(t *testing.T) {
	b := newBench(t, runs("yes flood | head -c 9000000 >&2; exit 2"), runs("yes flood | head -c 9000000"))
	report, err := json.Marshal(b.fire(runner.Options{}).Masked(b.Masker))
	if err != nil || len(report) < 2*proc.OutputLimit || len(report) > 3*proc.OutputLimit {
		t.Errorf("%d bytes, %v", len(report), err)
	}
}

func TestUnappliedKeysAreSaid(t *testing.T) {
	run := newBench(t, `{"type": "command", "command": "true", "working_directory": "sub", "if": "Bash(git *)"}`).fire(runner.Options{}).Hooks[0]
	if !run.Has(hook.NoteNotApplied) || len(run.Assumed) != 1 {
		t.Errorf("notes %v, assumed %v", run.Notes, run.Assumed)
	}
}

func TestUnsavedTextStandsInAndFindsItsNeighbours(t *testing.T) {
	const saved = "#!/bin/sh\nexit 0\n"
	b := newBench(t,
		runs(`"$DEVIN_PROJECT_DIR"/scripts/guard.sh one`), runs(`sh scripts/guard.sh two`),
		runs(`[ -x scripts/guard.sh ] && sh -c './scripts/guard.sh three'`))
	b.Write("scripts/guard.sh", saved)
	b.Write("scripts/lib.sh", "word=beside")
	b.Write("above", "above")
	unsaved := map[string]string{b.Path("scripts/guard.sh"): `#!/bin/sh
here=$(dirname "$0"); . "$here/lib.sh"; echo "$1 $word $(cat "$here/../above") $PWD" >&2; exit 2`}

	for i, run := range b.fire(runner.Options{Unsaved: unsaved}).Hooks {
		if want := []string{"one", "two", "three"}[i] + " beside above " + b.Dir; run.Reason != want {
			t.Errorf("%s: reason %q, stderr %q; want %q", run.Command, run.Reason, run.Stderr, want)
		}
	}
	if b.Project.Read("scripts/guard.sh") != saved || b.Project.Read("scripts/lib.sh") != "word=beside" {
		t.Error("the project changed")
	}
	if _, err := b.Fire(t.Context(), b.hooks(), b.payload(), runner.Options{Unsaved: map[string]string{b.Path("other.sh"): ""}}); err == nil {
		t.Error("text for a script that the command does not name was taken as tested")
	}
}

const promptHook = `{"type": "prompt", "prompt": "Block greetings."}`

// serveModel answers with each content in turn, and fails the test if it is sent a secret.
func (b bench) serveModel(contents ...string) {
	var calls atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "hunter2") || !strings.Contains(string(body), "你好") {
			b.t.Errorf("the model was sent %s", body)
		}
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"choices": [{"finish_reason": "stop", "message": {"content": %q}}]}`, contents[calls.Add(1)-1])
	}))
	b.t.Cleanup(server.Close)
	b.Model = func() (model.Endpoint, error) { return model.Endpoint{BaseURL: server.URL, Name: "small"}, nil }
}

func TestPromptHookWithoutAModelLeavesTheVerdictIncomplete(t *testing.T) {
	report := newBench(t, promptHook).fire(runner.Options{})
	if report.Hooks[0].Outcome != hook.NotEvaluated || !report.Incomplete || report.Outcome != hook.Allow {
		t.Errorf("got %+v", report)
	}
}

func TestPromptHookIsAskedWithAMaskedEvent(t *testing.T) {
	b := newBench(t, promptHook)
	const block = `{"decision": "block", "reason": "a greeting"}`
	b.serveModel(block, `{"decision": "approve"}`, block)
	report := b.fire(runner.Options{Repeat: 3})
	run := report.Hooks[0]
	if report.Outcome != hook.Block || report.Reason != "a greeting" || report.Incomplete || !strings.Contains(run.Exchange.Request, "Block greetings.") {
		t.Errorf("got %+v", report)
	}
	if len(run.Repeats) != 3 || !run.Has(hook.NoteUnstable) || !run.Has(hook.NoteApproximation) {
		t.Errorf("repeats %v, notes %v", run.Repeats, run.Notes)
	}
}

func TestProseIsNoApproval(t *testing.T) {
	b := newBench(t, promptHook)
	b.serveModel("Looks fine, approve.")
	report := b.fire(runner.Options{})
	if run := report.Hooks[0]; run.Outcome != hook.Error || !run.Has(hook.NoteModelFailed) || !report.Incomplete || !strings.Contains(run.Exchange.Reply, "Looks fine") {
		t.Errorf("got %+v", report)
	}
}
