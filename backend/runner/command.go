package runner

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/proc"
	"hookbench/backend/record"
	"hookbench/backend/source"
)

type readingKey struct{ command, root string }

// Read returns what can be told about h's command from its text and the environment.
func (r *Runner) Read(h *source.Hook) command.Reading {
	key := readingKey{h.Command, h.File.Root}
	reading, known := r.readings.Load(key)
	if !known {
		reading = command.Read(h.Command, command.Env{ProjectDir: h.File.Root, Home: r.Home, Variables: r.Env})
		r.readings.Store(key, reading)
	}
	return reading.(command.Reading)
}

// Refusal says why no test runs h, or returns "".
func (r *Runner) Refusal(h *source.Hook) string {
	interpreter := r.Read(h).RunsStdin
	if h.Type != hook.TypeCommand || interpreter == "" {
		return ""
	}
	remedy := "name a script after it"
	if h.Args != nil {
		remedy = `Devin is assumed to ignore "args", so write them into the command`
	}
	return fmt.Sprintf("%s would read the event on stdin as its script, and run whatever that holds; %s", interpreter, remedy)
}

func (r *Runner) runCommand(ctx context.Context, h *source.Hook, p hook.Payload, opts Options) (HookRun, error) {
	firing := Firing(h, p.Event, r.Version)
	if why := r.Refusal(h); why != "" {
		return notRun(firing, hook.NotEvaluated, hook.Note{Code: hook.NoteRunsEvent, Message: "Not run: " + why + "."}), nil
	}

	// The command runs without its trace wrapper, and an observer is told to look away.
	root := filepath.ToSlash(h.File.Root)
	spec := proc.Spec{Command: h.Command, Dir: cmp.Or(opts.Dir, h.File.Root), Stdin: p.Raw, Timeout: h.Deadline()}
	spec.Env = slices.Concat(r.Env, []string{
		hook.DevinProjectDir + "=" + root,
		hook.ClaudeProjectDir + "=" + root,
		"PWD=" + spec.Dir,
		record.ModeVariable + "=" + record.ModeOff,
	}, opts.Env)
	if len(opts.Unsaved) > 0 {
		remove, err := standIn(&spec, r.Read(h), h.File.Root, opts.Unsaved)
		if err != nil {
			return HookRun{}, err
		}
		defer remove()
	}

	ended, err := proc.Run(ctx, spec)
	if ctx.Err() != nil {
		return HookRun{}, ctx.Err()
	}
	if err != nil {
		return notRun(firing, hook.Error, hook.Note{Code: hook.NoteNotStarted, Message: fmt.Sprintf("The hook did not start: %v.", err)}), nil
	}
	ending := hook.Ending{
		ExitCode: ended.ExitCode, Signal: ended.Signal, TimedOut: ended.TimedOut,
		Stdout: text(ended.Stdout), Stderr: text(ended.Stderr), Cut: ended.Stdout.Dropped+ended.Stderr.Dropped > 0, CutAt: proc.OutputLimit,
		HeldOutput: ended.Leftover == proc.HeldOutput, LeftChild: ended.Leftover == proc.DetachedChild,
	}
	run := newHookRun(hook.Judge(firing, ending), ended.Duration)
	run.ExitCode, run.Signal, run.Stdout, run.Stderr = ending.ExitCode, ending.Signal, ending.Stdout, ending.Stderr
	return run, nil
}

func notRun(firing hook.Firing, outcome hook.Outcome, why hook.Note) HookRun {
	run := newHookRun(hook.JudgeUnanswered(firing, outcome, why), 0)
	run.ExitCode = -1
	return run
}

// text returns what was kept of a stream. A word that the limit cut in two is
// dropped, since the start of a secret would no longer be recognised as one.
func text(output proc.Output) string {
	const longestSecret = 4096
	kept := output.Kept
	for i := 1; output.Dropped > 0 && i <= longestSecret; i++ {
		if kept[len(kept)-i] <= ' ' {
			return string(kept[:len(kept)-i+1])
		}
	}
	return string(kept)
}
