package app

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"

	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

const (
	title                       = "Hookbench"
	minWidth, minHeight         = 900, 600
	defaultWidth, defaultHeight = 1200, 760
	quitGrace                   = 5 * time.Second
)

// Run shows the window until the user closes it.
func Run(dirs settings.Dirs, launch Launch, assets fs.FS, icon []byte) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // how Wails reports that there is no display
			err = fmt.Errorf("the window cannot open: %v; without a display, use hookctl", cause)
		}
	}()
	window := windowOptions(dirs, launch, assets, icon)
	window.OnDomReady = withoutJIT()
	return wails.Run(window)
}

// withoutJIT makes WebKitGTK interpret the page's scripts, unless the user says otherwise. They
// run in short bursts, so compiling them gains little, and costs about a tenth of the window's memory.
// restore takes the variable back, so that no hook inherits it.
func withoutJIT() (restore func(context.Context)) {
	const name = "JSC_useJIT"
	if os.Getenv(name) != "" || runtime.GOOS != "linux" || os.Setenv(name, "0") != nil {
		return nil
	}
	return func(context.Context) { _ = os.Unsetenv(name) }
}

// windowOptions opens nothing yet, since generating the bindings runs the program this far too.
func windowOptions(dirs settings.Dirs, launch Launch, assets fs.FS, icon []byte) *options.App {
	a := newApp(dirs)
	saved, _ := settings.Load(dirs) // the Settings view reports a file that cannot be read
	bounds, state := saved.Window.Bounds, options.Normal
	if bounds.Maximised {
		state = options.Maximised
	}
	return &options.App{
		Title:            title,
		Width:            cmp.Or(bounds.Width, defaultWidth),
		Height:           cmp.Or(bounds.Height, defaultHeight),
		MinWidth:         minWidth,
		MinHeight:        minHeight,
		WindowStartState: state,
		AssetServer:      &assetserver.Options{Assets: assets},
		Menu:             a.menus(),
		Bind:             []any{a},
		DragAndDrop:      &options.DragAndDrop{EnableFileDrop: true},
		OnStartup: func(ctx context.Context) {
			a.start(ctx, wailsDesktop{ctx}, launch)
			if bounds.Width > 0 && !bounds.Maximised {
				a.desktop.Place(bounds)
			}
			a.quitOnSignal()
		},
		OnBeforeClose:      func(context.Context) bool { return a.holdsClosing() },
		OnShutdown:         func(context.Context) { a.stop() },
		SingleInstanceLock: a.singleInstance(),
		// Never is what Wails uses without Linux options; WebKit's GPU path leaves some drivers with a blank window.
		Linux: &linux.Options{Icon: icon, ProgramName: "hookbench", WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		Mac:   &mac.Options{About: &mac.AboutInfo{Title: title, Message: "A workbench for the lifecycle hooks of Devin CLI", Icon: icon}},
	}
}

func (a *App) start(ctx context.Context, d desktop, launch Launch) {
	defer close(a.started)
	a.ctx, a.end = context.WithCancel(ctx)
	a.desktop = d
	workspace.AdoptTerminalPath(a.ctx, func() { _ = a.Reload() }) // with no project open, there is nothing to judge anew
	if launch == (Launch{}) {
		return
	}
	if err := a.open(launch); err != nil {
		a.failure = err.Error()
	}
}

// stop returns when every job has, so that no hook outlives the program.
func (a *App) stop() {
	<-a.started
	a.end()
	a.switchTo(nil)
}

// quitOnSignal ends the program in order, and without a question, when the system asks it to.
func (a *App) quitOnSignal() {
	signal.Reset(os.Interrupt, syscall.SIGTERM) // Wails would take them for the close button
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		<-signals
		a.end() // the hooks end now, whatever the window does
		a.Quit()
		time.Sleep(quitGrace)
		log.Fatal("the window did not close") // GTK does not while one of its dialogs is open
	}()
}

// holdsClosing reports whether the window must stay until the user has answered about a draft.
func (a *App) holdsClosing() bool {
	<-a.started
	if a.unsaved.Load() {
		a.emit("window:closing")
		return true
	}
	now := a.desktop.Bounds()
	a.remember(func(w *settings.Window) {
		if now.Maximised {
			w.Bounds.Maximised = true // and the size to return to stays
		} else {
			w.Bounds = now
		}
	})
	return false
}

// launchedAgain leaves the opening to the page, which may have a draft to ask about.
func (a *App) launchedAgain(args []string, workDir string) {
	<-a.started
	a.desktop.Raise()
	if launch, err := ParseLaunch(args, workDir); err == nil && launch != (Launch{}) {
		a.emit("window:launched", launch)
	}
}

// remember stores a convenience, the loss of which should stop nothing.
func (a *App) remember(change func(*settings.Window)) {
	if err := settings.Update(a.dirs, func(s *settings.Settings) { change(&s.Window) }); err != nil {
		log.Print(err)
	}
}

// SetUnsaved says whether closing the window would lose a draft.
func (a *App) SetUnsaved(unsaved bool) { a.unsaved.Store(unsaved) }

// Quit ends the program, draft or not.
func (a *App) Quit() {
	<-a.started
	a.unsaved.Store(false)
	a.desktop.Quit()
}
