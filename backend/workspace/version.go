package workspace

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"hookbench/backend/hook"
	"hookbench/backend/settings"
	"hookbench/backend/source"
)

// A VersionOrigin says why Hookbench models the Devin version that it does.
type VersionOrigin string

// The origins, each overruling those after it.
const (
	VersionChosen    VersionOrigin = "chosen"
	VersionTeam      VersionOrigin = "team"
	VersionInstalled VersionOrigin = "installed"
	VersionNewest    VersionOrigin = "newest"
)

func (w *Workspace) devinVersion(team source.Team) (hook.Version, VersionOrigin, error) {
	user, err := settings.Load(w.dirs)
	if err != nil {
		return hook.Version{}, "", err
	}
	if chosen := cmp.Or(w.versionFlag, user.DevinVersion); chosen != "" {
		version, err := hook.ParseVersion(chosen)
		return version, VersionChosen, err
	}
	if team.DevinVersion != (hook.Version{}) {
		return team.DevinVersion, VersionTeam, nil
	}
	if version, err := hook.ParseVersion(installedDevin(w.dirs)); err == nil {
		return version, VersionInstalled, nil
	}
	return hook.Newest, VersionNewest, nil
}

// ChooseDevinVersion stores the version to model in every project. Empty leaves
// it to the team and the installed Devin again.
func (w *Workspace) ChooseDevinVersion(text string) error {
	if text != "" {
		if _, err := hook.ParseVersion(text); err != nil {
			return err
		}
	}
	if err := settings.Update(w.dirs, func(s *settings.Settings) { s.DevinVersion = text }); err != nil {
		return err
	}
	_, err := w.Reload()
	return err
}

type devinBinary struct {
	Path     string `json:"path"`
	Modified int64  `json:"modified"`
	Reported string `json:"reported"`
}

// installedDevin returns the version that the devin on PATH reports, or "".
// It asks each build once, since starting Devin takes longer than all else here.
func installedDevin(dirs settings.Dirs) string {
	path, err := exec.LookPath("devin")
	if err != nil {
		return ""
	}
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	binary := devinBinary{Path: path, Modified: info.ModTime().UnixNano()}
	cache := settings.Store[devinBinary]{Path: filepath.Join(dirs.Cache, "devin.json"), Version: 1}
	if known, err := cache.Load(); err == nil && known.Path == binary.Path && known.Modified == binary.Modified {
		return known.Reported
	}

	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	ask := exec.CommandContext(ctx, path, "--version")
	ask.Env, ask.WaitDelay = append(os.Environ(), dirs.Environ()...), 100*time.Millisecond
	out, _ := ask.Output() // such as: devin 3000.14.30821 (a09cd7f323ee)
	if words := strings.Fields(string(out)); len(words) > 1 {
		binary.Reported = words[1]
	}
	if ctx.Err() == nil {
		_ = cache.Update(func(known *devinBinary) { *known = binary }) // without a cache, it is only slower
	}
	return binary.Reported
}
