package history

import (
	"context"
	"database/sql"
	"time"
)

// A Retention says how much history is kept. Zero sets no limit.
type Retention struct {
	Age   time.Duration
	Bytes int64
}

// headroom is the share of Retention.Bytes that is left in use once it was exceeded,
// so that the next record does not exceed it again.
const headroom = 0.9

func (s *Store) prune(ctx context.Context, keep Retention) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if keep.Age > 0 {
			if err := dropOlder(ctx, tx, time.Now().Add(-keep.Age)); err != nil {
				return err
			}
		}
		if keep.Bytes > 0 {
			return shrinkTo(ctx, tx, keep.Bytes)
		}
		return nil
	})
}

func dropOlder(ctx context.Context, tx *sql.Tx, cutoff time.Time) error {
	var expired bool
	err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM records WHERE time < ?)`, cutoff.UnixMicro()).Scan(&expired)
	if err != nil || !expired {
		return err
	}
	// In the order of seq, since FTS5 writes out a segment whenever a rowid goes backwards.
	_, err = tx.ExecContext(ctx, `DELETE FROM records WHERE seq IN (SELECT seq FROM records WHERE time < ?)`, cutoff.UnixMicro())
	if err != nil {
		return err
	}
	// A trickle leaves the index as new records merge it. After a long pause, none may come.
	var many bool
	err = tx.QueryRowContext(ctx, `SELECT 10 * changes() >
		coalesce((SELECT max(seq) FROM records) - (SELECT min(seq) FROM records), 0)`).Scan(&many)
	if err == nil && many {
		_, err = tx.ExecContext(ctx, rewriteIndex)
	}
	if err != nil {
		return err
	}
	return tidy(ctx, tx)
}

// shrinkTo drops the oldest records until the database fits in limit bytes or is empty.
func shrinkTo(ctx context.Context, tx *sql.Tx, limit int64) error {
	for {
		size, err := databaseBytes(ctx, tx)
		if err != nil || size <= limit {
			return err
		}
		var last sql.NullInt64
		err = tx.QueryRowContext(ctx, `
			WITH sizes AS NOT MATERIALIZED (
				SELECT seq, octet_length(payload) + octet_length(stdout) + octet_length(stderr) AS bytes FROM bodies)
			SELECT (SELECT seq FROM (SELECT seq, sum(bytes) OVER (ORDER BY seq) AS so_far FROM sizes)
				WHERE so_far >= ? * (SELECT sum(bytes) FROM sizes) LIMIT 1)`,
			1-headroom*float64(limit)/float64(size)).Scan(&last)
		if err != nil || !last.Valid {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM records WHERE seq <= ?;`+rewriteIndex, last.Int64); err != nil {
			return err
		}
		if err := tidy(ctx, tx); err != nil {
			return err
		}
	}
}

// rewriteIndex takes the words of deleted records out of the search index now,
// rather than at its next merge.
const rewriteIndex = `INSERT INTO search (search) VALUES ('optimize')`

// tidy drops the facets that have no record left, and gives free pages back to the disk.
func tidy(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM facets WHERE NOT EXISTS (SELECT 1 FROM records WHERE facet = facets.id)`)
	if err != nil {
		return err
	}
	// The pragma frees one page for each row that is read from it.
	return eachRow(ctx, tx, `PRAGMA incremental_vacuum`, nil, func(*sql.Rows) error { return nil })
}

func databaseBytes(ctx context.Context, tx *sql.Tx) (size int64, err error) {
	err = tx.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size)
	return size, err
}

// Clear erases the records of the given projects, or of all if none is given, those still
// in the spool included. It returns their number. Their text is gone from the files too.
func (s *Store) Clear(ctx context.Context, projects ...string) (cleared int, err error) {
	if s.unused() {
		return 0, nil
	}
	const chosen = `(?1 = '[]' OR project IN (SELECT value FROM json_each(?1)))`
	err = s.change(func() error {
		if err := s.spool.Drain(ctx, ledger{s}); err != nil {
			return err
		}
		err := s.write(ctx, func(tx *sql.Tx) error {
			list := jsonList(projects)
			result, err := tx.ExecContext(ctx, `DELETE FROM records WHERE seq IN
				(SELECT seq FROM records WHERE facet IN (SELECT id FROM facets WHERE `+chosen+`))`, list)
			if err != nil {
				return err
			}
			deleted, err := result.RowsAffected()
			if err != nil {
				return err
			}
			cleared = int(deleted)
			_, err = tx.ExecContext(ctx, `DELETE FROM starts WHERE `+chosen+`;
				DELETE FROM facets WHERE `+chosen+`;
				UPDATE ledger SET dropped = 0, torn = 0 WHERE NOT EXISTS (SELECT 1 FROM records);`+rewriteIndex, list)
			return err
		})
		if err != nil {
			return err
		}
		return s.rewriteFiles(ctx)
	})
	return cleared, err
}

func (s *Store) rewriteFiles(ctx context.Context) error {
	db, _, err := s.connect(ctx)
	if db != nil {
		_, err = db.ExecContext(ctx, `VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return s.named(err)
}
