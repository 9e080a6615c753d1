package edit

import (
	"fmt"
	"path/filepath"
	"slices"

	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// Claude sets read_config_from.claude in Devin's config of that scope. With no
// scope, it goes to the file that now decides the switch, or else the user's.
func Claude(on bool, scope source.Scope) Intent {
	title := "Stop reading Claude Code's files"
	if on {
		title = "Read Claude Code's files"
	}
	return newIntent(title, func(p *planner) error {
		file, err := switchFile(p.snapshot, scope)
		if err != nil {
			return err
		}
		f, err := p.hookFile(file.Path)
		if err != nil {
			return err
		}
		const key = "read_config_from"
		imports := member(f.editor.Root(), key, jsonc.NewObject())
		if !imports.Is(jsonc.Object) {
			return f.wrongKind(file.Top().Get(key), key, jsonc.Object)
		}
		imports.Set("claude", jsonc.NewBool(on))
		p.noticeSwitch(file, on)
		return nil
	})
}

func switchFile(s *source.Snapshot, scope source.Scope) (*source.File, error) {
	switch scope {
	case source.Project:
		return s.File(filepath.Join(".devin", "config.json"))
	case source.Local:
		return s.File(filepath.Join(".devin", "config.local.json"))
	case "":
		if decider := s.Claude.DecidedBy(); decider != nil {
			return decider, nil
		}
	case source.User:
	default:
		return nil, fmt.Errorf("%q is not a scope; choose user, project or local", scope)
	}
	return s.File(filepath.Join(s.DevinConfig, "config.json"))
}

func (p *planner) noticeSwitch(file *source.File, on bool) {
	s := p.snapshot
	p.notice("%s is for %s.", file.Name, audience(file.Scope))
	if !on {
		p.notice("The same switch takes away CLAUDE.md, and Claude Code's skills, commands and MCP servers.")
	}
	if on == s.Claude.On {
		return
	}
	if decider := s.Claude.DecidedBy(); slices.Index(s.Files, decider) > slices.Index(s.Files, file) {
		p.notice("%s overrules it, so nothing changes in this project.", decider.Name)
		return
	}
	affected := 0
	for _, h := range s.Hooks {
		if h.File.Claude {
			affected++
		}
	}
	if affected > 0 && on {
		p.notice("Devin will read %s from Claude Code's files.", hooks(affected))
	} else if affected > 0 {
		p.notice("Devin will no longer read %s from Claude Code's files.", hooks(affected))
	}
}
