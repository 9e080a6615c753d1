package suite

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// An Answer is what came of one event, masked and short enough to keep by the thousand.
type Answer struct {
	Verdict  hook.Outcome `json:"verdict"`
	Headline string       `json:"headline"`
	Reason   string       `json:"reason"`
	// Failure is that of the first hook that ended without having decided, or "".
	Failure    Failure   `json:"failure"`
	DurationMS float64   `json:"duration_ms"`
	Hooks      []HookRun `json:"hooks"`
}

// A HookRun is one hook's part in an Answer.
type HookRun struct {
	ID       string       `json:"id"`
	Command  string       `json:"command"` // or the prompt
	Outcome  hook.Outcome `json:"outcome"`
	Failure  Failure      `json:"failure"`
	ExitCode int          `json:"exit_code"`
	Stdout   string       `json:"stdout"`
	Stderr   string       `json:"stderr"`
	Notes    []hook.Note  `json:"notes"`
}

// NotEvaluated is the failure of a hook that gave no answer here, though it may
// under Devin, such as a prompt hook without a model. No test can expect it.
const NotEvaluated Failure = "not-evaluated"

func failureOf(r hook.Result) Failure {
	switch {
	case r.Unanswered:
		return NotEvaluated
	case r.Outcome == hook.Timeout:
		return Timeout
	case r.Has(hook.NoteAccidentalBlock):
		return AccidentalBlock
	case r.Failed():
		return Crash
	default:
		return ""
	}
}

// Words completes "The hook …".
func (f Failure) Words() string {
	switch f {
	case Crash:
		return "crashed"
	case Timeout:
		return "timed out"
	case AccidentalBlock:
		return "blocked by accident"
	case NotEvaluated:
		return "was not evaluated"
	default:
		return "worked"
	}
}

// A firing is an event with the hooks that it reaches.
type firing struct {
	payload hook.Payload
	hooks   []*source.Hook
	claude  bool // the agent is Claude Code
}

// newFiring finds the hooks that the agent runs on the event, and says of the
// event's other hooks why it does not.
func newFiring(hooks []*source.Hook, p hook.Payload, claude bool) (f firing, missed []string) {
	if claude {
		return claudeFiring(hooks, p)
	}
	matched, skipped := runner.Select(hooks, p)
	for _, skip := range skipped {
		if !skip.OtherEvent {
			missed = append(missed, fmt.Sprintf("%s: %s", skip.ID, skip.Why))
		}
	}
	return firing{payload: p, hooks: matched}, missed
}

// fire gives the whole, unmasked report, which is what expectations are held against.
func (b Bench) fire(ctx context.Context, f firing, opts runner.Options) (runner.Report, error) {
	var report runner.Report
	var answers []hook.Answer
	for _, h := range f.hooks {
		run, err := b.run(ctx, h, f, opts)
		if err != nil {
			return runner.Report{}, err
		}
		report.Hooks, answers = append(report.Hooks, run), append(answers, hook.Answer{ID: h.ID, Result: run.Result})
	}
	report.Verdict = hook.Combine(f.payload, answers...)
	return report, ctx.Err()
}

func (b Bench) run(ctx context.Context, h *source.Hook, f firing, opts runner.Options) (runner.HookRun, error) {
	if f.claude {
		return b.runAsClaude(ctx, h, f.payload, opts)
	}
	return b.Runner.Run(ctx, h, f.payload, opts)
}

func (b Bench) answer(report runner.Report) Answer {
	a := Answer{Verdict: report.Outcome, Headline: report.Headline, Reason: b.show(report.Reason), Hooks: make([]HookRun, len(report.Hooks))}
	for i, run := range report.Hooks {
		a.Hooks[i] = HookRun{
			ID: run.ID, Command: b.show(run.Command), Outcome: run.Outcome, Failure: failureOf(run.Result), ExitCode: run.ExitCode,
			Stdout: b.show(run.Stdout), Stderr: b.show(run.Stderr), Notes: make([]hook.Note, len(run.Notes)),
		}
		for j, note := range run.Notes {
			a.Hooks[i].Notes[j] = hook.Note{Code: note.Code, Message: b.show(note.Message)}
		}
		a.Failure = cmp.Or(a.Failure, a.Hooks[i].Failure)
		a.DurationMS += run.DurationMS
	}
	return a
}

// show masks text and then shortens it, so that the cut leaves no part of a secret.
func (b Bench) show(text string) string {
	const longest = 2000
	if text = b.Runner.Masker.Text(text); len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}
