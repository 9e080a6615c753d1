package app

import (
	"runtime"

	"github.com/godbus/dbus/v5"
	"github.com/wailsapp/wails/v2/pkg/options"
)

// singleInstance lets a second launch hand its project to the open window.
// On Linux that takes the session bus. Without one, Wails would start a bus that
// no other launch can find and that outlives the window, so there is no lock.
func (a *App) singleInstance() *options.SingleInstanceLock {
	if runtime.GOOS == "linux" {
		bus, err := dbus.SessionBusPrivateNoAutoStartup()
		if err != nil {
			return nil
		}
		bus.Close()
	}
	return &options.SingleInstanceLock{
		UniqueId:               "hookbench",
		OnSecondInstanceLaunch: func(second options.SecondInstanceData) { a.launchedAgain(second.Args, second.WorkingDirectory) },
	}
}
