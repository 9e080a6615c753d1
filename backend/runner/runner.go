// Package runner fires an event at hooks as Devin would: it finds those that
// match, runs each for real, one at a time, and combines what they answer into a
// verdict. The event is only ever data: a command that would run it is refused.
// Approval is for the caller to ask, and results are not masked until it says so.
package runner

import (
	"context"
	"sync"

	"hookbench/backend/hook"
	"hookbench/backend/mask"
	"hookbench/backend/model"
	"hookbench/backend/source"
)

// A Runner holds what stays the same from one event to the next, so that firing
// costs little more than starting the hooks. It is safe for concurrent use.
type Runner struct {
	Version hook.Version
	Home    string
	Env     []string // what hooks inherit
	// Model finds the endpoint for prompt hooks, and Masker masks what is sent there.
	Model  func() (model.Endpoint, error)
	Masker *mask.Masker

	readings sync.Map // readingKey to command.Reading
}

// Options vary one firing. The zero value fires as Devin does.
type Options struct {
	Env []string // set over the Runner's, as KEY=value
	Dir string   // the working folder, in place of the hook's project root
	// Unsaved maps the absolute paths of scripts to text that runs in their place.
	Unsaved map[string]string
	// Repeat is how often each prompt hook is asked, to see how stable it is.
	Repeat int
	// Starting is called before each hook runs, with the count of those that have run.
	Starting func(next Label, done, total int)
}

// Fire runs those of the hooks that match the event. They read p.Raw on stdin,
// which a caller may replace with any bytes. A hook's failure is part of the
// Report; the error is ctx's, or says why an unsaved script cannot stand in.
func (r *Runner) Fire(ctx context.Context, hooks []*source.Hook, p hook.Payload, opts Options) (Report, error) {
	matched, skipped := Select(hooks, p)
	report := Report{Event: p.Event.Name, Tool: p.Tool, Hooks: make([]HookRun, len(matched)), Skipped: skipped}
	answers := make([]hook.Answer, len(matched))
	for i, h := range matched {
		if opts.Starting != nil {
			opts.Starting(NewLabel(h), i, len(matched))
		}
		run, err := r.Run(ctx, h, p, opts)
		if err != nil {
			return Report{}, err
		}
		report.Hooks[i], answers[i] = run, hook.Answer{ID: h.ID, Result: run.Result}
	}
	report.Verdict = hook.Combine(p, answers...)
	return report, nil
}

// Run runs one hook on the event, whether it matches or not. Its errors are those of Fire.
func (r *Runner) Run(ctx context.Context, h *source.Hook, p hook.Payload, opts Options) (HookRun, error) {
	run := r.runCommand
	if h.Type == hook.TypePrompt {
		run = r.runPrompt
	}
	result, err := run(ctx, h, p, opts)
	if err != nil {
		return HookRun{}, err
	}
	result.Label = NewLabel(h)
	noteDifferences(&result.Result, h, p)
	return result, nil
}

// Firing returns the setting in which h runs on the event, under that version of Devin.
func Firing(h *source.Hook, event hook.Event, version hook.Version) hook.Firing {
	f := hook.Firing{Event: event, Version: version, FailClosed: h.FailClosed}
	if h.Timeout > 0 {
		f.Timeout = h.Deadline()
	}
	return f
}

// noteDifferences says where the hook's entry makes this run a poor guide to Devin's.
func noteDifferences(result *hook.Result, h *source.Hook, p hook.Payload) {
	for _, key := range hook.UnappliedKeys {
		if h.Handler.Get(key) != nil {
			result.Notef(hook.NoteNotApplied, "This test did not apply %q: what Devin does with it is not known.", key)
		}
	}
	if h.Status == source.NeverFires {
		result.Notef(hook.NoteNeverFires, "The hook ran on this event, but Devin sends none like it: %s.", h.Why)
	}
	if h.Args != nil {
		result.Assume(`Devin ignores Claude Code's "args", and runs the command without them.`)
	}
	if h.If != "" {
		result.Assume(`Devin ignores Claude Code's "if", so the hook fires on every call that its matcher selects.`)
	}
	switch {
	case h.Matcher.Doubt != "":
		result.Assume("The matcher means in Devin what it means in Go.")
	case h.Matcher.String() == "*":
		result.Assume("A bare * matches everything.")
	case p.Event.Subject == hook.SubjectNone && !h.Matcher.All():
		result.Assume("On an event without a tool, the matcher is tried on the empty string.")
	}
}
