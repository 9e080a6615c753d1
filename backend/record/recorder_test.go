package record

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/settings"
)

func newRecorder(tb testing.TB, minimal bool) *Recorder {
	tb.Helper()
	r, err := NewRecorder(NewSpool(tb.TempDir()), settings.Recording{Minimal: minimal})
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func TestReadNamesTheEventAndItsAgent(t *testing.T) {
	r := newRecorder(t, false)
	in := r.Read([]byte(`{"tool_input":{"tool_name":"inner"},"hook_event_name":"PreToolUse","tool_name":"exec",
		"session_id":"s","prompt_id":7,"tool_use_id":"u"}`), "/p", "")
	got := []string{in.Event, in.Tool, in.SessionID, in.PromptID, in.ToolUseID, string(in.Agent)}
	if diff := cmp.Diff([]string{"PreToolUse", "exec", "s", "", "u", "devin"}, got); diff != "" {
		t.Error(diff)
	}
	fromClaude := []byte(`{"transcript_path":"/t"}`)
	if got := r.Read(fromClaude, "/p", "").Agent; got != Claude {
		t.Errorf("an event with transcript_path is from %s", got)
	}
	if got := r.Read(fromClaude, "/p", Simulated).Agent; got != Simulated {
		t.Errorf("a simulated event is from %s", got)
	}
}

func TestFinishKeepsALongAnswerValid(t *testing.T) {
	r := newRecorder(t, false)
	answer := `{"reason":"password=abc ` + strings.Repeat("x", 2*MaxOutput) + `","decision":"block"}`
	if err := r.Finish(r.Read(nil, "/p", ""), NewRun("a --token abc"), []byte(answer), []byte("{ }\n")); err != nil {
		t.Fatal(err)
	}
	run := drain(t, r.spool).Records[0].Run
	var got struct{ Decision, Reason string }
	if err := json.Unmarshal([]byte(run.Stdout), &got); err != nil || got.Decision != "block" ||
		!strings.HasPrefix(got.Reason, "password=[masked] x") || !run.OutputCut || len(run.Stdout) > MaxOutput {
		t.Errorf("stdout = %.60s, cut %v, %v", run.Stdout, run.OutputCut, err)
	}
	if run.Command != "a --token [masked]" || run.CommandKey != CommandKey("a --token abc") || run.Stderr != "{ }\n" {
		t.Errorf("command %q, key %q, stderr %q", run.Command, run.CommandKey, run.Stderr)
	}
}

func TestWithoutContents(t *testing.T) {
	for in, want := range map[string]string{
		`{"hook_event_name":"UserPromptSubmit","prompt":"my plan"}`:   `{"hook_event_name":"UserPromptSubmit","prompt":"[omitted]"}`,
		`{"tool_input":{"file_path":"/a","content":"x","limit":3}}`:   `{"tool_input":{"file_path":"/a","content":"[omitted]","limit":3}}`,
		`{"command":"cat >a <<EOF\nbody\nEOF"}`:                       `{"command":"cat >a <<EOF\n[omitted]"}`,
		`{"new_tool":[{"path":"/a"},"body"]}`:                         `{"new_tool":[{"path":"/a"},"[omitted]"]}`,
		`{"decision":"block","reason":"It says: my plan"}`:            `{"decision":"block","reason":"[omitted]"}`,
		`{"source":"startup","reason":"prompt_input_exit","text":""}`: `{"source":"startup","reason":"prompt_input_exit","text":""}`,
		"plain output": Omission,
	} {
		if got, omitted := WithoutContents([]byte(in)); string(got) != want || omitted != (in != want) {
			t.Errorf("WithoutContents(%s)\n got %s, %v\nwant %s", in, got, omitted, want)
		}
	}
}
