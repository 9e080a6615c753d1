package history

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"hookbench/backend/record"
)

const (
	roleVariable    = "HISTORY_TEST_ROLE"
	writers         = 16
	eventsPerWriter = 625
)

// TestMain lets the test binary play a writer or a reader, since locks and kills
// only mean something between real processes.
func TestMain(m *testing.M) {
	var err error
	switch role := os.Getenv(roleVariable); role {
	case "":
		os.Exit(m.Run())
	case "reader":
		for s := New(os.Args[1]); err == nil; time.Sleep(20 * time.Millisecond) {
			_, err = s.Sync(context.Background(), Retention{})
		}
	default:
		for i := 0; i < eventsPerWriter && err == nil; i++ {
			err = record.NewSpool(os.Args[1]).Append(event(role + "-" + strconv.Itoa(i)))
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func play(t *testing.T, role string, s *Store) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], s.dir)
	cmd.Env, cmd.Stderr = append(os.Environ(), roleVariable+"="+role), new(strings.Builder)
	check(t, cmd.Start())
	return cmd
}

// kill ends a reader, which must have met no error until then.
func kill(t *testing.T, reader *exec.Cmd) {
	t.Helper()
	_, _ = reader.Process.Kill(), reader.Wait()
	if complaint := fmt.Sprint(reader.Stderr); complaint != "" {
		t.Errorf("a reader failed: %s", complaint)
	}
}

func wantEachOnce(t *testing.T, s *Store, count int) {
	t.Helper()
	take(t, s)
	entries, distinct := page(t, s, Filter{}), map[string]bool{}
	for _, e := range entries {
		distinct[e.Summary] = true
	}
	if len(entries) != count || len(distinct) != count {
		t.Errorf("%d records, of which %d differ; want %d", len(entries), len(distinct), count)
	}
	if indexed := len(page(t, s, Filter{Search: "exec"})); indexed != count {
		t.Errorf("a search finds %d records, want %d", indexed, count)
	}
	if st := status(t, s); st.Dropped+st.Torn > 0 || len(st.SetAside) > 0 {
		t.Errorf("status: %+v, want no losses", st)
	}
}

func TestManyWritersAndReadersLoseAndDoubleNothing(t *testing.T) {
	s := newStore(t)
	readers := []*exec.Cmd{play(t, "reader", s), play(t, "reader", s), play(t, "reader", s)}
	var writing sync.WaitGroup
	for i := range writers {
		writer := play(t, "writer"+strconv.Itoa(i), s)
		writing.Go(func() {
			if err := writer.Wait(); err != nil {
				t.Errorf("a writer failed: %v: %s", err, writer.Stderr)
			}
		})
	}
	writing.Wait()
	wantEachOnce(t, s, writers*eventsPerWriter)
	for _, reader := range readers {
		kill(t, reader)
	}
}

func TestAReaderKilledMidwayLosesAndDoublesNothing(t *testing.T) {
	const count = 2000 // of 4 KiB: several transactions
	s := newStore(t)
	var records []record.Record
	for i := range count {
		records = append(records, event(strconv.Itoa(i)+strings.Repeat(" ", 4096)))
	}
	check(t, s.spool.Append(records...))

	midway := 0
	for taken := int64(0); taken < count; {
		reader := play(t, "reader", s)
		for deadline := time.Now().Add(time.Minute); status(t, s).Newest == taken; time.Sleep(time.Millisecond) {
			if time.Now().After(deadline) {
				kill(t, reader)
				t.Fatal("the reader makes no progress")
			}
		}
		time.Sleep(time.Duration(midway) * 7 * time.Millisecond) // another point of the next transaction each time
		kill(t, reader)
		if taken = status(t, s).Newest; taken < count {
			midway++
		}
	}
	if midway == 0 {
		t.Error("no kill came before the reader was done")
	}
	wantEachOnce(t, s, count)
}
