package workspace

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"hookbench/backend/hook"
	"hookbench/backend/mask"
	"hookbench/backend/model"
	"hookbench/backend/proc"
	"hookbench/backend/runner"
	"hookbench/backend/settings"
	"hookbench/backend/source"
)

// A FireRequest asks for one event to be fired: at every hook, unless it names one.
type FireRequest struct {
	Event   string          `json:"event"` // the payload, as JSON
	HookID  string          `json:"hook_id"`
	Draft   *DraftRequest   `json:"draft,omitempty"` // runs alone, as if it were saved
	Scripts []UnsavedScript `json:"scripts"`
	Repeat  int             `json:"repeat"` // how often to ask each prompt hook
	// Trust approves the hooks for this call alone.
	Trust bool `json:"-"`
}

// An UnsavedScript is text that runs in place of the script at Path.
type UnsavedScript struct {
	Path string `json:"path"`
	Text string `json:"text"`
}

// Fired is the answer to a FireRequest: a report, or the commands that must be
// approved first, in which case nothing has run.
type Fired struct {
	Pending []Pending      `json:"pending"`
	Report  *runner.Report `json:"report,omitempty"` // masked
}

// FireProgress is told of each hook before it runs.
type FireProgress func(next runner.Label, done, total int)

// MaxRepeat bounds FireRequest.Repeat, since each repeat may cost money.
const MaxRepeat = 50

// Fire runs the hooks that the event reaches, for real. progress may be nil.
func (w *Workspace) Fire(ctx context.Context, req FireRequest, progress FireProgress) (Fired, error) {
	s := w.Snapshot()
	hooks, err := req.targets(s)
	if err != nil {
		return Fired{}, err
	}
	payload, err := hook.ParsePayload([]byte(req.Event))
	if err != nil {
		return Fired{}, &BadEventError{err}
	}
	r, err := w.runner(s)
	if err != nil {
		return Fired{}, err
	}
	matched, _ := runner.Select(hooks, payload)
	if err := allRefused(r, matched); err != nil {
		return Fired{}, err
	}

	// Taken before the run, so that they describe what was approved and what ran.
	prints := fingerprints(r, matched)
	if typed := req.Draft != nil && req.Draft.Typed; !req.Trust && !typed {
		if pending, err := w.unapproved(s, r, matched, prints); err != nil || len(pending) > 0 {
			return Fired{Pending: pending}, err
		}
	}

	report, err := r.Fire(ctx, hooks, payload, req.options(r.Masker, progress))
	if err != nil {
		return Fired{}, err
	}
	report = report.Masked(r.Masker)
	if len(req.Scripts) == 0 {
		w.rememberTests(s, report, prints)
	}
	return Fired{Pending: []Pending{}, Report: &report}, nil
}

// targets returns the hooks that the request is aimed at.
func (req FireRequest) targets(s *source.Snapshot) ([]*source.Hook, error) {
	if req.Repeat > MaxRepeat {
		return nil, fmt.Errorf("a prompt hook is asked at most %d times in one test", MaxRepeat)
	}
	switch {
	case req.Draft != nil:
		h, err := req.Draft.hook(s)
		return []*source.Hook{h}, err
	case req.HookID != "":
		h, err := s.Hook(req.HookID)
		return []*source.Hook{h}, err
	default:
		return s.Hooks, nil
	}
}

func (req FireRequest) options(masker *mask.Masker, progress FireProgress) runner.Options {
	opts := runner.Options{Repeat: req.Repeat, Unsaved: map[string]string{}}
	for _, script := range req.Scripts {
		opts.Unsaved[script.Path] = script.Text
	}
	if progress != nil {
		opts.Starting = func(next runner.Label, done, total int) {
			next.Command = masker.Text(next.Command)
			progress(next, done, total)
		}
	}
	return opts
}

// allRefused fails a test that would have nothing but refusals to report.
func allRefused(r *runner.Runner, hooks []*source.Hook) error {
	if len(hooks) == 0 || slices.ContainsFunc(hooks, func(h *source.Hook) bool { return r.Refusal(h) == "" }) {
		return nil
	}
	return fmt.Errorf("%s: refused to run hook %s: %s", hooks[0].File.Name, hooks[0].ID, r.Refusal(hooks[0]))
}

// A BadEventError reports a payload that no agent would send.
type BadEventError struct{ Cause error }

func (e *BadEventError) Error() string { return "the event: " + e.Cause.Error() }

func (e *BadEventError) Unwrap() error { return e.Cause }

// runner returns a Runner for the hooks of s. Make one for a whole job, not for each event.
func (w *Workspace) runner(s *source.Snapshot) (*runner.Runner, error) {
	user, err := settings.Load(w.dirs)
	if err != nil {
		return nil, err
	}
	// No fallback as in Masker: this one also guards what is sent to a model.
	masker, err := mask.New(user.Recording.MaskPatterns)
	if err != nil {
		return nil, err
	}
	// The model's key is Hookbench's own, and no business of a project's hooks.
	env := slices.DeleteFunc(proc.Environ(), func(pair string) bool { return strings.HasPrefix(pair, model.KeyVariable+"=") })
	if w.demo {
		env = append(env, w.dirs.Environ()...)
	}
	return &runner.Runner{
		Version: s.Version, Home: s.Home, Env: env, Masker: masker,
		Model: sync.OnceValues(func() (model.Endpoint, error) { return model.Resolve(model.Saved(user.Model)) }),
	}, nil
}

// AdoptTerminalPath gives hooks, and the checks on them, the PATH of the user's
// terminal. The window calls it once, at its start; it works in the background,
// and calls changed if the PATH did.
func AdoptTerminalPath(ctx context.Context, changed func()) { proc.AdoptTerminalPath(ctx, changed) }
