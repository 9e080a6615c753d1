package lint

import (
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/source"
)

var unquotedPath = Rule{
	Name: "unquoted-path", Stage: CannotStart, Severity: Error,
	Title: "A path with a space is not quoted",
	Explain: "The shell cuts an unquoted path at each space, also one that comes from $DEVIN_PROJECT_DIR or $HOME. " +
		"Where the project's path has no space the hook works, and a team's file gets a hint for the teammate whose path has one.",
	Remedy: `Quote it, as in "$DEVIN_PROJECT_DIR"/scripts/guard.sh. The fix is safe where the path is cut today.`,
	check: func(p *pass) {
		for _, h := range p.commands {
			if len(h.Unquoted) > 0 {
				reportUnquotedVariable(p, h)
			}
		}
		for h, t := range p.targets(command.Program, command.Executable, command.Script, command.Folder) {
			if pieces := p.piecesOfPath(t); pieces != nil {
				whole := command.Span{Start: t.Span.Start, End: pieces[len(pieces)-1].Span.End, Approximate: t.Span.Approximate}
				p.report(h.severityOfDefect(t.Certainty), h.at(whole), "this path has a space, so the shell looks for %s", t.Value).
					on(h.Hook).offer(setCommand(h.Hook, "Quote the path", h.rewritten(rewrite{whole, joinPieces(pieces)})), true)
			}
		}
	},
}

func reportUnquotedVariable(p *pass, h *shellHook) {
	var rewrites []rewrite
	for _, span := range h.Unquoted {
		rewrites = append(rewrites, rewrite{span, `"` + h.text[span.Start:span.End] + `"`})
	}
	fix := setCommand(h.Hook, "Quote the variable", h.rewritten(rewrites...))
	splits := func(w command.Word) bool { return w.Splits }
	for _, t := range h.Targets {
		if t.Splits {
			p.report(h.severityOfDefect(t.Certainty), h.at(t.Span), "the variable is not quoted, so the shell cuts %s at the space", t.Value).on(h.Hook).offer(fix, true)
			return
		}
	}
	for _, t := range h.Targets {
		if i := slices.IndexFunc(t.Args, splits); i >= 0 {
			p.report(Warning, h.at(t.Args[i].Span), "the variable is not quoted, so the shell cuts %s at the space", t.Args[i].Value).on(h.Hook).offer(fix, true)
			return
		}
	}
	if h.File.Scope == source.Project {
		p.report(Hint, h.at(h.Unquoted[0]), "the variable is not quoted, so this hook fails where its folder has a space").on(h.Hook).suggest(fix)
	}
}

// piecesOfPath returns the words that name a file once their spaces are put back, or nil.
func (p *pass) piecesOfPath(t command.Target) []command.Word {
	const mostSpaces = 6
	if !t.Known || t.Splits || len(t.Args) == 0 || t.Path != "" && !p.script(t.Path).missing && !p.script(t.Path).folder {
		return nil
	}
	if t.Kind == command.Program && p.hasProgram(t.Value, t.Dir) || t.Kind == command.Folder && !p.script(t.Path).missing {
		return nil
	}
	path := t.Path
	if path == "" {
		path = filepath.Join(t.Dir, t.Value)
	}
	for i, arg := range t.Args[:min(mostSpaces, len(t.Args))] {
		if path += " " + arg.Value; arg.Known && !p.script(filepath.Clean(path)).missing {
			return append([]command.Word{t.Word}, t.Args[:i+1]...)
		}
	}
	return nil
}

func joinPieces(pieces []command.Word) string {
	var raw []string
	plain := true
	for _, piece := range pieces {
		raw, plain = append(raw, piece.Raw), plain && piece.Raw == piece.Value
	}
	if plain {
		return command.Quote(strings.Join(raw, " "))
	}
	return strings.Join(raw, `\ `)
}
