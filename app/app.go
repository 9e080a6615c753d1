// Package app binds the engine to the window. Every exported method of App can be
// called from TypeScript. The methods are thin: rules belong to package workspace.
//
// Wails gives each call its own goroutine, and never answers one that panics. So a
// method does its work inside call, do, job or guard, which turn a panic into an error.
package app

import (
	"context"
	"errors"
	"fmt"
	"log"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

var errNoProject = errors.New("no project is open")

// App is the one value that the window binds.
type App struct {
	dirs    settings.Dirs // the user's own, also while the demo is open
	started chan struct{} // closed once start has set the fields below

	ctx     context.Context // ends when the program does
	end     context.CancelFunc
	desktop desktop
	failure string // why the project named at the launch did not open

	switching sync.Mutex // one project opens at a time
	openings  atomic.Int64
	project   atomic.Pointer[openProject]

	jobs    jobs
	unsaved atomic.Bool
}

func newApp(dirs settings.Dirs) *App {
	return &App{dirs: dirs, started: make(chan struct{}), jobs: jobs{cancels: map[string]context.CancelFunc{}}}
}

// guard runs work once the program has started, and reports a panic as an error.
func guard[T any](a *App, work func() (T, error)) (result T, err error) {
	<-a.started
	defer recoverTo(&err)
	return work()
}

func recoverTo(err *error) {
	if cause := recover(); cause != nil {
		log.Printf("panic: %v\n%s", cause, debug.Stack())
		*err = fmt.Errorf("Hookbench met a fault of its own (%v). Try again, or open the project anew", cause)
	}
}

// call runs work on the open project.
func call[T any](a *App, work func(*workspace.Workspace) (T, error)) (T, error) {
	return inProject(a, func(p *openProject) (T, error) { return work(p.workspace) })
}

// do is call for work without a result.
func do(a *App, work func(*workspace.Workspace) error) error {
	_, err := call(a, func(w *workspace.Workspace) (struct{}, error) { return struct{}{}, work(w) })
	return err
}

// inProject keeps the project from being closed under work.
func inProject[T any](a *App, work func(*openProject) (T, error)) (T, error) {
	return guard(a, func() (none T, _ error) {
		p := a.project.Load()
		if p == nil || !p.inUse.TryRLock() {
			return none, errNoProject
		}
		defer p.inUse.RUnlock()
		if p.ctx.Err() != nil {
			return none, errNoProject
		}
		return work(p)
	})
}

// emit sends an event to the window. Events are not replayed.
func (a *App) emit(name string, data ...any) { a.desktop.Emit(name, data...) }
