package history

import (
	"context"
	"time"

	"hookbench/backend/watch"
)

// runningCheck is how soon a killed run is noticed.
const runningCheck = 250 * time.Millisecond

// Follow calls look at once, and then whenever the history may have more or less to show,
// until ctx ends or look fails. Look is to Sync, and to return what that did. No timer runs
// unless a traced hook does.
func (s *Store) Follow(ctx context.Context, look func() (running int, err error)) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	changed := make(chan struct{}, 1)
	go func() {
		// The database itself changes when another process clears it.
		paths := func() []string { return []string{s.spool.Inbox(), s.Path()} }
		stop(watch.Files(ctx, paths, func() {
			select {
			case changed <- struct{}{}:
			default:
			}
		}))
	}()

	var recheck <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-changed:
		case <-recheck:
		}
		running, err := look()
		if err != nil && ctx.Err() == nil {
			return err
		}
		if recheck = nil; running > 0 {
			recheck = time.After(runningCheck)
		}
	}
}
