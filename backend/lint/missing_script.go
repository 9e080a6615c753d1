package lint

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
)

var missingScript = Rule{
	Name: "missing-script", Stage: CannotStart, Severity: Error,
	Title: "The script does not exist",
	Explain: "A relative path starts at the project's root. When the shell finds no script, the action goes ahead unguarded. " +
		"Python and dash exit with 2 instead, which blocks every call. A script that the command looks for first, or that a variable names, gets a hint.",
	Remedy: "Correct the path, or restore the file. Where a file of a similar name is near, the fix offers it.",
	check: func(p *pass) {
		neighbours := map[string][]string{}
		for h, t := range p.targets(command.Executable, command.Script, command.Folder) {
			if strings.Contains(t.Raw, "PLUGIN_ROOT") && !t.Known {
				p.report(Hint, h.at(t.Span), "Devin sets the plugin root only for a plugin's hooks, so this path may start at /").on(h.Hook)
			}
			if !p.isMissing(t) || p.isInstalledProgram(t) {
				continue
			}
			severity, name := h.severity(t.Certainty), p.Short(t.Path)
			if severity == Hint {
				p.report(Hint, h.at(t.Span), "%s does not exist now", name).on(h.Hook)
				continue
			}
			problem := p.report(severity, h.at(t.Span), "%s does not exist", name).on(h.Hook)
			if hasAnyPrefix(t.Value, "~", "$", "%") {
				problem.Message += "; the shell expands no ~ in quotes, no variable in single quotes, and no %NAME%"
			} else if near := p.nearbyScript(h, t, neighbours); near != "" {
				problem.Message += "; did you mean " + p.Short(near) + "?"
				if rel, err := filepath.Rel(h.File.Root, near); err == nil && filepath.IsLocal(rel) {
					problem.suggest(setCommand(h.Hook, "Use "+p.Short(near), h.rewritten(rewrite{t.Span, fromRoot(h.File, rel)})))
				}
			}
		}
	},
}

// isMissing reports whether a target is absent, and not merely misspelt in a way that another rule mends.
func (p *pass) isMissing(t command.Target) bool {
	switch {
	case hasBackslashes(t):
		return false
	case t.Kind == command.Program:
		return p.Path != "" && !p.hasProgram(t.Value, t.Dir) && p.piecesOfPath(t) == nil
	case t.Path == "" || !p.script(t.Path).missing || p.piecesOfPath(t) != nil:
		return false
	case command.IsShell(t.Interpreter) && !strings.Contains(t.Value, "/"):
		return !p.hasProgram(t.Value, t.Dir) // shells look on PATH too
	case t.Kind == command.Script && slices.Contains([]string{"node", "nodejs", "tsx", "ts-node"}, t.Interpreter):
		return !slices.ContainsFunc([]string{".js", ".ts"}, func(ext string) bool { return !p.script(t.Path + ext).missing })
	}
	return true
}

// isInstalledProgram reports whether a path is one that a package would provide.
func (p *pass) isInstalledProgram(t command.Target) bool {
	return t.Kind == command.Executable && filepath.Base(filepath.Dir(t.Path)) == "bin" &&
		!strings.HasPrefix(t.Path, p.Root) && strings.Trim(filepath.Ext(t.Path), ".0123456789") == ""
}

// nearbyScript looks for the same name in the usual folders, then for a similar one beside it.
func (p *pass) nearbyScript(h *shellHook, t command.Target, neighbours map[string][]string) string {
	if p.errorsOnly {
		return ""
	}
	folder, name := filepath.Split(t.Path)
	for _, usual := range []string{".", "scripts", "hooks", ".devin/hooks", ".claude/hooks"} {
		if path := filepath.Join(h.File.Root, usual, name); p.script(path).regular {
			return path
		}
	}
	names, ok := neighbours[folder]
	if !ok {
		const most = 100 // comparing every missing name with a huge folder would not be linear
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries[:min(most, len(entries))] {
			names = append(names, entry.Name())
		}
		neighbours[folder] = names
	}
	if similar := hook.Closest(name, names); similar != "" && similar != name {
		return filepath.Join(folder, similar)
	}
	return ""
}
