// Package workspace is one open project, and the only door through which the
// window and hookctl reach the engine. It resolves whose folders and which Devin
// version apply, and passes them down. A Workspace is safe for concurrent use.
package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"hookbench/backend/demo"
	"hookbench/backend/history"
	"hookbench/backend/hook"
	"hookbench/backend/settings"
	"hookbench/backend/source"
)

// Options say what to open, and for whom.
type Options struct {
	Dir          string // empty for the current folder
	Dirs         settings.Dirs
	DevinVersion string // overrules the settings, the team and the installed Devin
}

// A Workspace is an open project.
type Workspace struct {
	dir         string
	dirs        settings.Dirs
	demo        bool
	versionFlag string
	history     *history.Store // opens its database when first asked
	previews    previews
	broken      atomic.Pointer[brokenHooks]

	mu       sync.Mutex // held during a reload, so that snapshots never go back in time
	snapshot *source.Snapshot
	origin   VersionOrigin
}

// Open loads the project in o.Dir. The demo project brings its own home folder.
func Open(o Options) (*Workspace, error) {
	dir, err := projectFolder(cmp.Or(o.Dir, "."))
	if err != nil {
		return nil, err
	}
	w := &Workspace{dir: dir, dirs: o.Dirs, versionFlag: o.DevinVersion}
	d := demo.In(o.Dirs.Cache)
	if demoDir, err := filepath.EvalSymlinks(d.Project); err == nil && demoDir == dir {
		w.dirs, w.demo = settings.DirsUnder(d.Home), true
	}
	w.history = history.New(w.dirs.Data)
	if _, err := w.Reload(); err != nil {
		return nil, err
	}
	return w, nil
}

// Close releases the history's database, if it was opened. An idle one is released anyway.
func (w *Workspace) Close() error { return w.history.Close() }

// ProjectAround returns the project that is meant by a folder, a file in it, or its .devin or .claude.
func ProjectAround(path string) string {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		path = filepath.Dir(path)
	}
	if name := filepath.Base(path); name == ".devin" || name == ".claude" {
		return filepath.Dir(path)
	}
	return path
}

func projectFolder(name string) (string, error) {
	info, err := os.Stat(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("%s: cannot open the project: %w", name, pathErr.Err)
	}
	if !info.IsDir() {
		return "", fmt.Errorf("%s: not a folder; open the folder that holds .devin or .claude", name)
	}
	dir, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(dir)
}

// UnpackDemo puts the demo project among the user's folders, for Open.
// Changes made to it are kept, unless fresh is set.
func UnpackDemo(dirs settings.Dirs, fresh bool) (demo.Demo, error) {
	d := demo.In(dirs.Cache)
	if fresh {
		return d, d.Reset()
	}
	return d, d.Unpack()
}

// Dir returns the project's folder: absolute, with its links resolved.
func (w *Workspace) Dir() string { return w.dir }

// IsDemo reports whether this is the demo project.
func (w *Workspace) IsDemo() bool { return w.demo }

// Snapshot returns the hooks as they were last loaded.
func (w *Workspace) Snapshot() *source.Snapshot {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.snapshot
}

// TeamFault says where and why the team's file does not count, or returns "".
func (w *Workspace) TeamFault() string {
	s := w.Snapshot()
	if s.Team.Fault == nil {
		return ""
	}
	return newPlace(s, s.Team.Path, s.Team.Position(s.Team.Fault.Offset)).Where() + ": " + s.Team.Fault.Message
}

// Reload reads the files again. It fails only for want of a Devin version:
// a broken hook file is part of the snapshot.
func (w *Workspace) Reload() (*source.Snapshot, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	s := source.Load(source.Place{Dir: w.dir, Home: w.dirs.Home, DevinConfig: w.dirs.DevinConfig}, hook.Newest)
	version, origin, err := w.devinVersion(s.Team)
	if err != nil {
		return nil, err
	}
	w.snapshot, w.origin = s.Under(version), origin
	return w.snapshot, nil
}
