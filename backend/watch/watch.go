// Package watch says when files may have changed, also files that do not exist
// yet, are replaced by a rename, or lie behind a link. It never says what
// changed: the caller reads again and compares.
package watch

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"hookbench/backend/safefile"
)

// settle lets the several steps of one save pass before the caller looks.
const settle = 20 * time.Millisecond

// Files calls look at once, and then whenever one of paths() may have changed,
// until ctx ends. It asks for the paths again after each look. A path whose last
// part is * stands for every entry of its folder.
func Files(ctx context.Context, paths func() []string, look func()) error {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("watch for changes: %w", err)
	}
	defer notify.Close()

	w := watcher{notify: notify}
	for watched := paths(); ctx.Err() == nil; {
		// Watching first leaves no gap in which a change goes unseen.
		w.renew(watched)
		look()
		if now := paths(); !slices.Equal(now, watched) {
			watched = now
			continue
		}
		w.wait(ctx)
	}
	return nil
}

type watcher struct {
	notify  *fsnotify.Watcher
	entries map[string]bool // the folder entries whose events matter
}

// renew watches folders, since a watch on a file dies at its first atomic save.
func (w *watcher) renew(paths []string) {
	w.entries = map[string]bool{}
	folders := map[string]bool{}
	var watchEntry func(path string)
	watchEntry = func(path string) {
		parent := filepath.Dir(path)
		folder, err := filepath.EvalSymlinks(parent)
		if err == nil && !folders[folder] {
			err = w.notify.Add(folder)
		}
		if err == nil {
			folders[folder] = true
			w.entries[folder], w.entries[filepath.Join(folder, filepath.Base(path))] = true, true
		} else if parent != path {
			watchEntry(parent) // wait for the folder to appear
		}
	}
	for _, path := range paths {
		watchEntry(path)
		if target, err := safefile.Resolve(path); err == nil && target != path {
			watchEntry(target)
			watchEntry(filepath.Dir(path)) // the folder may be the link
		}
	}
	for _, folder := range w.notify.WatchList() {
		if !folders[folder] {
			_ = w.notify.Remove(folder) // fails only if it is gone already
		}
	}
}

// wait returns once an event that matters has settled, or ctx ends.
func (w *watcher) wait(ctx context.Context) {
	var settled <-chan time.Time
	for {
		matters := true // as does any error: it means that events were lost
		select {
		case <-ctx.Done():
			return
		case <-settled:
			return
		case event := <-w.notify.Events:
			matters = w.entries[event.Name] || w.entries[filepath.Join(filepath.Dir(event.Name), "*")]
		case <-w.notify.Errors: //nolint:errcheck // whatever it is, looking again is the remedy
		}
		if matters && settled == nil {
			settled = time.After(settle)
		}
	}
}
