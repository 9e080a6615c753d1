package record

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hookbench/backend/settings"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

var errKilled = errors.New("killed")

// A memoryLedger adds its batches up. Its reader can be made to die just before or after a commit.
type memoryLedger struct {
	Batch
	mu                  sync.Mutex
	dieBefore, dieAfter bool
}

func (l *memoryLedger) Position(context.Context) (Position, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.End, nil
}

func (l *memoryLedger) Commit(_ context.Context, b Batch) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.dieBefore {
		l.Batch = Batch{append(l.Records, b.Records...), l.Dropped + b.Dropped, l.Torn + b.Torn, b.End}
	}
	if l.dieBefore || l.dieAfter {
		return errKilled
	}
	return nil
}

func (l *memoryLedger) ids() []string {
	var ids []string
	for _, r := range l.Records {
		ids = append(ids, r.ToolUseID)
	}
	return ids
}

func drain(tb testing.TB, s Spool) *memoryLedger {
	tb.Helper()
	var l memoryLedger
	if err := s.Drain(tb.Context(), &l); err != nil {
		tb.Fatal(err)
	}
	return &l
}

func event(id string, size int) Record {
	return Record{Kind: KindEvent, ToolUseID: id, Payload: []byte(`{"a":"` + strings.Repeat("x", size) + `"}`)}
}

func spoolHolding(tb testing.TB, text []byte) Spool {
	tb.Helper()
	s := NewSpool(tb.TempDir())
	if err := errors.Join(os.Mkdir(s.dir, 0o700), os.WriteFile(filepath.Join(s.dir, openSegment), text, 0o600)); err != nil {
		tb.Fatal(err)
	}
	return s
}

func TestRacingWritersAndReadersLoseAndDoubleNothing(t *testing.T) {
	const writers, each = 16, 625
	s := NewSpool(t.TempDir())
	var ledger memoryLedger
	var writing, reading sync.WaitGroup
	for w := range writers {
		writing.Go(func() {
			for i := range each {
				if err := s.Append(event(fmt.Sprint(w, "-", i), 200)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	written, stop := context.WithCancel(t.Context())
	for range 3 {
		reading.Go(func() {
			for last := false; !last; time.Sleep(time.Millisecond) {
				last = written.Err() != nil
				if err := s.Drain(t.Context(), &ledger); err != nil {
					t.Error(err)
				}
			}
		})
	}
	writing.Wait()
	stop()
	reading.Wait()
	ids := slices.Sorted(slices.Values(ledger.ids()))
	if all, distinct := len(ids), len(slices.Compact(ids)); all != writers*each || distinct != all || ledger.Torn != 0 {
		t.Errorf("%d records, %d distinct, %d torn; want %d", all, distinct, ledger.Torn, writers*each)
	}
}

func TestEachRecordArrivesOnceOrIsCounted(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		s := Spool{dir: t.TempDir(), limit: rapid.SampledFrom([]int64{1000, MaxSpool}).Draw(rt, "limit")}
		var ledger memoryLedger
		var want []string
		var dropped, torn int64
		for i, step := range rapid.SliceOfN(rapid.SampledFrom([]string{"append", "append", "tear", "drain", "die before", "die after"}), 1, 20).Draw(rt, "steps") {
			if step != "append" && step != "tear" {
				ledger.dieBefore, ledger.dieAfter = step == "die before", step == "die after"
				if err := s.Drain(t.Context(), &ledger); err != nil && !errors.Is(err, errKilled) {
					rt.Fatal(err)
				}
				continue
			}
			err := s.Append(event(strconv.Itoa(i), rapid.SampledFrom([]int{0, 300, 300, 300, 300, 300, batchBytes / 2}).Draw(rt, "size")))
			switch path := filepath.Join(s.dir, openSegment); {
			case errors.Is(err, ErrFull):
				dropped++
			case err != nil:
				rt.Fatal(err)
			case step == "tear":
				info, _ := os.Stat(path)
				if err := os.Truncate(path, info.Size()-rapid.Int64Range(2, 50).Draw(rt, "lost")); err != nil {
					rt.Fatal(err)
				}
				torn++
			default:
				want = append(want, strconv.Itoa(i))
			}
		}
		ledger.dieBefore, ledger.dieAfter = false, false
		if err := s.Drain(t.Context(), &ledger); err != nil {
			rt.Fatal(err)
		}
		if !slices.Equal(ledger.ids(), want) || ledger.Dropped != dropped || ledger.Torn != torn {
			rt.Fatalf("got %v, %d dropped, %d torn; want %v, %d, %d", ledger.ids(), ledger.Dropped, ledger.Torn, want, dropped, torn)
		}
		if left, _ := filepath.Glob(filepath.Join(s.dir, "*.jsonl")); len(left) > 0 {
			rt.Fatalf("still there: %v", left)
		}
	})
}

func fixture(tb testing.TB) []byte {
	tb.Helper()
	text, err := os.ReadFile("testdata/spool-v1.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	return text
}

func TestFirstFormatStillOpens(t *testing.T) {
	got := drain(t, spoolHolding(t, fixture(t)))
	want := Record{
		Kind: KindRun, Time: time.Date(2027, 1, 4, 10, 0, 0, 5e8, time.UTC), Agent: Devin, Project: "/p",
		Event: "PreToolUse", Tool: "exec", SessionID: "s", PromptID: "p", ToolUseID: "u",
		Payload: []byte(`{"hook_event_name":"PreToolUse"}`), Masked: true, Cut: true, Omitted: true,
		Run: &Run{
			ID: "r", PID: 7, Command: "./guard", CommandKey: "k", ExitCode: 143, Signal: "terminated",
			DurationMS: 1.5, Stdout: "out", Stderr: "err", OutputCut: true,
		},
	}
	if len(got.Records) != 3 || got.Dropped != 3 {
		t.Fatalf("%d records and %d dropped, want 3 of each", len(got.Records), got.Dropped)
	}
	if diff := cmp.Diff(want, got.Records[2]); diff != "" {
		t.Error(diff)
	}
}

func TestNewerSpoolIsLeftUntouched(t *testing.T) {
	text := strings.Replace(string(fixture(t)), `spool":1`, `spool":2`, 1)
	s := spoolHolding(t, []byte(text))
	for _, err := range []error{s.Append(event("a", 0)), s.Drain(t.Context(), &memoryLedger{}), s.Check()} {
		if _, ok := errors.AsType[*settings.NewerError](err); !ok {
			t.Errorf("got %v, want a NewerError", err)
		}
	}
	if after, _ := os.ReadFile(filepath.Join(s.dir, openSegment)); string(after) != text {
		t.Errorf("the spool became %s", after)
	}
}

func FuzzAppendAfterDamage(f *testing.F) {
	for _, n := range []int{0, 10, headerSize, 100, len(fixture(f))} {
		f.Add(fixture(f)[:n])
	}
	f.Fuzz(func(t *testing.T, damage []byte) {
		s := spoolHolding(t, damage)
		err := s.Append(event("survivor", 0))
		if _, newer := errors.AsType[*settings.NewerError](err); newer {
			return
		}
		if ids := drain(t, s).ids(); err != nil || len(ids) == 0 || ids[len(ids)-1] != "survivor" {
			t.Errorf("records %v, error %v", ids, err)
		}
	})
}
