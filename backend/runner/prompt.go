package runner

import (
	"context"
	"errors"
	"slices"
	"time"

	"hookbench/backend/hook"
	"hookbench/backend/model"
	"hookbench/backend/source"
)

func (r *Runner) runPrompt(ctx context.Context, h *source.Hook, p hook.Payload, opts Options) (HookRun, error) {
	firing := Firing(h, p.Event, r.Version)
	endpoint, err := r.Model()
	if err != nil {
		why := hook.Note{Code: hook.NoteNoModel, Message: "Not evaluated: " + err.Error() + "."}
		return newHookRun(hook.JudgeUnanswered(firing, hook.NotEvaluated, why), 0), nil
	}
	q := question{endpoint, firing, h.Deadline(), r.Masker.Text(h.Prompt), maskJSON(r.Masker, string(p.Raw))}

	run := q.ask(ctx)
	if opts.Repeat > 1 {
		run.Repeats = append(run.Repeats, repeatOf(run))
		for len(run.Repeats) < opts.Repeat && ctx.Err() == nil {
			run.Repeats = append(run.Repeats, repeatOf(q.ask(ctx)))
		}
		noteStability(&run)
	}
	return run, ctx.Err()
}

// A question is a prompt hook on one event, masked and ready to send.
type question struct {
	endpoint      model.Endpoint
	firing        hook.Firing
	deadline      time.Duration
	prompt, event string
}

func (q question) ask(ctx context.Context) HookRun {
	ctx, cancel := context.WithTimeout(ctx, q.deadline)
	defer cancel()
	start := time.Now()
	decision, exchange, err := model.Ask(ctx, q.endpoint, q.prompt, q.event)

	var result hook.Result
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		result = hook.JudgeUnanswered(q.firing, hook.Timeout, hook.Note{Code: hook.NoteTimedOut,
			Message: "No decision: the model did not answer within the hook's timeout of " + q.deadline.String() + "."})
	case err != nil:
		result = hook.JudgeUnanswered(q.firing, hook.Error, hook.Note{Code: hook.NoteModelFailed, Message: "No decision: " + err.Error() + "."})
	default:
		result = hook.JudgeDecision(q.firing, decision.Block, decision.Reason)
		result.Notef(hook.NoteApproximation, "This is an approximation: the model %q decided here, while Devin asks its own, in a way that is not published.", q.endpoint.Name)
		if decision.Fenced {
			result.Notef(hook.NoteFencedReply, "The model put its decision in a code fence, which was taken off.")
		}
	}
	run := newHookRun(result, time.Since(start))
	run.Exchange = &exchange
	return run
}

func repeatOf(run HookRun) Repeat {
	if run.Unanswered {
		return Repeat{run.Outcome, run.Notes[0].Message}
	}
	return Repeat{run.Outcome, run.Reason}
}

func noteStability(run *HookRun) {
	others := slices.DeleteFunc(slices.Clone(run.Repeats), func(r Repeat) bool { return r.Outcome == run.Outcome })
	if len(others) > 0 {
		run.Notef(hook.NoteUnstable, "%d of %d answers differ from the first, which the verdict rests on. A more exact prompt may steady it.",
			len(others), len(run.Repeats))
	}
}
