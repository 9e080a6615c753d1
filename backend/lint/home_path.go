package lint

import (
	"path/filepath"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/source"
)

var homePath = Rule{
	Name: "home-path", Stage: TheTeam, Severity: Warning,
	Title:   "A team's file names one person's home folder",
	Explain: "The hook works for its author, and fails without a sign for everyone who keeps the project elsewhere.",
	Remedy:  `Start the path at "$DEVIN_PROJECT_DIR" or "$HOME", or move the hook to a .local. file. The fix offers the first.`,
	check: func(p *pass) {
		for _, h := range p.commands {
			if h.File.Scope != source.Project {
				continue
			}
			if span, found := p.findHome(h.text); found {
				p.report(Warning, h.at(span), "%s is one person's folder, and this file is the team's", h.text[span.Start:span.End]).
					on(h.Hook).suggest(p.makePortable(h))
			}
		}
	},
}

func (p *pass) findHome(text string) (command.Span, bool) {
	for _, prefix := range []string{"/mnt/c/Users/", "/c/Users/", `C:\Users\`, "C:/Users/", "/Users/", "/home/", p.Home + "/", p.Root + "/"} {
		start := strings.Index(text, prefix)
		if start < 0 || len(prefix) < 3 || start > 0 && !strings.ContainsRune(` "'=:>(`, rune(text[start-1])) {
			continue
		}
		end := start + len(prefix) - 1
		if prefix != p.Home+"/" && prefix != p.Root+"/" {
			user, _, _ := strings.Cut(strings.NewReplacer(`\`, "/", " ", "/", `"`, "/", "'", "/").Replace(text[end+1:]), "/")
			if user == "" || hasAnyPrefix(user, "$", "linuxbrew", "Shared", "Public") {
				continue
			}
			end += 1 + len(user)
		}
		return command.Span{Start: start, End: end}, true
	}
	return command.Span{}, false
}

func (p *pass) makePortable(h *shellHook) *Fix {
	var rewrites []rewrite
	for _, t := range h.Targets {
		rel, err := filepath.Rel(h.File.Root, t.Path)
		if err == nil && filepath.IsLocal(rel) && t.Known && strings.Contains(t.Raw, h.File.Root) {
			rewrites = append(rewrites, rewrite{t.Span, fromRoot(h.File, rel)})
		}
	}
	if len(rewrites) == 0 {
		return nil
	}
	return setCommand(h.Hook, "Start the path at the project's root", h.rewritten(rewrites...))
}
