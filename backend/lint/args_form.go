package lint

import (
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var argsForm = Rule{
	Name: "args-form", Stage: Misbehaves, Severity: Warning,
	Title: `The command's arguments stand in "args"`,
	Explain: `Claude Code starts the program with them. Devin is assumed to ignore "args" and give the command alone to sh, ` +
		"so a bare bash or node would run the event itself as its script.",
	Remedy: "Write one command. The fix quotes each argument and keeps the project variable, so both agents run what Claude Code did. " +
		"It is safe unless one of Devin's files already runs the script.",
	check: func(p *pass) {
		for f := range p.opened() {
			for _, h := range f.Hooks {
				if h.Args != nil && !h.Off && h.Type == hook.TypeCommand && h.Fault == nil {
					reportArgs(p, h)
				}
			}
		}
	},
}

func reportArgs(p *pass, h *source.Hook) {
	args, effect := h.Handler.Get("args"), "the command runs without them"
	if interpreter := p.read(h.Command, h.File.Root).RunsStdin; interpreter != "" {
		effect = interpreter + " would run the event as its script"
	}
	problem := p.report(Warning, inFile(h.File, args.KeySpan), `Devin is assumed to ignore "args", so %s`, effect).on(h)
	if h.Handler.Get(hook.TypeCommand) == nil || slices.ContainsFunc(args.Children, func(arg *jsonc.Node) bool { return !arg.Is(jsonc.String) }) {
		return
	}
	inline := func(id string) edit.Intent { return edit.InlineArgs(id, joinArgs(h)) }
	problem.offer(changeHook(h, "Write it as one command", inline), !isShellText(h.Command) && (h.Status != source.Active || !p.sharesScriptAcrossAgents(h)))
}

// isShellText reports whether a command that should be a program's path already has arguments or quotes.
func isShellText(program string) bool {
	first, _, spaced := strings.Cut(program, " ")
	return strings.ContainsAny(program, `"'`) || spaced && !strings.Contains(first, "/")
}

// joinArgs returns the shell command that does what Claude Code does with a command and its args.
func joinArgs(h *source.Hook) string {
	if h.Args == nil {
		return h.Command
	}
	words := []string{h.Command}
	if !isShellText(h.Command) {
		words[0] = quoteArg(h.Command)
	}
	for _, arg := range h.Args {
		words = append(words, quoteArg(arg))
	}
	return strings.Join(words, " ")
}

// quoteArg quotes all but the placeholders that Claude Code fills in.
func quoteArg(arg string) string {
	for _, name := range []string{hook.ClaudeProjectDir, hook.DevinProjectDir, "CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"} {
		before, after, found := strings.Cut(arg, "${"+name+"}")
		if !found {
			continue
		}
		quoted := `"${` + name + `}"`
		if before != "" {
			quoted = quoteArg(before) + quoted
		}
		if after != "" {
			quoted += quoteArg(after)
		}
		return quoted
	}
	return command.Quote(arg)
}
