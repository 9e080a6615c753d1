package suite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// claudeTranscript stands for Claude Code's transcript. No such file is made.
const claudeTranscript = HomeDir + "/.claude/projects/test/transcript.jsonl"

// claudeForm gives the event as Claude Code sends it: with its name for the tool,
// and the fields that Devin lacks. An event in that form already stays as it is.
func claudeForm(p hook.Payload, folders Folders) (hook.Payload, error) {
	if !hook.IsClaudeEvent(p.Event.Name) {
		return hook.Payload{}, fmt.Errorf("%s is not an event of Claude Code's", p.Event.Name)
	}
	if tool, ok := hook.LookupTool(p.Tool); ok && len(tool.Claude) > 0 {
		p.Tool = tool.Claude[0]
		p.Raw = withText(p.Raw, p.Tool, "tool_name")
	} else if ok && !strings.HasPrefix(p.Tool, hook.MCPPrefix) {
		return hook.Payload{}, fmt.Errorf("%s has no counterpart among Claude Code's tools", p.Tool)
	}
	for _, field := range [][2]string{
		{"cwd", folders.Project},
		{"transcript_path", folders.ExpandText(claudeTranscript)},
		{"permission_mode", "default"},
	} {
		if nodeAt(p.Raw, field[0]) == nil {
			p.Raw = withText(p.Raw, field[1], field[0])
		}
	}
	return p, nil
}

// claudeFiring is newFiring for Claude Code, which reads only its own files,
// whatever Devin makes of them, and runs equal handlers once.
func claudeFiring(hooks []*source.Hook, p hook.Payload) (f firing, missed []string) {
	f = firing{payload: p, claude: true}
	subject := p.Subject()
	if field, ok := map[string]string{hook.SessionStart: "source", hook.SessionEnd: "reason"}[p.Event.Name]; ok {
		subject, _ = textAt(p.Raw, field)
	}
	for _, h := range hooks {
		switch {
		case h.Event != p.Event.Name:
		case !h.File.Claude:
			missed = append(missed, fmt.Sprintf("%s: Claude Code does not read %s", h.ID, h.File.Name))
		case h.Off || h.Body() == "" || h.Entry.Parent != h.File.EventMap():
			missed = append(missed, fmt.Sprintf("%s: %s", h.ID, h.Why))
		case subject != "" && !h.Matcher.MatchesInClaude(subject):
			missed = append(missed, fmt.Sprintf("%s: the matcher %q does not match %q", h.ID, h.Matcher, subject))
		default:
			h = asClaudeRunsIt(h)
			if !slices.ContainsFunc(f.hooks, func(earlier *source.Hook) bool { return earlier.Body() == h.Body() && earlier.If == h.If }) {
				f.hooks = append(f.hooks, h)
			}
		}
	}
	return f, missed
}

// asClaudeRunsIt returns a copy of h whose command includes its "args", each as one
// word, so that what gets approved is what runs. Claude Code ignores fail_closed.
func asClaudeRunsIt(h *source.Hook) *source.Hook {
	c := *h
	c.Status, c.FailClosed, c.Args = source.Active, false, nil
	if h.Args != nil {
		words := append([]string{h.Command}, h.Args...)
		for i, word := range words {
			words[i] = command.Quote(strings.ReplaceAll(word, "${"+hook.ClaudeProjectDir+"}", h.File.Root))
		}
		c.Command = strings.Join(words, " ")
	}
	return &c
}

// runAsClaude runs a hook and judges it as Devin would, but for two differences:
// plain output is no error, and context arrives from PreToolUse too.
func (b Bench) runAsClaude(ctx context.Context, h *source.Hook, p hook.Payload, opts runner.Options) (runner.HookRun, error) {
	if h.If != "" {
		why := hook.Note{Code: hook.NoteNotApplied, Message: `Not run: only Claude Code can tell whether its "if" condition holds.`}
		return runner.HookRun{Label: runner.NewLabel(h), Result: hook.JudgeUnanswered(hook.Firing{Event: p.Event}, hook.NotEvaluated, why), ExitCode: -1}, nil
	}
	if p.Event.Name == hook.PreToolUse {
		p.Event.Outputs = append(slices.Clone(p.Event.Outputs), hook.OutputContext)
	}
	run, err := b.Runner.Run(ctx, h, p, opts)
	if err == nil && run.ExitCode == 0 && run.Has(hook.NoteOutputNotJSON) {
		run.Outcome, run.Notes = hook.Allow, nil
		if p.Event.Name == hook.SessionStart || p.Event.Name == hook.UserPromptSubmit {
			run.Context = strings.TrimSpace(run.Stdout)
		}
	}
	return run, err
}
