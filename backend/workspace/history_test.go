package workspace_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/command"
	"hookbench/backend/fixture"
	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

// A recordedProject is an open project whose records a test makes as hooktap would.
type recordedProject struct {
	*fixture.Project
	w        *workspace.Workspace
	recorder *record.Recorder
}

func newRecordedProject(t *testing.T, files fixture.Files) recordedProject {
	t.Helper()
	p := fixture.New(t, files)
	recorder, err := record.NewRecorder(record.NewSpool(p.Dirs.Data), settings.Recording{})
	p.Must(err)
	w := open(t, p)
	t.Cleanup(func() { p.Must(w.Close()) })
	return recordedProject{p, w, recorder}
}

func (p recordedProject) toolCall(agent record.Agent, tool string) record.Record {
	return p.recorder.Read(fmt.Appendf(nil, `{"hook_event_name":"PreToolUse","tool_name":%q,"tool_input":{"command":"ls"}}`, tool), p.Dir, agent)
}

func (p recordedProject) ran(in record.Record, text string, exitCode int) {
	run := record.NewRun(text)
	run.ExitCode = exitCode
	p.Must(p.recorder.Finish(in, run, nil, nil))
}

func (p recordedProject) log(ctx context.Context, q workspace.RecordQuery) (lines []workspace.LogLine) {
	p.Must(p.w.Log(ctx, q, history.Span{}, func(line workspace.LogLine) error {
		lines = append(lines, line)
		return nil
	}))
	return lines
}

// preToolUseGroups returns an event map with a group for each pair of matcher and command.
func preToolUseGroups(pairs ...string) string {
	var groups []string
	for pair := range slices.Chunk(pairs, 2) {
		groups = append(groups, fmt.Sprintf(`{"matcher":%q,"hooks":[{"type":"command","command":%q,"timeout":7,"fail_closed":true}]}`, pair[0], pair[1]))
	}
	return `{"PreToolUse":[` + strings.Join(groups, ",") + `]}`
}

func TestARunFindsItsHookAmongThoseWithItsCommand(t *testing.T) {
	const guard = "./guard --token=abcdef0123456789abcdef"
	traced := command.Wrapped{Command: guard, Traced: true}.Text()
	p := newRecordedProject(t, fixture.Files{
		"~/.config/devin/config.json": `{"hooks":` + preToolUseGroups("", guard) + `}`,
		".devin/hooks.v1.json":        preToolUseGroups("^exec$", traced, "^read$", traced),
		".claude/settings.json":       `{"hooks":` + preToolUseGroups("^(Bash|exec)$", traced) + `}`,
	})
	hooks := p.w.Snapshot().Hooks
	elsewhere := p.toolCall(record.Devin, "exec")
	elsewhere.Project = "/elsewhere"
	for _, in := range []record.Record{elsewhere, p.toolCall(record.Devin, "exec"), p.toolCall(record.Devin, "read"), p.toolCall(record.Claude, "Bash")} {
		p.ran(in, guard, 0)
	}
	p.ran(p.toolCall(record.Devin, "exec"), "./removed", 0)

	var got []string
	for _, line := range p.log(t.Context(), workspace.RecordQuery{Project: workspace.AllProjects}) {
		got = append(got, line.Hook)
	}
	if diff := cmp.Diff([]string{hooks[0].ID, hooks[1].ID, hooks[2].ID, hooks[3].ID, ""}, got); diff != "" {
		t.Errorf("hooks of the runs (-want +got):\n%s", diff)
	}
	if lines := p.log(t.Context(), workspace.RecordQuery{Hook: hooks[2].ID}); len(lines) != 1 || lines[0].Tool != "read" {
		t.Errorf("the runs of the read guard: %+v", lines)
	}
}

func TestARunIsJudgedWithItsHooksSettings(t *testing.T) {
	p := newRecordedProject(t, fixture.Files{".devin/hooks.v1.json": preToolUseGroups("", "./guard")})
	p.ran(p.toolCall(record.Devin, "exec"), "./guard", 1)
	p.Must(p.recorder.Start(p.toolCall(record.Devin, "exec"), record.Run{ID: "x", Command: "./guard", CommandKey: record.CommandKey("./guard")}))

	lines := p.log(t.Context(), workspace.RecordQuery{Outcome: workspace.Trouble})
	if len(lines) != 2 {
		t.Fatalf("%d records, want 2", len(lines))
	}
	if failed := lines[0]; failed.Outcome != hook.Error || !failed.Blocks {
		t.Errorf("exit 1 under fail_closed: %+v %+v", failed.RunHead, failed.RunBody)
	}
	if killed := lines[1]; killed.Outcome != hook.Timeout || !killed.Killed || !strings.Contains(killed.Notes[0].Message, "7 s") {
		t.Errorf("a start without an end: %+v %+v", killed.RunHead, killed.RunBody)
	}
	st, err := p.w.Statistics(t.Context(), workspace.RecordQuery{}, 0)
	p.Must(err)
	if h := st.Hooks[0]; h.Runs != 2 || h.Failures != 2 || h.Timeouts != 1 || h.P95MS != 7000 || st.Partial {
		t.Errorf("statistics: %+v", st)
	}
	if st, err = p.w.Statistics(t.Context(), workspace.RecordQuery{}, 1); err != nil || st.Runs != 1 || !st.Partial {
		t.Errorf("statistics of the newest record: %+v, %v", st, err)
	}
}

