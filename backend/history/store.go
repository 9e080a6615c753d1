// Package history keeps what the recorder spooled, in SQLite, and answers questions about it.
//
// Each record is taken in exactly once, whichever process gets to it and even if that process
// is killed. Stored records never change, and their Seq only grows, so a reader follows the
// history by remembering one number. A page, a filter and a search cost what they return,
// not what is stored. Which hook a run belongs to is for package workspace to say.
package history

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"hookbench/backend/record"
	"hookbench/backend/safefile"
)

const (
	databaseName  = "history.db"
	lockName      = "history.lock"
	damagedPrefix = "history.damaged-"
)

// A Store is the history in one data folder. It is safe for concurrent use.
type Store struct {
	dir   string
	spool record.Spool

	mu   sync.Mutex
	db   *sql.DB
	file fs.FileInfo // what db has open; the path may since name another file
}

// New returns the history in Hookbench's data folder. It does not touch the disk, and no
// method creates the database before there is a record to put in it.
func New(dataDir string) *Store {
	return &Store{dir: dataDir, spool: record.NewSpool(dataDir)}
}

// Path names the database, which may not exist.
func (s *Store) Path() string { return filepath.Join(s.dir, databaseName) }

// Close releases the database. The next use opens it again.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.disconnect()
}

// read calls do with a consistent view of the history, and not at all if there is none.
func (s *Store) read(ctx context.Context, do func(*sql.Tx) error) error {
	file, err := s.transact(ctx, &sql.TxOptions{ReadOnly: true}, do)
	if !isDamage(err) {
		return err
	}
	return s.exclusively(func() error { return s.setAside(file) })
}

// write commits what do does, if there is a history. The caller holds the lock of exclusively.
func (s *Store) write(ctx context.Context, do func(*sql.Tx) error) error {
	_, err := s.transact(ctx, nil, do)
	return err
}

func (s *Store) transact(ctx context.Context, opts *sql.TxOptions, do func(*sql.Tx) error) (fs.FileInfo, error) {
	db, file, err := s.connect(ctx)
	if db == nil {
		return file, s.named(err)
	}
	tx, err := db.BeginTx(ctx, opts)
	if err != nil {
		return file, s.named(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	if err := do(tx); err != nil {
		return file, s.named(err)
	}
	return file, s.named(tx.Commit())
}

// change runs do as the only writer among all processes. If the database turns out
// to be damaged, it is set aside and do starts afresh.
func (s *Store) change(do func() error) error {
	return s.exclusively(func() error {
		if err := do(); !isDamage(err) {
			return err
		}
		file, err := os.Stat(s.Path())
		if err != nil {
			return err
		}
		if err := s.setAside(file); err != nil {
			return err
		}
		return do()
	})
}

func (s *Store) exclusively(do func() error) error {
	unlock, err := safefile.Lock(filepath.Join(s.dir, lockName))
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

// connect returns nil when there is no database. It follows the path, because another
// process may have set the file aside, or the user may have deleted it.
func (s *Store) connect(ctx context.Context) (*sql.DB, fs.FileInfo, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	file, err := os.Stat(s.Path())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, s.disconnect()
	}
	if err != nil {
		return nil, nil, err
	}
	if s.db != nil && os.SameFile(file, s.file) {
		return s.db, file, nil
	}
	if err := s.disconnect(); err != nil {
		return nil, file, err
	}
	s.file = file
	s.db, err = openDatabase(ctx, s.Path())
	return s.db, file, err
}

func (s *Store) disconnect() error {
	db := s.db
	if db == nil {
		return nil
	}
	s.db = nil
	return db.Close()
}

// setAside renames the damaged file, unless another process has done so already.
func (s *Store) setAside(damaged fs.FileInfo) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.disconnect() // a damaged database may not close cleanly
	if now, err := os.Stat(s.Path()); err != nil || !os.SameFile(now, damaged) {
		return nil // it is gone, which is what was wanted
	}
	aside := filepath.Join(s.dir, damagedPrefix+time.Now().Format("20060102-150405.000")+".db")
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(s.Path()+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("set the damaged history aside: %w", err)
		}
	}
	return nil
}

func isDamage(err error) bool {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		primary := e.Code() & 0xff
		return primary == sqlite3.SQLITE_CORRUPT || primary == sqlite3.SQLITE_NOTADB
	}
	return errors.Is(err, errNoSchema)
}

// named adds the path to SQLite's errors, which lack it.
func (s *Store) named(err error) error {
	if _, ok := errors.AsType[*sqlite.Error](err); ok {
		return fmt.Errorf("%s: %w", s.Path(), err)
	}
	return err
}

// eachRow calls scan for every row of a query.
func eachRow(ctx context.Context, tx *sql.Tx, query string, args []any, scan func(*sql.Rows) error) error {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
