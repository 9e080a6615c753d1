package workspace

import (
	"context"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"hookbench/backend/record"
	"hookbench/backend/source"
)

const (
	notCovered = "Your recording settings leave this project out, so nothing from it is recorded."
	mend       = "Start recording again to mend that."
)

// A RecordingStatus says whether events can arrive, and if not, why.
type RecordingStatus struct {
	Recording  bool     `json:"recording"`  // the observer is in the user's Devin config
	LastEvent  string   `json:"last_event"` // RFC 3339, in any project; empty if none was ever observed
	Causes     []string `json:"causes"`     // what keeps events from arriving, each with its way out
	Repairable bool     `json:"repairable"` // starting again would remove a cause
	Warnings   []string `json:"warnings"`   // what was lost

	Project   string           `json:"project"` // the folder that "this project only" means
	Choices   RecordingChoices `json:"choices"`
	Summary   []string         `json:"summary"` // the choices, in sentences
	Traced    int              `json:"traced"`
	Traceable int              `json:"traceable"`        // hooks that tracing all would add
	Remedy    *TapRemedy       `json:"remedy,omitempty"` // nil if traced hooks find hooktap
}

// RecordingStatus looks at every link between Devin and the history. On the way it brings
// the observer's hooktap up to date with this release.
func (w *Workspace) RecordingStatus(ctx context.Context) (RecordingStatus, error) {
	choices, err := w.RecordingChoices()
	if err != nil {
		return RecordingStatus{}, err
	}
	s := w.Snapshot()
	status := RecordingStatus{
		Recording: len(observers(s)) > 0, Causes: w.observerFaults(s), Warnings: []string{},
		Project: s.Root, Choices: choices, Summary: []string{},
		Traced: len(hooksWhere(s, isTraced)), Traceable: len(hooksWhere(s, awaitsTrace)), Remedy: w.TapRemedy(),
	}
	status.Repairable = slices.ContainsFunc(status.Causes, func(cause string) bool { return strings.HasSuffix(cause, mend) })
	if r, err := w.recording(choices); err != nil {
		status.Causes = append(status.Causes, fmt.Sprintf("Nothing is recorded until the recording settings are mended: %v.", err))
	} else if status.Summary = w.describe(r); !r.Covers(s.Root) {
		status.Causes = append(status.Causes, notCovered)
	}
	if status.Recording || status.Traced > 0 {
		if err := record.NewSpool(w.dirs.Data).Check(); err != nil {
			status.Causes = append(status.Causes, fmt.Sprintf("hooktap cannot write its records: %v.", err))
			return status, nil
		}
	}
	if err := w.addArrivals(ctx, &status); err != nil {
		status.Causes = append(status.Causes, fmt.Sprintf("The history cannot take records in: %v.", err))
	}
	return status, nil
}

func (w *Workspace) addArrivals(ctx context.Context, status *RecordingStatus) error {
	last, err := w.lastObserved(ctx)
	if err != nil {
		return err
	}
	if last != nil {
		status.LastEvent = last.Time.Format(time.RFC3339)
	}
	stored, err := w.historyStatus(ctx)
	status.Warnings = stored.Warnings
	return err
}

// observerFaults says what keeps Devin from reaching hooktap.
func (w *Workspace) observerFaults(s *source.Snapshot) []string {
	config, present := s.Short(w.observerFile()), observers(s)
	if why := w.whyConfigRejected(s); why != "" {
		return []string{why}
	}
	if len(present) == 0 {
		return []string{fmt.Sprintf("The observer is not in %s. Start recording to add it.", config)}
	}
	faults, missing := []string{}, observedEvents()
	for _, h := range present {
		if h.Status == source.NotLoaded || h.Status == source.NeverFires {
			faults = append(faults, fmt.Sprintf("Devin does not run the observer in %s: %s.", config, h.Why))
		}
		if !h.Off && h.Command == source.ObserverCommand(w.tapCopy()) {
			missing = slices.DeleteFunc(missing, func(event string) bool { return event == h.Event })
		}
	}
	if len(missing) > 0 {
		faults = append(faults, fmt.Sprintf("The observer is missing, off or out of date for %s. %s", strings.Join(missing, ", "), mend))
	}
	if _, err := exec.LookPath(w.tapCopy()); err != nil {
		faults = append(faults, fmt.Sprintf("%s is gone or cannot be run. %s", s.Short(w.tapCopy()), mend))
	} else if err := w.copyTap(); err != nil {
		faults = append(faults, fmt.Sprintf("The observer's hooktap is from another release and could not be renewed: %v.", err))
	}
	return slices.Compact(faults)
}
