package workspace

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"

	"hookbench/backend/command"
	"hookbench/backend/source"
	"hookbench/backend/watch"
)

// Watch reloads whenever a hook file or a script that a hook names changes,
// and calls changed if that shows, until ctx ends.
func (w *Workspace) Watch(ctx context.Context, changed func()) error {
	s := w.Snapshot()
	scripts := namedScripts(s)
	seen := fingerprint(s, scripts)
	paths := func() []string { return append(s.Paths(), scripts...) }

	return watch.Files(ctx, paths, func() {
		next, err := w.Reload()
		if err != nil {
			return // the last snapshot stands, and the next edit reports the cause
		}
		s, scripts = next, namedScripts(next)
		if now := fingerprint(s, scripts); now != seen {
			seen = now
			changed()
		}
	})
}

// scriptsOf returns the files that a hook's command may run.
func scriptsOf(s *source.Snapshot, h *source.Hook) []string {
	return command.Read(h.Command, command.Env{ProjectDir: h.File.Root, Home: s.Home}).Scripts
}

func namedScripts(s *source.Snapshot) []string {
	var scripts []string
	for _, h := range s.Hooks {
		scripts = append(scripts, scriptsOf(s, h)...)
	}
	slices.Sort(scripts)
	return slices.Compact(scripts)
}

// fingerprint sums up what users see. Claude Code rewrites ~/.claude.json all
// day, so only its hooks count.
func fingerprint(s *source.Snapshot, scripts []string) string {
	sum := sha256.New()
	fmt.Fprintln(sum, s.Version, string(s.Team.Text))
	for _, f := range s.Files {
		text := f.Text
		if f.Mixed {
			text = f.EventMap().Raw()
		}
		fmt.Fprintln(sum, f.Path, f.State, f.Why, len(text))
		sum.Write(text)
	}
	for _, script := range scripts {
		if info, err := os.Stat(script); err == nil {
			fmt.Fprintln(sum, script, info.Size(), info.Mode(), info.ModTime().UnixNano())
		}
	}
	return string(sum.Sum(nil))
}
