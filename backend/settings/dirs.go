// Package settings knows where Hookbench keeps its own data, and stores the
// user's choices there. Its folders are 0700, its files 0600, and each file
// carries the version of its format.
package settings

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/adrg/xdg"
)

// Dirs are one user's folders. Nothing reads the environment for them again,
// so the demo and the tests can stand in a home of their own.
type Dirs struct {
	Home        string
	DevinConfig string // holds Devin's user-level config.json
	Config      string // Hookbench's settings
	Data        string // approvals, undo, spool and history
	Cache       string // what can be found out again
}

const folder = "hookbench"

// UserDirs returns the folders of the user who started the program.
func UserDirs() (Dirs, error) {
	home, err := os.UserHomeDir()
	if err == nil {
		home, err = filepath.Abs(home)
	}
	if err != nil {
		return Dirs{}, fmt.Errorf("find the home folder: %w", err)
	}
	// Devin uses ~/.config on macOS too, and on Windows ignores XDG_CONFIG_HOME.
	devinParent := os.Getenv("XDG_CONFIG_HOME")
	if !filepath.IsAbs(devinParent) { // the XDG specification says to ignore a relative one
		devinParent = filepath.Join(home, ".config")
	}
	if runtime.GOOS == "windows" {
		devinParent = os.Getenv("APPDATA")
	}
	return Dirs{
		Home:        home,
		DevinConfig: filepath.Join(devinParent, "devin"),
		Config:      filepath.Join(xdg.ConfigHome, folder),
		Data:        filepath.Join(xdg.DataHome, folder),
		Cache:       filepath.Join(xdg.CacheHome, folder),
	}, nil
}

// DirsUnder returns folders that all lie inside home.
func DirsUnder(home string) Dirs {
	return Dirs{
		Home:        home,
		DevinConfig: filepath.Join(home, ".config", "devin"),
		Config:      filepath.Join(home, ".config", folder),
		Data:        filepath.Join(home, ".local", "share", folder),
		Cache:       filepath.Join(home, ".cache", folder),
	}
}

// Environ returns the variables with which a child process finds these folders.
func (d Dirs) Environ() []string {
	return []string{
		"HOME=" + d.Home,
		"XDG_CONFIG_HOME=" + filepath.Dir(d.Config),
		"XDG_DATA_HOME=" + filepath.Dir(d.Data),
		"XDG_CACHE_HOME=" + filepath.Dir(d.Cache),
	}
}
