package app

import (
	"context"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

const maxRecent = 10

// An openProject is a workspace for as long as the window shows it.
type openProject struct {
	workspace *workspace.Workspace
	opening   int
	ctx       context.Context // ends when the project closes
	end       context.CancelFunc
	inUse     sync.RWMutex          // read-locked by every call, so that closing can wait for them
	unwatched atomic.Pointer[error] // why outside changes no longer show
}

// A Session is what the window needs before it can draw anything.
type Session struct {
	Project *Project `json:"project"`
	Recents []Recent `json:"recents"`
	Failure string   `json:"failure"` // why the project named at the launch did not open
	Release string   `json:"release"`
}

// Project names the open project.
type Project struct {
	Dir     string `json:"dir"`
	Name    string `json:"name"`
	Demo    bool   `json:"demo"`
	Opening int    `json:"opening"` // differs each time that a project is opened
}

// A Recent is a project that was open before.
type Recent struct {
	Dir   string `json:"dir"`
	Name  string `json:"name"`
	Short string `json:"short"` // from ~, where it lies in the home folder
}

// Session returns the open project, if any, and the recent ones.
func (a *App) Session() (Session, error) {
	return guard(a, func() (Session, error) {
		s := Session{Recents: []Recent{}, Release: workspace.Release}
		if p := a.project.Load(); p != nil {
			w := p.workspace
			s.Project = &Project{Dir: w.Dir(), Name: filepath.Base(w.Dir()), Demo: w.IsDemo(), Opening: p.opening}
		} else if a.openings.Load() == 0 {
			s.Failure = a.failure
		}
		saved, _ := settings.Load(a.dirs) // opening a project reports a file that cannot be read
		for _, dir := range saved.Window.Recent {
			short := dir
			if inside, ok := strings.CutPrefix(dir, a.dirs.Home+string(filepath.Separator)); ok {
				short = filepath.Join("~", inside)
			}
			s.Recents = append(s.Recents, Recent{Dir: dir, Name: filepath.Base(dir), Short: short})
		}
		return s, nil
	})
}

// OpenProject opens a folder. A file, or a .devin or .claude folder, stands for the project around it.
func (a *App) OpenProject(path string) (Session, error) {
	return a.sessionAfter(func() error { return a.open(Launch{Dir: path}) })
}

// ChooseProject asks for a folder and opens it.
func (a *App) ChooseProject() (Session, error) {
	return a.sessionAfter(func() error {
		dir, err := a.desktop.ChooseFolder("Open a project")
		if dir == "" {
			return err
		}
		return a.open(Launch{Dir: dir})
	})
}

// OpenDemo opens the demo project as the user left it.
func (a *App) OpenDemo() (Session, error) {
	return a.sessionAfter(func() error { return a.open(Launch{Demo: true}) })
}

// ResetDemo drops the changes made to the demo, and opens it.
func (a *App) ResetDemo() (Session, error) {
	return a.sessionAfter(func() error {
		a.switchTo(nil)
		if _, err := workspace.UnpackDemo(a.dirs, true); err != nil {
			return err
		}
		return a.open(Launch{Demo: true})
	})
}

// CloseProject returns to the welcome screen.
func (a *App) CloseProject() (Session, error) {
	return a.sessionAfter(func() error {
		a.switchTo(nil)
		a.desktop.SetTitle(title)
		return nil
	})
}

// ForgetProject takes a project off the recent list.
func (a *App) ForgetProject(dir string) (Session, error) {
	return a.sessionAfter(func() error {
		return settings.Update(a.dirs, func(s *settings.Settings) { s.Window.Recent = without(s.Window.Recent, dir) })
	})
}

func (a *App) sessionAfter(change func() error) (Session, error) {
	return guard(a, func() (Session, error) {
		if err := change(); err != nil {
			return Session{}, err
		}
		return a.Session()
	})
}

// open leaves the current project open if the new one fails.
func (a *App) open(launch Launch) error {
	dir := workspace.ProjectAround(launch.Dir)
	if launch.Demo {
		demo, err := workspace.UnpackDemo(a.dirs, false)
		if err != nil {
			return err
		}
		dir = demo.Project
	}
	w, err := workspace.Open(workspace.Options{Dir: dir, Dirs: a.dirs})
	if err != nil {
		return err
	}
	a.switchTo(w)
	a.desktop.SetTitle(filepath.Base(w.Dir()) + " – " + title)
	if !w.IsDemo() {
		a.remember(func(saved *settings.Window) {
			recent := append([]string{w.Dir()}, without(saved.Recent, w.Dir())...)
			saved.Recent = recent[:min(len(recent), maxRecent)]
		})
	}
	return nil
}

// switchTo ends the calls and jobs of the open project, and puts w, or nothing, in its place.
func (a *App) switchTo(w *workspace.Workspace) {
	a.switching.Lock()
	defer a.switching.Unlock()
	if old := a.project.Swap(nil); old != nil {
		old.end()
		old.inUse.Lock() // for good
		if err := old.workspace.Close(); err != nil {
			log.Print(err)
		}
	}
	if w == nil {
		return
	}
	p := &openProject{workspace: w, opening: int(a.openings.Add(1))}
	p.ctx, p.end = context.WithCancel(a.ctx)
	a.project.Store(p)
	p.inUse.RLock()
	go func() {
		defer p.inUse.RUnlock()
		if err := a.watch(p); err != nil && p.ctx.Err() == nil {
			p.unwatched.Store(&err)
			a.changed()
		}
	}()
}

func (a *App) watch(p *openProject) (err error) {
	defer recoverTo(&err)
	return p.workspace.Watch(p.ctx, a.changed)
}

// changed makes the window ask again for everything that it shows of the project.
func (a *App) changed() { a.emit("workspace:changed") }

func without(dirs []string, dir string) []string {
	return slices.DeleteFunc(dirs, func(other string) bool { return other == dir })
}
