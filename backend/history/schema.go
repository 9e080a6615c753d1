package history

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"hookbench/backend/settings"
)

// schemaVersion is kept in SQLite's user_version.
const schemaVersion = 1

//go:embed schema.sql
var schema string

var errNoSchema = errors.New("the file is not a Hookbench history")

func openDatabase(ctx context.Context, path string) (*sql.DB, error) {
	db, err := sql.Open("sqlite", dataSource(path))
	if err != nil {
		return nil, err
	}
	db.SetConnMaxIdleTime(time.Minute) // an idle window holds no page cache
	var version int
	err = db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version)
	switch {
	case err != nil:
	case version > schemaVersion:
		err = &settings.NewerError{Path: path, Found: version, Known: schemaVersion}
	case version < schemaVersion:
		err = errNoSchema
	default:
		return db, nil
	}
	return nil, errors.Join(err, db.Close())
}

// ensureDatabase builds a missing database under another name and then renames it,
// so that a reader, or the next start after a kill, never meets half a schema.
func ensureDatabase(ctx context.Context, path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	fresh := path + ".new"
	for _, stale := range []string{path + "-wal", path + "-shm", fresh + "-wal", fresh + "-journal"} {
		if err := os.Remove(stale); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if err := os.WriteFile(fresh, nil, 0o600); err != nil { // SQLite would make it 0644
		return err
	}
	db, err := sql.Open("sqlite", dataSource(fresh))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, fmt.Sprintf(`PRAGMA auto_vacuum = INCREMENTAL;
		BEGIN; %s PRAGMA user_version = %d; COMMIT;
		PRAGMA journal_mode = WAL`, schema, schemaVersion))
	if err := errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("create %s: %w", path, err)
	}
	return os.Rename(fresh, path)
}

// dataSource sets only what belongs to a connection, so opening a file never changes it.
func dataSource(path string) string {
	source := url.URL{
		Scheme: "file",
		Path:   "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "mode=rw&_txlock=immediate&_pragma=busy_timeout(10000)" +
			"&_pragma=synchronous(NORMAL)&_pragma=secure_delete(FAST)&_pragma=journal_size_limit(8388608)",
	}
	return source.String()
}
