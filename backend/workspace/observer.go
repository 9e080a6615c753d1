package workspace

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// observerTimeout, in seconds, is past the time after which hooktap gives up by itself.
const observerTimeout = 10

const startTitle, stopTitle = "Start recording", "Stop recording"

// StartRecording returns the change that makes Devin hand its events to hooktap: it adds the
// observer to each event that lacks it, and mends one that is off or out of date. Call
// PrepareRecording before applying it.
func (w *Workspace) StartRecording() edit.Intent {
	var steps []edit.Intent
	present, command := observers(w.Snapshot()), source.ObserverCommand(w.tapCopy())
	for _, event := range observedEvents() {
		if !slices.ContainsFunc(present, func(h *source.Hook) bool { return h.Event == event }) {
			steps = append(steps, edit.Add(w.observerFile(), edit.Draft{Event: event, Command: command, Timeout: observerTimeout}))
		}
	}
	for _, h := range present {
		if h.Command != command {
			steps = append(steps, edit.SetCommand(h.ID, command))
		}
		if h.Off {
			steps = append(steps, edit.On(h.ID))
		}
	}
	return edit.All(startTitle, steps...)
}

// PrepareRecording saves the choices and puts hooktap where the observer looks for it, so
// that the very first event is recorded as the user chose.
func (w *Workspace) PrepareRecording(choices RecordingChoices) error {
	if err := w.copyTap(); err != nil {
		return err
	}
	return w.SaveRecordingChoices(choices)
}

// StopRecording returns the change that removes the observer. Traces and the history stay.
func (w *Workspace) StopRecording() (edit.Intent, error) {
	s := w.Snapshot()
	present := observers(s)
	if why := w.whyConfigRejected(s); why != "" && len(present) == 0 {
		return edit.Intent{}, errors.New(why + " Repair it, and stop recording then")
	}
	// Removing tidies away what it empties, so only reverting gives back a "hooks": {} of the user's.
	revert := w.journal().Revert(startTitle, w.observerFile())
	if plan, err := revert.Plan(s); err == nil && len(present) > 0 && len(observers(plan.Result)) == 0 {
		return revert.Titled(stopTitle), nil
	}
	return edit.Each(hookIDs(present), edit.Remove).Titled(stopTitle), nil
}

func (w *Workspace) whyConfigRejected(s *source.Snapshot) string {
	if f, err := s.File(w.observerFile()); err == nil && f.State == source.Rejected {
		return fmt.Sprintf("Devin takes no hooks from %s: %s.", f.Name, f.Why)
	}
	return ""
}

func (w *Workspace) observerFile() string { return filepath.Join(w.dirs.DevinConfig, "config.json") }

// observedEvents are those that every version of Devin loads: one that it does not know
// could cost the user's config all its hooks.
func observedEvents() []string { return hook.Version{}.EventNames() }

func observers(s *source.Snapshot) []*source.Hook { return hooksWhere(s, (*source.Hook).IsObserver) }

func hooksWhere(s *source.Snapshot, wanted func(*source.Hook) bool) []*source.Hook {
	return slices.DeleteFunc(slices.Clone(s.Hooks), func(h *source.Hook) bool { return !wanted(h) })
}

func hookIDs(hooks []*source.Hook) []string {
	ids := make([]string, len(hooks))
	for i, h := range hooks {
		ids[i] = h.ID
	}
	return ids
}
