package history

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/record"
	"hookbench/backend/settings"
)

func newStore(t *testing.T) *Store {
	t.Helper()
	return storeIn(t, filepath.Join(t.TempDir(), "folder #1 at 100%20"))
}

func storeIn(t *testing.T, dir string) *Store {
	t.Helper()
	s := New(dir)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// event returns a PreToolUse whose summary is the command.
func event(command string) record.Record {
	return record.Record{
		Kind: record.KindEvent, Time: time.Now().Truncate(time.Microsecond), Agent: record.Devin, Project: "/p",
		Event: "PreToolUse", Tool: "exec", SessionID: "quiet-harbor",
		Payload: []byte(`{"hook_event_name":"PreToolUse","tool_name":"exec","tool_input":{"command":"` + jsonc.Escape(command) + `"}}`),
	}
}

func run(command string, result record.Run) record.Record {
	r := event(command)
	result.CommandKey = record.CommandKey(result.Command)
	r.Kind, r.Run = record.KindRun, &result
	return r
}

func start(id string, pid int) record.Record {
	r := run(id, record.Run{ID: id, PID: pid, Command: "./guard"})
	r.Kind = record.KindStart
	return r
}

func take(t *testing.T, s *Store, records ...record.Record) (running int) {
	t.Helper()
	if len(records) > 0 {
		check(t, s.spool.Append(records...))
	}
	running, err := s.Sync(t.Context(), Retention{})
	check(t, err)
	return running
}

func page(t *testing.T, s *Store, f Filter) []Entry {
	t.Helper()
	entries, err := s.Page(t.Context(), f, Span{})
	check(t, err)
	return entries
}

func wantSummaries(t *testing.T, s *Store, f Filter, want ...string) {
	t.Helper()
	var got []string
	for _, e := range page(t, s, f) {
		got = append(got, e.Summary)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("records of %+v (-want +got):\n%s", f, diff)
	}
}

func status(t *testing.T, s *Store) Status {
	t.Helper()
	st, err := s.Status(t.Context())
	check(t, err)
	return st
}

func TestAskingCreatesNothing(t *testing.T) {
	s := newStore(t)
	take(t, s)
	wantSummaries(t, s, Filter{Search: "x"})
	status(t, s)
	_, err := s.Clear(t.Context())
	check(t, err)
	if _, err := s.Get(t.Context(), 1); !errors.Is(err, ErrGone) {
		t.Errorf("Get: %v, want ErrGone", err)
	}
	if _, err := os.Stat(s.dir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the data folder was made: %v", err)
	}
}

func TestARecordComesBackWhole(t *testing.T) {
	s := newStore(t)
	r := run("git push <b> \x1b[2J 中文", record.Run{
		Command: "./guard", ExitCode: 2, DurationMS: 3.25, Stdout: "out\x00put", Stderr: "no pushing", OutputCut: true,
	})
	r.PromptID, r.ToolUseID, r.Masked, r.Cut, r.Omitted = "p1", "call_1", true, true, true
	take(t, s, r)
	got, err := s.Get(t.Context(), 1)
	check(t, err)
	want := Entry{Seq: 1, Record: r, Outcome: hook.Block, Answer: "no pushing", Summary: "git push <b> \x1b[2J 中文"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if info, err := os.Stat(s.Path()); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the database: %v, %v; want mode 0600", info, err)
	}
}

func endedProcess(t *testing.T) int {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	check(t, cmd.Run())
	return cmd.Process.Pid
}

func TestARunWithoutAnEndWasKilled(t *testing.T) {
	s := newStore(t)
	dead, me := endedProcess(t), os.Getpid()
	end := func(id string) record.Record { return run(id, record.Run{ID: id, Command: "./guard"}) }
	stale := start("from before a restart", me)
	stale.Time = stale.Time.Add(-longestRun)

	if running := take(t, s, start("quick", dead), end("quick"), start("slow", me), start("killed", dead), stale); running != 1 {
		t.Errorf("%d runs are going on, want 1", running)
	}
	timeouts := Filter{Outcomes: []hook.Outcome{hook.Timeout}}
	wantSummaries(t, s, Filter{}, "quick", "from before a restart", "killed")
	wantSummaries(t, s, timeouts, "from before a restart", "killed")

	// An end overrules the guess, as when the hook ran in another process namespace.
	if running := take(t, s, end("slow"), end("killed")); running != 0 {
		t.Errorf("%d runs are going on, want none", running)
	}
	wantSummaries(t, s, Filter{}, "quick", "from before a restart", "slow", "killed")
	wantSummaries(t, s, timeouts, "from before a restart")
}

func TestATornLineCostsThatLineAlone(t *testing.T) {
	s := newStore(t)
	check(t, s.spool.Append(event("before")))
	open, err := os.OpenFile(filepath.Join(s.spool.Dir(), "open.jsonl"), os.O_APPEND|os.O_WRONLY, 0)
	check(t, err)
	_, err = open.WriteString(`{"kind":"event","payl`)
	check(t, errors.Join(err, open.Close()))
	take(t, s, event("after"))
	wantSummaries(t, s, Filter{}, "before", "after")
	check(t, ledger{s}.Commit(t.Context(), record.Batch{Dropped: 7}))
	if st := status(t, s); st.Torn != 1 || st.Dropped != 7 {
		t.Errorf("%d torn and %d dropped, want 1 and 7", st.Torn, st.Dropped)
	}
}

func TestADamagedDatabaseIsSetAside(t *testing.T) {
	damages := map[string]func([]byte) []byte{
		"no database":   func([]byte) []byte { return bytes.Repeat([]byte("junk "), 2000) },
		"emptied":       func([]byte) []byte { return nil },
		"cut short":     func(b []byte) []byte { return b[:len(b)/2] },
		"pages overrun": func(b []byte) []byte { return append(b[:4096], bytes.Repeat([]byte{0xff}, len(b)-4096)...) },
	}
	for name, damage := range damages {
		for _, metBy := range []string{"a reader", "a writer"} {
			t.Run(name+" met by "+metBy, func(t *testing.T) {
				s := newStore(t)
				take(t, s, event("old"))
				check(t, s.Close())
				whole, err := os.ReadFile(s.Path())
				check(t, err)
				damaged := damage(whole)
				check(t, os.WriteFile(s.Path(), damaged, 0o600))

				if metBy == "a reader" {
					wantSummaries(t, s, Filter{})
				}
				take(t, s, event("new"))
				wantSummaries(t, s, Filter{}, "new")
				aside := status(t, s).SetAside
				if len(aside) != 1 {
					t.Fatalf("set aside: %v, want one file", aside)
				}
				if kept, err := os.ReadFile(aside[0]); err != nil || !bytes.Equal(kept, damaged) {
					t.Errorf("the file was not kept as it was: %v", err)
				}
			})
		}
	}
}

func TestAnOpenStoreFollowsAReplacedDatabase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be removed")
	}
	window := newStore(t)
	take(t, window, event("old"))
	check(t, os.Remove(window.Path()))
	terminal := storeIn(t, window.dir)
	take(t, terminal, event("one"))
	take(t, window, event("two"))
	wantSummaries(t, terminal, Filter{}, "one", "two")
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	s := newStore(t)
	take(t, s, event("old"))
	check(t, s.Close())
	db, err := sql.Open("sqlite", dataSource(s.Path()))
	check(t, err)
	_, err = db.ExecContext(t.Context(), fmt.Sprintf(`PRAGMA user_version = %d`, schemaVersion+1))
	check(t, errors.Join(err, db.Close()))
	before, err := os.ReadFile(s.Path())
	check(t, err)

	check(t, s.spool.Append(event("waiting")))
	_, syncErr := s.Sync(t.Context(), Retention{Age: time.Nanosecond})
	_, clearErr := s.Clear(t.Context())
	_, pageErr := s.Page(t.Context(), Filter{}, Span{})
	for _, err := range []error{syncErr, clearErr, pageErr} {
		if _, ok := errors.AsType[*settings.NewerError](err); !ok {
			t.Errorf("got %v, want a NewerError", err)
		}
	}
	if after, _ := os.ReadFile(s.Path()); !bytes.Equal(before, after) {
		t.Error("the file changed")
	}
	check(t, os.Remove(s.Path()))
	take(t, s)
	wantSummaries(t, s, Filter{}, "waiting")
}

