package safefile

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Lock waits until no other process or goroutine holds the lock file at path,
// and takes it. The system releases it if the process dies. The file and its
// folders are made, private, when missing; path must not be a file that Write
// replaces.
func Lock(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(path, flock.SetPermissions(0o600))
	if err := lock.Lock(); err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, cause(err))
	}
	return func() { _ = lock.Unlock() }, nil
}
