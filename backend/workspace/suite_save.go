package workspace

import (
	"cmp"
	"context"
	"strings"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/suite"
)

// A CaptureRequest asks for a test to be made of an event, or of the record with that Seq.
type CaptureRequest struct {
	Event  string `json:"event"` // the payload, as JSON
	Seq    int64  `json:"seq"`
	HookID string `json:"hook_id"` // empty for every shared hook
	Claude bool   `json:"claude"`  // test Claude Code's form of the event
	Keep   bool   `json:"keep"`    // keep prompts, file contents and what looks like a secret
}

// Capture plans the one firing that fills in a new test's expectation.
func (w *Workspace) Capture(ctx context.Context, req CaptureRequest) (Job[suite.Answer, suite.Proposal], error) {
	b, err := w.testBench()
	j := Job[suite.Answer, suite.Proposal]{w: w, bench: b}
	if err != nil {
		return j, err
	}
	c := suite.Capture{Event: []byte(req.Event), Claude: req.Claude, Keep: req.Keep}
	if req.Seq != 0 {
		if _, err := w.syncHistory(ctx); err != nil {
			return j, err
		}
		entry, err := w.history.Get(ctx, req.Seq)
		if err != nil {
			return j, err
		}
		c.Event, c.Recorded = entry.Payload, &entry.Record
	}
	if _, err := hook.ParsePayload(c.Event); err != nil {
		return j, &BadEventError{err}
	}
	if req.HookID != "" {
		if c.Hook, err = b.Snapshot.Hook(req.HookID); err != nil {
			return j, err
		}
	}
	j.job, err = b.Capture(c)
	return j, err
}

// SaveTest returns the change that saves a proposed test.
func (w *Workspace) SaveTest(p suite.Proposal) (edit.Intent, error) {
	b, err := w.testBench()
	if err != nil {
		return edit.Intent{}, err
	}
	test, err := p.Test()
	if err != nil {
		return edit.Intent{}, err
	}
	intent, err := b.Save(test.Name, test)
	for _, notice := range p.Notices {
		intent = intent.WithNotice(notice)
	}
	return intent, err
}

// SaveSweep returns the change that saves the marked rows of a sweep as tests,
// in a file called after name or else after the hook.
func (w *Workspace) SaveSweep(req SweepRequest, name string) (edit.Intent, error) {
	b, sweep, err := w.sweep(req)
	if err != nil {
		return edit.Intent{}, err
	}
	tests, err := b.SweepTests(sweep)
	if err != nil {
		return edit.Intent{}, err
	}
	stem, _, _ := strings.Cut(tests[0].Hook, ".")
	return b.Save(cmp.Or(strings.TrimSuffix(name, ".json"), stem+" sweep"), tests...)
}
