package safefile

import (
	"io/fs"
	"os"
)

// On Windows the mode already tells whether a file is read-only, a new file
// inherits its access rights from the folder, and a folder cannot be synced.

func mayWrite(string) error                 { return nil }
func keepOwner(*os.File, fs.FileInfo) error { return nil }
func syncFolder(string)                     {}

func isRunning(pid int) bool {
	process, err := os.FindProcess(pid)
	return err == nil && process.Release() == nil
}

// HardLinked is always false: Windows does not tell without opening the file.
func HardLinked(string) bool { return false }