// Every release must open the fixtures of all earlier ones.
func TestVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	s := storeIn(t, dir)
	take(t, s, event("git status"))
	wantSummaries(t, s, Filter{}, "git push --force", "git push --force", "echo 你好世界", "git status")
	wantSummaries(t, s, Filter{Search: "世界", Projects: []string{"/p"}}, "echo 你好世界")
	blocked := page(t, s, Filter{Search: "forc", CommandKey: record.CommandKey("./guard"), Outcomes: []hook.Outcome{hook.Block}})
	if len(blocked) != 1 || blocked[0].Run.DurationMS != 3.5 {
		t.Errorf("the blocked run: %+v", blocked)
	}
}

func wantNoTrace(t *testing.T, s *Store, text string) {
	t.Helper()
	check(t, filepath.WalkDir(s.dir, func(path string, _ os.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(text)) {
			t.Errorf("%s still holds %q", path, text)
		}
		return err
	}))
}

func TestRetentionByAge(t *testing.T) {
	s := newStore(t)
	old := event("expired")
	old.Time, old.Tool = old.Time.Add(-31*24*time.Hour), "read"
	take(t, s, event("first"), old, event("last"))
	_, err := s.Sync(t.Context(), Retention{Age: 30 * 24 * time.Hour})
	check(t, err)
	wantSummaries(t, s, Filter{}, "first", "last")
	wantSummaries(t, s, Filter{Search: "expired"})
	if facets, err := s.Facets(t.Context(), Filter{Tool: "read"}); err != nil || len(facets) > 0 {
		t.Errorf("a filter is still offered for what is gone: %v, %v", facets, err)
	}
	check(t, s.Close())
	wantNoTrace(t, s, "xpired")
}

