package history

import (
	"context"
	"database/sql"
	"errors"

	"github.com/go-json-experiment/json"

	"hookbench/backend/jsonc"
	"hookbench/backend/record"
)

// An intake stores records within one transaction.
type intake struct {
	tx         *sql.Tx
	statements map[string]*sql.Stmt // closed with the transaction
	facets     map[Facet]int64
}

func newIntake(tx *sql.Tx) *intake {
	return &intake{tx: tx, statements: map[string]*sql.Stmt{}, facets: map[Facet]int64{}}
}

func (in *intake) addAll(ctx context.Context, records []record.Record) error {
	var ended []string
	hasEnded := map[string]bool{}
	for _, r := range records {
		if r.Kind == record.KindRun {
			ended, hasEnded[r.Run.ID] = append(ended, r.Run.ID), true
		}
	}
	if len(ended) > 0 {
		_, err := in.tx.ExecContext(ctx, `
			DELETE FROM starts WHERE id IN (SELECT value FROM json_each(?1));
			DELETE FROM records WHERE killed_run IN (SELECT value FROM json_each(?1))`, jsonList(ended))
		if err != nil {
			return err
		}
	}
	var entries []Entry
	for _, r := range records {
		if r.Kind != record.KindStart {
			entries = append(entries, describe(r))
		} else if !hasEnded[r.Run.ID] {
			if err := in.addStart(ctx, r); err != nil {
				return err
			}
		}
	}
	return in.add(ctx, entries...)
}

func (in *intake) addStart(ctx context.Context, r record.Record) error {
	spooled, err := json.Marshal(r, jsonc.Lenient())
	if err != nil {
		return err
	}
	_, err = in.exec(ctx, `INSERT OR IGNORE INTO starts VALUES (?, ?, ?, ?, ?)`,
		r.Run.ID, r.Run.PID, r.Time.UnixMicro(), r.Project, spooled)
	return err
}

// addKilled makes a record of a run's start, unless its end has come.
func (in *intake) addKilled(ctx context.Context, id string) error {
	var spooled []byte
	err := in.tx.QueryRowContext(ctx, `DELETE FROM starts WHERE id = ? RETURNING record`, id).Scan(&spooled)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	var start record.Record
	if json.Unmarshal(spooled, &start, jsonc.Lenient()) != nil || start.Run == nil {
		_, err = in.tx.ExecContext(ctx, `UPDATE ledger SET torn = torn + 1`)
		return err
	}
	return in.add(ctx, describe(start))
}

// add fills the search index last and in one stretch: FTS5 writes out a new segment
// whenever a statement on another table may need to be rolled back.
func (in *intake) add(ctx context.Context, entries ...Entry) error {
	for i := range entries {
		if err := in.insert(ctx, &entries[i]); err != nil {
			return err
		}
	}
	var text []byte
	for i := range entries {
		text = appendIndexed(text[:0], &entries[i])
		if _, err := in.exec(ctx, `INSERT INTO search (rowid, words) VALUES (?, ?)`, entries[i].Seq, string(text)); err != nil {
			return err
		}
	}
	return nil
}

func (in *intake) insert(ctx context.Context, e *Entry) error {
	facet, err := in.facetID(ctx, e.Facet())
	if err != nil {
		return err
	}
	var run record.Run
	if e.Run != nil {
		run = *e.Run
	}
	result, err := in.exec(ctx, `INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		facet, e.Time.UnixMicro(), run.DurationMS, sql.NullString{String: run.ID, Valid: e.Killed},
		e.SessionID, e.ToolUseID, e.PromptID, run.ExitCode, run.Signal,
		e.Masked, e.Cut, e.Omitted, run.OutputCut, e.Summary, e.Answer)
	if err != nil {
		return err
	}
	if e.Seq, err = result.LastInsertId(); err != nil {
		return err
	}
	_, err = in.exec(ctx, `INSERT INTO bodies VALUES (?, ?, ?, ?)`, e.Seq, string(e.Payload), run.Stdout, run.Stderr)
	return err
}

func (in *intake) facetID(ctx context.Context, f Facet) (int64, error) {
	id, ok := in.facets[f]
	if ok {
		return id, nil
	}
	// The shown command is refreshed, since the user may have added a masking pattern.
	statement, err := in.prepare(ctx, `INSERT INTO facets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET command = excluded.command RETURNING id`)
	if err != nil {
		return 0, err
	}
	err = statement.QueryRowContext(ctx, f.Project, f.Agent, f.Kind, f.Event, f.Tool, f.CommandKey, f.Outcome, f.Command).Scan(&id)
	in.facets[f] = id
	return id, err
}

// exec is not cancellable: the driver would start a goroutine for each row, and the
// transaction as a whole ends with its context.
func (in *intake) exec(ctx context.Context, query string, args ...any) (sql.Result, error) {
	statement, err := in.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(context.WithoutCancel(ctx), args...)
}

func (in *intake) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if statement, ok := in.statements[query]; ok {
		return statement, nil
	}
	statement, err := in.tx.PrepareContext(ctx, query)
	if err == nil {
		in.statements[query] = statement
	}
	return statement, err
}

// jsonList is how a list of any length reaches a query, which reads it with json_each.
func jsonList[T string | int64](values []T) string {
	text, _ := json.Marshal(values, jsonc.Lenient()) // strings and numbers always encode
	return string(text)
}