func TestOnlyDevinsRecordsAreEvidence(t *testing.T) {
	p := newRecordedProject(t, fixture.Files{".claude/settings.json": `{"hooks":` + preToolUseGroups("^exec$", "./guard") + `}`})
	want := func(observed, fired, ran bool) workspace.Sighting {
		t.Helper()
		seen, err := p.w.LastSeen(t.Context(), p.w.Snapshot().Hooks[0])
		if err != nil || seen.Observed != observed || (seen.Fired != nil) != fired || (seen.Ran != nil) != ran {
			t.Fatalf("got %+v, %v; want observed %t, fired %t, ran %t", seen, err, observed, fired, ran)
		}
		return seen
	}
	want(false, false, false)
	if _, err := os.Stat(p.Dirs.Data); !os.IsNotExist(err) {
		t.Errorf("asking made the data folder: %v", err)
	}
	for _, agent := range []record.Agent{record.Claude, record.Simulated} {
		p.Must(p.recorder.Event(p.toolCall(agent, "exec")))
		p.ran(p.toolCall(agent, "exec"), "./guard", 0)
	}
	want(false, false, false)
	p.Must(p.recorder.Event(p.toolCall(record.Devin, "read")))
	want(true, false, false)
	p.Must(p.recorder.Event(p.toolCall(record.Devin, "exec")))
	p.ran(p.toolCall(record.Devin, "exec"), "./guard", 2)
	if seen := want(true, true, true); seen.Result.Outcome != hook.Block {
		t.Errorf("outcome %s, want block", seen.Result.Outcome)
	}
}

func TestARecordsDetailTellsWhichHooksMatchNow(t *testing.T) {
	p := newRecordedProject(t, fixture.Files{".devin/hooks.v1.json": preToolUseGroups("^exec$", "./a", "^read$", "./b")})
	const event = `{"hook_event_name":"PreToolUse","tool_name":"exec","tool_input":{"n":[12345678901234567890],"password":"hunter2hunter2"}}`
	p.Must(p.recorder.Event(p.recorder.Read([]byte(event), p.Dir, "")),
		p.recorder.Event(p.recorder.Read([]byte(`{"hook_event_name":"SubagentStart"}`), p.Dir, "")))
	p.log(t.Context(), workspace.RecordQuery{})

	d, err := p.w.RecordDetail(t.Context(), 1)
	p.Must(err)
	if len(d.Matches) != 1 || d.Matches[0].Command != "./a" || len(d.Skipped) != 1 || !strings.Contains(d.Skipped[0].Why, `does not match "exec"`) {
		t.Errorf("matches %+v, skipped %+v", d.Matches, d.Skipped)
	}
	if number := d.Tree[2].Children[0].Children[0]; number.Text != "12345678901234567890" || !strings.Contains(d.Altered, "masked") {
		t.Errorf("the number is %+v, and the remark %q", number, d.Altered)
	}
	if d, err = p.w.RecordDetail(t.Context(), 2); err != nil || !strings.Contains(d.Unfit, "Claude Code's") {
		t.Errorf("an event that Devin lacks: %q, %v", d.Unfit, err)
	}
}

func TestFollowingSeesRecordsAndKills(t *testing.T) {
	p := newRecordedProject(t, nil)
	newest, ended := make(chan int64, 10), make(chan error, 1)
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		ended <- p.w.FollowHistory(ctx, func(st workspace.HistoryStatus) error { newest <- st.Newest; return nil })
	}()
	defer func() {
		stop()
		if err := <-ended; !errors.Is(err, context.Canceled) {
			t.Errorf("following ended with %v, want it cancelled", err)
		}
	}()
	await := func(want int64) {
		t.Helper()
		for got := int64(-1); got != want; {
			select {
			case got = <-newest:
			case <-time.After(10 * time.Second):
				t.Fatalf("never told of record %d", want)
			}
		}
	}
	await(0)

	hooktap := exec.CommandContext(t.Context(), "sleep", "60")
	p.Must(hooktap.Start())
	in := p.toolCall(record.Devin, "exec")
	p.Must(p.recorder.Start(in, record.Run{ID: "x", PID: hooktap.Process.Pid}), p.recorder.Event(in))
	await(1)
	_, _ = hooktap.Process.Kill(), hooktap.Wait()
	await(2)

	terminal := open(t, p.Project)
	_, err := terminal.ClearHistory(t.Context(), "")
	p.Must(err, terminal.Close())
	await(0)
}

func TestAnExportHoldsTheChosenRecords(t *testing.T) {
	p := newRecordedProject(t, nil)
	p.Must(p.recorder.Event(p.toolCall(record.Devin, "exec")), p.recorder.Event(p.toolCall(record.Devin, "read")))
	p.ran(p.toolCall(record.Devin, "exec"), "a && b", 0)
	count, err := p.w.ExportRecords(t.Context(), workspace.RecordQuery{Tool: "exec"}, p.Path("out.jsonl"))
	p.Must(err)

	var got []string
	for line := range strings.Lines(p.Read("out.jsonl")) {
		var fields map[string]json.RawMessage
		p.Must(json.Unmarshal([]byte(line), &fields))
		got = append(got, fmt.Sprintf("%s|%s|%s|%s|%s", fields["seq"], fields["kind"], fields["exit_code"], fields["command"], fields["payload"]))
	}
	payload := string(p.toolCall(record.Devin, "exec").Payload)
	if diff := cmp.Diff([]string{`1|"event"|||` + payload, `3|"run"|0|"a && b"|` + payload}, got); diff != "" || count != 2 {
		t.Errorf("%d exported (-want +got):\n%s", count, diff)
	}
	if left, _ := filepath.Glob(p.Path("*")); len(left) != 1 {
		t.Errorf("files left: %v", left)
	}
}
