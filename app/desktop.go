package app

import (
	"context"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"hookbench/backend/settings"
)

// desktop is what the app asks of the window system. The Wails runtime ends the
// program when it is called without a window, so tests put another in its place.
type desktop interface {
	Emit(name string, data ...any)
	// ChooseFolder and ChooseSaveFile return "" when the user cancels.
	ChooseFolder(title string) (string, error)
	ChooseSaveFile(title, suggestedName string) (string, error)
	SetTitle(title string)
	Raise()
	Bounds() settings.Bounds
	Place(settings.Bounds)
	Quit()
}

type wailsDesktop struct{ ctx context.Context }

func (d wailsDesktop) Emit(name string, data ...any) { runtime.EventsEmit(d.ctx, name, data...) }
func (d wailsDesktop) SetTitle(title string)         { runtime.WindowSetTitle(d.ctx, title) }
func (d wailsDesktop) Quit()                         { runtime.Quit(d.ctx) }

func (d wailsDesktop) ChooseFolder(title string) (string, error) {
	return runtime.OpenDirectoryDialog(d.ctx, runtime.OpenDialogOptions{Title: title})
}

func (d wailsDesktop) ChooseSaveFile(title, suggestedName string) (string, error) {
	return runtime.SaveFileDialog(d.ctx, runtime.SaveDialogOptions{Title: title, DefaultFilename: suggestedName})
}

func (d wailsDesktop) Raise() {
	runtime.WindowUnminimise(d.ctx)
	runtime.WindowShow(d.ctx)
}

func (d wailsDesktop) Bounds() settings.Bounds {
	b := settings.Bounds{Maximised: runtime.WindowIsMaximised(d.ctx)}
	b.X, b.Y = runtime.WindowGetPosition(d.ctx)
	b.Width, b.Height = runtime.WindowGetSize(d.ctx)
	return b
}

// Place moves the window to where it was, unless that is off its screen: Wails
// takes a position relative to the window's screen, and a screen may be gone.
func (d wailsDesktop) Place(b settings.Bounds) {
	const reachable = 100 // pixels of the title bar
	screens, err := runtime.ScreenGetAll(d.ctx)
	inSight := func(s runtime.Screen) bool {
		return s.IsCurrent && b.X >= 0 && b.Y >= 0 && b.X+reachable <= s.Size.Width && b.Y+reachable <= s.Size.Height
	}
	if err == nil && slices.ContainsFunc(screens, inSight) {
		runtime.WindowSetPosition(d.ctx, b.X, b.Y)
	}
}
