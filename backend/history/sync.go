package history

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"time"

	"hookbench/backend/record"
)

// longestRun is the age at which a run without an end counts as killed although its process
// id is in use, as it may be after a restart. An end that comes later still replaces it.
const longestRun = 2 * time.Hour

// Sync takes in what the spool holds, records the traced runs that were killed, and drops
// what keep does not cover. It returns how many traced runs are still going on: their death
// changes no file, so a follower must call again while there are any.
func (s *Store) Sync(ctx context.Context, keep Retention) (running int, err error) {
	if s.unused() {
		return 0, nil
	}
	err = s.change(func() error {
		if err := s.spool.Drain(ctx, ledger{s}); err != nil {
			return err
		}
		if running, err = s.settleRuns(ctx); err != nil {
			return err
		}
		return s.prune(ctx, keep)
	})
	return running, err
}

// unused reports that nothing was ever recorded, so that there is not even a lock to take.
func (s *Store) unused() bool {
	_, spoolErr := os.Stat(s.spool.Dir())
	_, databaseErr := os.Stat(s.Path())
	return errors.Is(spoolErr, fs.ErrNotExist) && errors.Is(databaseErr, fs.ErrNotExist)
}

func (s *Store) settleRuns(ctx context.Context) (running int, err error) {
	var gone []string
	err = s.write(ctx, func(tx *sql.Tx) error {
		return eachRow(ctx, tx, `SELECT id, pid, time FROM starts ORDER BY time`, nil, func(rows *sql.Rows) error {
			var id string
			var pid int
			var began int64
			if err := rows.Scan(&id, &pid, &began); err != nil {
				return err
			}
			if alive(pid) && time.Since(time.UnixMicro(began)) < longestRun {
				running++
			} else {
				gone = append(gone, id)
			}
			return nil
		})
	})
	if err != nil || len(gone) == 0 {
		return running, err
	}
	// A process may have written its end and left since the spool was read.
	if err := s.spool.Drain(ctx, ledger{s}); err != nil {
		return 0, err
	}
	return running, s.write(ctx, func(tx *sql.Tx) error {
		in := newIntake(tx)
		for _, id := range gone {
			if err := in.addKilled(ctx, id); err != nil {
				return err
			}
		}
		return nil
	})
}

// ledger commits the spool's position in the transaction that stores its records.
type ledger struct{ *Store }

func (l ledger) Position(ctx context.Context) (at record.Position, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT segment, offset FROM ledger`).Scan(&at.Segment, &at.Offset)
	})
	return at, err
}

func (l ledger) Commit(ctx context.Context, b record.Batch) error {
	if err := ensureDatabase(ctx, l.Path()); err != nil {
		return err
	}
	return l.write(ctx, func(tx *sql.Tx) error {
		if err := newIntake(tx).addAll(ctx, b.Records); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE ledger SET segment = ?, offset = ?, dropped = dropped + ?, torn = torn + ?`,
			b.End.Segment, b.End.Offset, b.Dropped, b.Torn)
		return err
	})
}
