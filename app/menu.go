package app

import (
	"runtime"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
)

// menus builds the native menus. An item runs the page's command of the same title.
func (a *App) menus() *menu.Menu {
	item := func(command string, key *keys.Accelerator) *menu.MenuItem {
		return menu.Text(command, key, func(*menu.CallbackData) { a.emit("menu:command", command) })
	}
	file := menu.NewMenuFromItems(
		item("Open project…", keys.CmdOrCtrl("o")),
		item("Switch project…", keys.CmdOrCtrl("p")),
		item("Open the demo", nil),
		item("Close project", nil),
		menu.Separator(),
		item("Settings", keys.CmdOrCtrl(",")),
	)
	view := menu.NewMenuFromItems(
		item("Command palette", keys.CmdOrCtrl("k")),
		menu.Separator(),
		item("Hooks", keys.CmdOrCtrl("1")),
		item("Test", keys.CmdOrCtrl("2")),
		item("Live", keys.CmdOrCtrl("3")),
		item("Problems", keys.CmdOrCtrl("4")),
		item("Sources", keys.CmdOrCtrl("5")),
	)
	help := menu.NewMenuFromItems(item("Keyboard shortcuts", keys.CmdOrCtrl("/")))

	if runtime.GOOS == "darwin" {
		// Without the Edit menu, macOS gives text fields no copy and paste.
		return menu.NewMenuFromItems(menu.AppMenu(), menu.SubMenu("File", file), menu.EditMenu(),
			menu.SubMenu("View", view), menu.WindowMenu(), menu.SubMenu("Help", help))
	}
	file.AddSeparator()
	file.AddText("Quit", keys.CmdOrCtrl("q"), func(*menu.CallbackData) { a.desktop.Quit() })
	return menu.NewMenuFromItems(menu.SubMenu("File", file), menu.SubMenu("View", view), menu.SubMenu("Help", help))
}