func TestRetentionBySizeKeepsTheNewest(t *testing.T) {
	const limit, count = 1 << 20, 400
	s := newStore(t)
	var records []record.Record
	for i := range count {
		records = append(records, event(strings.Repeat(fmt.Sprintf("word%d ", i), 1000)))
	}
	take(t, s, records...)
	_, err := s.Sync(t.Context(), Retention{Bytes: limit})
	check(t, err)
	if st := status(t, s); st.Newest != count || int(st.Newest-st.Oldest+1) != len(page(t, s, Filter{})) {
		t.Errorf("records %d to %d are left, want an unbroken stretch up to %d", st.Oldest, st.Newest, count)
	}
	check(t, s.Close())
	if info, err := os.Stat(s.Path()); err != nil || info.Size() > limit || info.Size() < limit/2 {
		t.Errorf("the file has %d bytes (%v), want a little under %d", info.Size(), err, limit)
	}
}

func TestClearLeavesNoText(t *testing.T) {
	s := newStore(t)
	other := event("elsewhere")
	other.Project = "/other"
	take(t, s, event("echo confidential"), other, start("confidential", os.Getpid()))
	check(t, s.spool.Append(event("confidential, still spooled")))

	if cleared, err := s.Clear(t.Context(), "/p"); cleared != 2 || err != nil {
		t.Errorf("cleared %d (%v), want 2", cleared, err)
	}
	wantSummaries(t, s, Filter{}, "elsewhere")
	wantNoTrace(t, s, "fidential")

	if cleared, err := s.Clear(t.Context()); cleared != 1 || err != nil {
		t.Errorf("cleared %d (%v), want 1", cleared, err)
	}
	take(t, s, event("later"))
	if got := page(t, s, Filter{}); len(got) != 1 || got[0].Seq != 4 {
		t.Errorf("after clearing: %+v, want one record with seq 4", got)
	}
}
