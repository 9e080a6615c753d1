package workspace

import (
	"errors"

	"hookbench/backend/edit"
	"hookbench/backend/settings"
	"hookbench/backend/source"
)

// Trace returns the change that records the runs of these hooks or, given none, of every hook
// that loads and can be traced. Its notices say what would keep the runs from being recorded.
func (w *Workspace) Trace(ids []string) (edit.Intent, error) {
	s := w.Snapshot()
	for _, id := range ids {
		if h, err := s.Hook(id); err == nil && h.IsObserver() {
			return edit.Intent{}, errors.New(id + ": " + whyNotTraceable(h))
		}
	}
	if len(ids) == 0 {
		ids = hookIDs(hooksWhere(s, awaitsTrace))
	}
	chosen, err := settings.Load(w.dirs)
	if err != nil || len(ids) == 0 {
		return edit.Intent{}, err
	}
	intent := edit.Each(ids, edit.Trace)
	if remedy := w.TapRemedy(); remedy != nil {
		intent = intent.WithNotice(remedy.Problem + " " + remedy.Advice)
	}
	if !chosen.Recording.Covers(s.Root) {
		intent = intent.WithNotice(notCovered)
	}
	return intent, nil
}

// Untrace returns the change that takes the trace off these hooks or, given none, off all.
func (w *Workspace) Untrace(ids []string) edit.Intent {
	if len(ids) == 0 {
		ids = hookIDs(hooksWhere(w.Snapshot(), isTraced))
	}
	return edit.Each(ids, edit.Untrace)
}

// WhyNotTraceable says why the hook cannot be traced, or returns "".
func (w *Workspace) WhyNotTraceable(id string) (string, error) {
	h, err := w.Snapshot().Hook(id)
	if err != nil {
		return "", err
	}
	return whyNotTraceable(h), nil
}

func whyNotTraceable(h *source.Hook) string {
	if h.IsObserver() {
		return "this is the observer, whose runs are the recorded events themselves"
	}
	return edit.WhyNotTraceable(h)
}

func isTraced(h *source.Hook) bool { return h.Traced }

func awaitsTrace(h *source.Hook) bool {
	return !h.Traced && !h.Off && h.Status != source.NotLoaded && whyNotTraceable(h) == ""
}
