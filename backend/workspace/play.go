package workspace

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/go-json-experiment/json"

	"hookbench/backend/demo"
	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/runner"
	"hookbench/backend/settings"
	"hookbench/backend/source"
)

// Played is the answer to PlaySession: how many events were fired, or the commands that
// must be approved first, in which case nothing has run.
type Played struct {
	Pending []Pending `json:"pending"`
	Events  int       `json:"events"`
}

// PlayOptions vary PlaySession.
type PlayOptions struct {
	Pause time.Duration // before each event, so that a viewer can follow
	Trust bool          // approves the hooks for this call alone
}

// PlaySession fires the demo's scripted conversation at its command hooks, for real, and records
// events and runs as simulated, as if the observer were installed and every hook traced.
// Prompt hooks sit it out: nothing can trace them, and asking a model may cost money.
func (w *Workspace) PlaySession(ctx context.Context, opts PlayOptions) (Played, error) {
	if !w.demo {
		return Played{}, errors.New("a session can be played in the demo project only, since it runs hooks on made-up events")
	}
	s := w.Snapshot()
	r, err := w.runner(s)
	if err != nil {
		return Played{}, err
	}
	hooks := keep(s.Hooks, func(h *source.Hook) bool {
		return h.Type == hook.TypeCommand && h.Status != source.Off && h.Status != source.NotLoaded && r.Refusal(h) == ""
	})
	if !opts.Trust {
		if pending, err := w.pending(s, r, hooks); err != nil || len(pending) > 0 {
			return Played{Pending: pending}, err
		}
	}
	user, err := settings.Load(w.dirs)
	if err != nil {
		return Played{}, err
	}
	recorder, err := record.NewRecorder(record.NewSpool(w.dirs.Data), user.Recording)
	if err != nil {
		return Played{}, err
	}
	p := &player{
		project: w.dir, hooks: hooks, runner: r, recorder: recorder, pause: opts.Pause,
		session: fmt.Sprintf("demo-%04x", rand.N(1<<16)),
	}
	p.play(ctx, demo.Conversation(w.dir))
	return Played{Pending: []Pending{}, Events: p.events}, p.err
}

// A player stands in for the agent. After its first error it fires nothing more.
type player struct {
	project  string
	hooks    []*source.Hook
	runner   *runner.Runner
	recorder *record.Recorder
	pause    time.Duration

	session, prompt string
	events          int
	err             error
}

// A playedEvent has the fields of every event that a player fires, in Devin's order.
type playedEvent struct {
	Name           string            `json:"hook_event_name"`
	Source         string            `json:"source,omitzero"`
	Prompt         string            `json:"prompt,omitzero"`
	Tool           string            `json:"tool_name,omitzero"`
	Input          map[string]string `json:"tool_input,omitzero"`
	ToolUseID      string            `json:"tool_use_id,omitzero"`
	Response       *playedResponse   `json:"tool_response,omitzero"`
	StopHookActive *bool             `json:"stop_hook_active,omitzero"`
	Reply          string            `json:"last_assistant_message,omitzero"`
	Reason         string            `json:"reason,omitzero"`
	SessionID      string            `json:"session_id"`
	PromptID       string            `json:"prompt_id,omitzero"`
}

type playedResponse struct {
	Success bool    `json:"success"`
	Output  string  `json:"output"`
	Error   *string `json:"error"`
}

func (p *player) play(ctx context.Context, turns []demo.Turn) {
	p.fire(ctx, playedEvent{Name: hook.SessionStart, Source: "startup"})
	for _, turn := range turns {
		p.prompt = fmt.Sprintf("prompt-%08x", rand.Uint32())
		if blocked := p.fire(ctx, playedEvent{Name: hook.UserPromptSubmit, Prompt: turn.Prompt}); blocked {
			continue
		}
		for _, call := range turn.Calls {
			p.call(ctx, call)
		}
		p.fire(ctx, playedEvent{Name: hook.Stop, StopHookActive: new(false), Reply: turn.Reply})
	}
	p.fire(ctx, playedEvent{Name: hook.SessionEnd, Reason: "prompt_input_exit"})
}

func (p *player) call(ctx context.Context, call demo.Call) {
	event := playedEvent{Name: hook.PreToolUse, Tool: call.Tool, Input: call.Input, ToolUseID: fmt.Sprintf("call_%016x", rand.Uint64())}
	if p.fire(ctx, event) || call.Asks && p.fire(ctx, playedEvent{Name: hook.PermissionRequest, Tool: call.Tool, Input: call.Input}) {
		return // a blocked call gets no PostToolUse
	}
	event.Name, event.Response = hook.PostToolUse, &playedResponse{Success: !call.Fails, Output: call.Output}
	p.fire(ctx, event)
}

func (p *player) fire(ctx context.Context, event playedEvent) (blocked bool) {
	if p.err != nil {
		return false
	}
	select {
	case <-ctx.Done():
		p.err = ctx.Err()
	case <-time.After(p.pause):
		event.SessionID, event.PromptID = p.session, p.prompt
		blocked, p.err = p.runHooks(ctx, event)
	}
	return blocked
}

func (p *player) runHooks(ctx context.Context, event playedEvent) (blocked bool, err error) {
	raw, err := json.Marshal(event, json.Deterministic(true))
	if err != nil {
		return false, err
	}
	payload, err := hook.ParsePayload(raw)
	if err != nil {
		return false, err
	}
	in := p.recorder.Read(raw, p.project, record.Simulated)
	if err := p.recorder.Event(in); err != nil {
		return false, err
	}
	p.events++
	matched, _ := runner.Select(p.hooks, payload)
	for _, h := range matched {
		in.Time = time.Now()
		ran, err := p.runner.Run(ctx, h, payload, runner.Options{})
		if err != nil {
			return false, err
		}
		run := record.NewRun(h.Command)
		run.ExitCode, run.Signal, run.DurationMS = ran.ExitCode, ran.Signal, ran.DurationMS
		if ran.Outcome == hook.Timeout {
			run.Signal = "killed"
		}
		if err := p.recorder.Finish(in, run, []byte(ran.Stdout), []byte(ran.Stderr)); err != nil {
			return false, err
		}
		blocked = blocked || ran.Blocks
	}
	return blocked, nil
}
