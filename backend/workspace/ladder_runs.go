package workspace

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// hookRuns is what is known of a hook's runs since its command or a script last changed.
type hookRuns struct {
	latest     *pastRun // a test or a traced run
	traced     *pastRun
	fired      time.Time // when Devin last sent an event that the hook matches
	recording  bool      // Devin has been seen in this project
	historyErr error
}

type pastRun struct {
	when   time.Time
	what   string
	result hook.Result
}

func (r pastRun) String() string { return r.what + " of " + clock(r.when) }

func clock(t time.Time) string { return t.Local().Format("2 Jan 15:04") }

func (w *Workspace) runsOf(ctx context.Context, s *source.Snapshot, h *source.Hook) hookRuns {
	seen, err := w.LastSeen(ctx, h)
	runs := hookRuns{recording: seen.Observed, historyErr: err}
	if seen.Fired != nil {
		runs.fired = seen.Fired.Time
	}
	changedSince := func(script string) bool {
		info, err := os.Stat(script)
		return err == nil && info.ModTime().After(seen.Ran.Time)
	}
	if seen.Ran != nil && !slices.ContainsFunc(scriptsOf(s, h), changedSince) {
		runs.traced = &pastRun{seen.Ran.Time, "Devin's run", seen.Result}
		runs.latest = runs.traced
	}
	if test, ok := w.lastTest(s, h); ok && (runs.latest == nil || test.Time.After(runs.latest.when)) {
		runs.latest = &pastRun{test.Time, "the test", hook.Result{Outcome: test.Outcome, Notes: test.Notes}}
	}
	return runs
}

// note returns the message of the run's first note that is wanted, or "".
func (r *pastRun) note(wanted func(hook.NoteCode) bool) string {
	for _, note := range r.result.Notes {
		if wanted(note.Code) {
			return note.Message
		}
	}
	return ""
}

func (c climb) atHandler(state StepState, evidence hook.Evidence, format string, args ...any) Step {
	return c.step(state, c.h.Handler.Start, evidence, fmt.Sprintf(format, args...))
}

func (c climb) processStarted() Step {
	const untested = "Fire a test event at it."
	run, evidence := c.runs.latest, hook.Observed // that the command goes to /bin/sh
	if c.h.Type == hook.TypePrompt {
		evidence = hook.Assumed
	}
	if c.h.Off {
		return c.atHandler(StepFailed, evidence, "the hook is switched off, so its command is skipped").then("", "Switch it on.")
	}
	if problem := c.broken; problem != nil {
		step := Step{State: StepFailed, Detail: problem.Message, Evidence: evidence, Place: newPlace(c.s, problem.Path, problem.From)}
		return step.then(GoToProblems, problem.Rule.Remedy)
	}
	switch {
	case run == nil && c.h.Type == hook.TypePrompt:
		return c.atHandler(StepUnknown, evidence, "a model evaluates the prompt, and none has yet").then(GoToTest, untested)
	case run == nil:
		return c.atHandler(StepUnknown, evidence, "nothing looks wrong, but it has not run as it is now").then(GoToTest, untested)
	case run.result.Has(hook.NoteNotStarted):
		cause := run.note(func(code hook.NoteCode) bool { return code == hook.NoteNotStarted })
		return c.atHandler(StepFailed, evidence, "in %s: %s", run, cause).then(GoToTest, "Mend the command, and test it again.")
	default:
		return c.atHandler(StepPassed, evidence, "it started in %s", run)
	}
}

func (c climb) outputAccepted() Step {
	run, evidence := c.runs.latest, hook.Documented
	if run == nil {
		return c.atHandler(StepUnknown, evidence, "only a run can show this")
	}
	if c.h.Type == hook.TypePrompt {
		evidence = hook.Assumed
	}
	cause := run.note(hook.NoteCode.Discards)
	if cause == "" && run.result.Failed() {
		cause = run.note(func(hook.NoteCode) bool { return true })
	}
	if cause != "" || run.result.Failed() {
		return c.atHandler(StepFailed, evidence, "in %s: %s", run, cause).then(GoToTest, "Mend what the hook answers, and test it again.")
	}
	return c.atHandler(StepPassed, evidence, "its answer in %s was %s", run, run.result.Outcome)
}

func (c climb) seenInSession() Step {
	const trace = "Trace the hook to record its own runs."
	switch runs := c.runs; {
	case runs.historyErr != nil:
		return c.atHandler(StepUnknown, hook.Observed, "the history cannot be read: %v", runs.historyErr)
	case runs.traced != nil:
		return c.atHandler(StepPassed, hook.Observed, "Devin last ran it on %s", clock(runs.traced.when))
	case !runs.fired.IsZero():
		return c.atHandler(StepUnknown, hook.Observed, "Devin sent an event that it matches on %s", clock(runs.fired)).then(GoToLive, trace)
	case runs.recording:
		return c.atHandler(StepUnknown, hook.Observed, "Devin has sent no event here that it matches").
			then(GoToLive, "Start a new conversation: running ones keep their old hooks.")
	default:
		return c.atHandler(StepUnknown, hook.Observed, "no session of Devin's has been recorded here").then(GoToLive, "Start recording, or trace the hook.")
	}
}
