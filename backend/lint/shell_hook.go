package lint

import (
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A shellHook is a command hook and what its command says.
type shellHook struct {
	*source.Hook
	*reading
}

// A reading is shared by all hooks with the same command and project root.
type reading struct {
	command.Reading
	text string // the command, with Claude Code's args joined on
	scan func() scan
}

type readingKey struct{ text, root string }

func (p *pass) shellHook(h *source.Hook) *shellHook {
	key := readingKey{joinArgs(h), h.File.Root}
	r := p.readings[key]
	if r == nil {
		r = &reading{Reading: p.read(key.text, key.root), text: key.text, scan: sync.OnceValue(func() scan { return scanCode(key.text) })}
		p.readings[key] = r
	}
	return &shellHook{h, r}
}

func (p *pass) read(text, root string) command.Reading {
	return command.Read(text, command.Env{ProjectDir: root, Home: p.Home})
}

// at returns the place of a span of the command.
func (h *shellHook) at(span command.Span) Place {
	node := h.Handler.Get(hook.TypeCommand)
	if h.Args != nil {
		return inFile(h.File, node.Span)
	}
	return inFile(h.File, node.Locate(jsonc.Span{Start: h.wrappedOffset(span.Start), End: h.wrappedOffset(span.End)}))
}

// wrappedOffset turns an offset in the user's command into one in the text with its wrappers.
func (h *shellHook) wrappedOffset(offset int) int {
	passed := 0
	for _, part := range h.Parts() {
		if !part.Added {
			if offset <= len(part.Text) {
				return passed + offset
			}
			offset -= len(part.Text)
		}
		passed += len(part.Text)
	}
	return passed
}

// atCommand returns the place of a hook's whole command or prompt.
func atCommand(h *source.Hook) Place {
	if node := h.Handler.Get(h.Type); node != nil {
		return inFile(h.File, node.Span)
	}
	return inFile(h.File, h.Handler.Span)
}

// severity is that of something which fails whenever the shell reaches it.
func (h *shellHook) severity(c command.Certainty) Severity {
	switch {
	case c >= command.Guarded || h.runsElsewhere():
		return Hint
	case c == command.Conditional:
		return Warning
	}
	return Error
}

// severityOfDefect is that of a file which exists and cannot be started. A test for the
// file, or "|| true", does not make that intended.
func (h *shellHook) severityOfDefect(c command.Certainty) Severity {
	if c == command.Guarded {
		c = command.Conditional
	}
	return h.severity(c)
}

// runsElsewhere reports whether the hook asks for another shell or folder, to an unknown effect.
func (h *shellHook) runsElsewhere() bool {
	return h.Handler.Get("working_directory") != nil || h.Handler.Get("powershell") != nil || h.Handler.Get("shell").Text() == "powershell"
}

// targets yields what the commands need of some kinds.
func (p *pass) targets(kinds ...command.Kind) iter.Seq2[*shellHook, command.Target] {
	return func(yield func(*shellHook, command.Target) bool) {
		for _, h := range p.commands {
			for i := range h.Targets {
				if slices.Contains(kinds, h.Targets[i].Kind) && !yield(h, h.Targets[i]) {
					return
				}
			}
		}
	}
}

// A use is a hook's use of a script that exists.
type use struct {
	hook   *shellHook
	target command.Target
	*script
}

func (p *pass) usesOf(h *shellHook) []use {
	var uses []use
	for _, t := range h.Targets {
		if t.Path != "" && (t.Kind == command.Executable || t.Kind == command.Script) {
			if s := p.script(t.Path); s.regular {
				uses = append(uses, use{h, t, s})
			}
		}
	}
	return uses
}

func (p *pass) uses() iter.Seq[use] {
	return func(yield func(use) bool) {
		for _, h := range p.commands {
			for _, u := range p.usesOf(h) {
				if !yield(u) {
					return
				}
			}
		}
	}
}

func (u use) isStarted() bool { return u.target.Kind == command.Executable }

// language returns the name of the interpreter that reads the script.
func (u use) language() string {
	switch {
	case !u.isStarted():
		return u.target.Interpreter
	case u.interpreter() != "":
		return command.ProgramName(u.interpreter())
	case u.isBinary() || shebangs[filepath.Ext(u.path)] != "":
		return ""
	}
	return "sh" // which runs a file without a shebang itself
}

// shellScripts yields the scripts that sh or bash reads, with what the shell parser finds in them.
func (p *pass) shellScripts() iter.Seq2[use, *command.Reading] {
	return func(yield func(use, *command.Reading) bool) {
		if p.errorsOnly {
			return
		}
		for u := range p.uses() {
			if !slices.Contains([]string{"sh", "dash", "bash"}, u.language()) {
				continue
			}
			if u.reading == nil {
				u.reading = new(p.read(strings.Replace(string(u.text()), jsonc.BOM, "   ", 1), u.target.Dir))
			}
			if !yield(u, u.reading) {
				return
			}
		}
	}
}

func (u use) at(span command.Span) Place { return inScript(u.script, span.Start, span.End-span.Start) }

// A code is a hook's command or one of its scripts, as scanned.
type code struct {
	scan
	at func(mention) Place
}

func (p *pass) codeOf(h *shellHook) []code {
	all := []code{{h.scan(), func(m mention) Place {
		return h.at(command.Span{Start: m.offset, End: m.offset + len(m.word)})
	}}}
	for _, u := range p.usesOf(h) {
		all = append(all, code{u.scan(), func(m mention) Place { return inScript(u.script, m.offset, len(m.word)) }})
	}
	return all
}

// launcher returns the interpreter that the command hands the script to, or nil.
func (u use) launcher() *command.Target {
	for i, t := range u.hook.Targets[:len(u.hook.Targets)-1] {
		if u.hook.Targets[i+1].Span == u.target.Span && command.ProgramName(t.Value) == u.target.Interpreter {
			return &u.hook.Targets[i]
		}
	}
	return nil
}
