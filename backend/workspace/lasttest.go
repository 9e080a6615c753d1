package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/settings"
	"hookbench/backend/source"
	"hookbench/backend/trust"
)

// A LastTest is how a hook fared when an event was last fired at it.
type LastTest struct {
	Time        time.Time         `json:"time"`
	Outcome     hook.Outcome      `json:"outcome"`
	ExitCode    int               `json:"exit_code"`
	Notes       []hook.Note       `json:"notes"`
	Fingerprint trust.Fingerprint `json:"fingerprint"`
	Modes       string            `json:"modes"` // of its scripts: no part of an approval, but they decide whether it starts
}

// lastTests are those of one project, by hook id.
type lastTests struct {
	Hooks map[string]LastTest `json:"hooks"`
}

func (w *Workspace) lastTests(project string) settings.Store[lastTests] {
	return settings.Store[lastTests]{Path: filepath.Join(w.dirs.Cache, "last-tests", trust.ProjectKey(project)+".json"), Version: 1}
}

// lastTest returns h's latest test, unless its command or a script has changed since.
func (w *Workspace) lastTest(s *source.Snapshot, h *source.Hook) (LastTest, bool) {
	known, _ := w.lastTests(s.Root).Load() // What cannot be read was never tested.
	last, tested := known.Hooks[h.ID]
	if !tested {
		return LastTest{}, false
	}
	r, err := w.runner(s)
	if err != nil || last.Fingerprint != fingerprints(r, []*source.Hook{h})[h.ID] || last.Modes != scriptModes(s, h) {
		return LastTest{}, false
	}
	return last, true
}

// rememberTests keeps the outcomes of a masked report. They are a cache: a test
// stands whether or not they can be written, and one that says nothing new
// within a minute does not wait for the disk.
func (w *Workspace) rememberTests(s *source.Snapshot, report runner.Report, prints hookPrints) {
	store := w.lastTests(s.Root)
	known, _ := store.Load()
	news := map[string]LastTest{}
	for _, run := range report.Hooks {
		h, err := s.Hook(run.ID)
		if err != nil || run.Outcome == hook.NotEvaluated {
			continue
		}
		was, now := known.Hooks[run.ID], LastTest{time.Now(), run.Outcome, run.ExitCode, run.Notes, prints[run.ID], scriptModes(s, h)}
		if now.Time.Sub(was.Time) > time.Minute || was.Fingerprint != now.Fingerprint || was.Modes != now.Modes ||
			was.Outcome != now.Outcome || was.ExitCode != now.ExitCode || !slices.Equal(was.Notes, now.Notes) {
			news[run.ID] = now
		}
	}
	if len(news) == 0 {
		return
	}
	_ = store.Update(func(known *lastTests) {
		for id, test := range known.Hooks {
			if _, err := s.Hook(id); err == nil && news[id].Time.IsZero() {
				news[id] = test
			}
		}
		known.Hooks = news
	})
}

func scriptModes(s *source.Snapshot, h *source.Hook) string {
	var modes strings.Builder
	for _, path := range scriptsOf(s, h) {
		if info, err := os.Stat(path); err == nil {
			modes.WriteString(info.Mode().String())
		}
	}
	return modes.String()
}
