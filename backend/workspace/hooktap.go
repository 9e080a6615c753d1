package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"

	"hookbench/backend/proc"
	"hookbench/backend/safefile"
)

var errNoTap = errors.New("hooktap is neither beside this program nor on PATH; install it with make install, or go install ./backend/cmd/hooktap")

func tapName() string {
	if runtime.GOOS == "windows" {
		return "hooktap.exe"
	}
	return "hooktap"
}

// tapCopy is the hooktap that the observer runs. It lies among the user's data, so that it
// outlives the folder from which Hookbench was started.
func (w *Workspace) tapCopy() string { return filepath.Join(w.dirs.Data, "bin", tapName()) }

// shippedTap finds the hooktap that came with this program.
func shippedTap() (string, error) {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if beside, lookErr := exec.LookPath(filepath.Join(filepath.Dir(self), tapName())); err == nil && lookErr == nil {
		return beside, nil
	}
	if path, found := tapOnPath(); found {
		return path, nil
	}
	return "", errNoTap
}

// tapOnPath looks for hooktap as a traced hook does, with the PATH of the user's terminal.
func tapOnPath() (path string, found bool) {
	proc.Environ() // waits until the window knows that PATH
	path, err := exec.LookPath(tapName())
	return path, err == nil
}

// copyTap makes the copy, or brings it up to date after an upgrade.
func (w *Workspace) copyTap() error {
	const largest = 256 << 20
	target := w.tapCopy()
	have, haveErr := os.Stat(target)
	shipped, err := shippedTap()
	if err != nil {
		if haveErr == nil {
			return nil // the copy will do
		}
		return err
	}
	want, err := os.Stat(shipped)
	if err != nil {
		return err
	}
	if haveErr == nil && have.Size() == want.Size() && have.ModTime().Equal(want.ModTime()) {
		return os.Chmod(target, 0o700)
	}
	program, err := safefile.Read(shipped, largest)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return err
	}
	if err := safefile.Write(target, program, 0o700); err != nil {
		return err
	}
	return os.Chtimes(target, want.ModTime(), want.ModTime())
}

// A TapRemedy says that an agent would not find hooktap, and what to do about it.
type TapRemedy struct {
	Problem string `json:"problem"`
	Advice  string `json:"advice"`
	Link    string `json:"link"` // what LinkTap would make; empty if it cannot help
}

// TapRemedy returns nil if traced hooks find hooktap.
func (w *Workspace) TapRemedy() *TapRemedy {
	if _, found := tapOnPath(); found {
		return nil
	}
	remedy := &TapRemedy{Problem: "hooktap is not on your PATH, so traced hooks run as before but are not recorded."}
	shipped, err := shippedTap()
	if err != nil {
		remedy.Advice = "Install it with make install, or go install ./backend/cmd/hooktap."
		return remedy
	}
	remedy.Advice = fmt.Sprintf("Add %s to the PATH with which you start the agent.", filepath.Dir(shipped))
	path := filepath.SplitList(os.Getenv("PATH"))
	for _, folder := range []string{filepath.Join(w.dirs.Home, "bin"), filepath.Join(w.dirs.Home, ".local", "bin")} {
		if runtime.GOOS != "windows" && slices.Contains(path, folder) {
			remedy.Link = filepath.Join(folder, tapName())
			remedy.Advice = fmt.Sprintf("A link to it in %s mends that.", w.Snapshot().Short(folder))
		}
	}
	return remedy
}

// LinkTap puts a link to hooktap into the user's own folder of programs. It overwrites nothing.
func (w *Workspace) LinkTap() error {
	remedy := w.TapRemedy()
	switch {
	case remedy == nil:
		return nil
	case remedy.Link == "":
		return errors.New("no link was made, as neither ~/.local/bin nor ~/bin is on your PATH. " + remedy.Advice)
	}
	if err := w.copyTap(); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(remedy.Link), 0o755); err != nil {
		return err
	}
	err := os.Symlink(w.tapCopy(), remedy.Link)
	if _, found := tapOnPath(); errors.Is(err, fs.ErrExist) && found {
		return nil // an earlier link, which the new copy brought back to life
	}
	return err
}
