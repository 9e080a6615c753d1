package history

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hookbench/backend/record"
)

// walkBatch is how many whole records Walk holds at once.
const walkBatch = 128

// ErrGone reports a record that is not, or no longer, in the history.
var ErrGone = errors.New("it is no longer in the history")

// A Span is a stretch of the history. The zero value is all of it.
type Span struct {
	After, Before int64 // seqs, which are themselves left out; 0 sets no bound
	Limit         int   // keep only the newest so many; 0 keeps all
	Oldest        bool  // Limit keeps the oldest instead
}

// Page returns the chosen records of a span, oldest first, without payload and output.
func (s *Store) Page(ctx context.Context, f Filter, span Span) ([]Entry, error) {
	return s.entries(ctx, f, span, false)
}

// Get returns one whole record.
func (s *Store) Get(ctx context.Context, seq int64) (Entry, error) {
	if seq > 0 {
		found, err := s.entries(ctx, Filter{}, Span{After: seq - 1, Before: seq + 1}, true)
		if err != nil {
			return Entry{}, err
		}
		if len(found) > 0 {
			return found[0], nil
		}
	}
	return Entry{}, fmt.Errorf("record %d: %w", seq, ErrGone)
}

// An Extent is how many records a filter chooses within a span, and the tightest
// Span around them, which records that arrive later stay outside of.
type Extent struct {
	Count int
	Span  Span
}

// Measure counts the chosen records of a span.
func (s *Store) Measure(ctx context.Context, f Filter, span Span) (extent Extent, err error) {
	err = s.readSelection(ctx, f, func(tx *sql.Tx, sel selection) error {
		chosen, args := sel.within(span, `r.seq`)
		return tx.QueryRowContext(ctx, `SELECT count(*), coalesce(min(seq) - 1, 0), coalesce(max(seq) + 1, 0) FROM (`+chosen+`)`, args...).
			Scan(&extent.Count, &extent.Span.After, &extent.Span.Before)
	})
	return extent, err
}

// Walk visits the chosen records of a span, whole and oldest first, until visit fails.
// It holds no transaction while visit runs, and its memory does not grow with their number.
func (s *Store) Walk(ctx context.Context, f Filter, span Span, visit func(Entry) error) error {
	extent, err := s.Measure(ctx, f, span)
	if err != nil || extent.Count == 0 {
		return err
	}
	rest := Span{After: extent.Span.After, Before: extent.Span.Before, Limit: walkBatch, Oldest: true}
	for {
		batch, err := s.entries(ctx, f, rest, true)
		if err != nil {
			return err
		}
		for _, e := range batch {
			if err := visit(e); err != nil {
				return err
			}
			rest.After = e.Seq
		}
		if len(batch) < walkBatch {
			return nil
		}
	}
}

func (s *Store) entries(ctx context.Context, f Filter, span Span, whole bool) (found []Entry, err error) {
	body := `NULL, '', '' FROM records`
	if whole {
		body = `payload, stdout, stderr FROM records JOIN bodies USING (seq)`
	}
	err = s.readSelection(ctx, f, func(tx *sql.Tx, sel selection) error {
		chosen, args := sel.within(span, `r.seq`)
		query := `SELECT seq, facet, time, duration_ms, killed_run IS NOT NULL, session_id, tool_use_id, prompt_id,
			exit_code, signal, masked, cut, omitted, output_cut, summary, answer, ` + body + ` WHERE seq IN (` + chosen + `) ORDER BY seq`
		return eachRow(ctx, tx, query, args, func(rows *sql.Rows) error {
			e, err := scanEntry(rows, sel.facets)
			if err == nil {
				found = append(found, e)
			}
			return err
		})
	})
	return found, err
}

func scanEntry(rows *sql.Rows, facets map[int64]Facet) (Entry, error) {
	var e Entry
	var run record.Run
	var facet, micros int64
	err := rows.Scan(&e.Seq, &facet, &micros, &run.DurationMS, &e.Killed, &e.SessionID, &e.ToolUseID, &e.PromptID,
		&run.ExitCode, &run.Signal, &e.Masked, &e.Cut, &e.Omitted, &run.OutputCut, &e.Summary, &e.Answer,
		(*[]byte)(&e.Payload), &run.Stdout, &run.Stderr)
	f := facets[facet]
	e.Time = time.UnixMicro(micros)
	e.Project, e.Agent, e.Kind, e.Event, e.Tool, e.Outcome = f.Project, f.Agent, f.Kind, f.Event, f.Tool, f.Outcome
	if f.Kind == record.KindRun {
		run.Command, run.CommandKey = f.Command, f.CommandKey
		e.Run = &run
	}
	return e, err
}

// A Status tells of the history as a whole.
type Status struct {
	Oldest, Newest int64 // seqs; 0 when there is no record
	Bytes          int64
	Dropped        int64    // records that found the spool or the disk full
	Torn           int64    // records that could not be read back
	SetAside       []string // damaged databases, for as long as the user keeps them
}

// Status reads the database, and not the spool.
func (s *Store) Status(ctx context.Context) (st Status, err error) {
	err = s.read(ctx, func(tx *sql.Tx) error {
		if st.Bytes, err = databaseBytes(ctx, tx); err != nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT dropped, torn,
			coalesce((SELECT min(seq) FROM records), 0), coalesce((SELECT max(seq) FROM records), 0) FROM ledger`).
			Scan(&st.Dropped, &st.Torn, &st.Oldest, &st.Newest)
	})
	files, _ := os.ReadDir(s.dir) // without the folder, nothing is set aside in it
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, damagedPrefix) && filepath.Ext(name) == ".db" {
			st.SetAside = append(st.SetAside, filepath.Join(s.dir, name))
		}
	}
	return st, err
}
