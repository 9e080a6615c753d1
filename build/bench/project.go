package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Project is a throwaway project folder with a home of its own.
type Project struct {
	Dir, Home string
	// Rand gives the same numbers in every run.
	Rand *rand.Rand

	bench *Bench
}

// EmptyProject makes a project that has no hooks.
func (b *Bench) EmptyProject() *Project {
	root := b.TempDir()
	p := &Project{Dir: filepath.Join(root, "project"), Home: filepath.Join(root, "home"), Rand: rand.New(rand.NewPCG(1, 2)), bench: b}
	b.Must(os.MkdirAll(filepath.Join(p.Dir, ".git"), 0o755))
	b.Must(os.Mkdir(p.Home, 0o700))
	return p
}

// Project makes a project with that many working hooks in .devin/hooks.v1.json.
func (b *Bench) Project(hooks int) *Project {
	p := b.EmptyProject()
	p.WriteJSON(".devin/hooks.v1.json", p.Hooks(hooks, Devin))
	return p
}

// Env is the environment of the project's commands, with Hookbench's programs on the PATH.
func (p *Project) Env() []string {
	env := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "XDG_") || strings.HasPrefix(entry, "HOOKBENCH_")
	})
	return append(env, // of two entries with one name, os/exec keeps the last
		"HOME="+p.Home,
		"DEVIN_PROJECT_DIR="+p.Dir,
		"CLAUDE_PROJECT_DIR="+p.Dir,
		"PATH="+p.bench.Bin+string(filepath.ListSeparator)+os.Getenv("PATH"),
	)
}

// Write makes a file and returns its path. The name is relative to the project,
// or to the home after "~/". A file that starts with a shebang can be run.
func (p *Project) Write(name, text string) string {
	path := filepath.Join(p.Dir, name)
	if inHome, ok := strings.CutPrefix(name, "~/"); ok {
		path = filepath.Join(p.Home, inHome)
	}
	mode := os.FileMode(0o644)
	if strings.HasPrefix(text, "#!") {
		mode = 0o755
	}
	p.bench.Must(os.MkdirAll(filepath.Dir(path), 0o755))
	p.bench.Must(os.WriteFile(path, []byte(text), mode))
	return path
}

// WriteJSON writes a value as Write does, indented as people and agents do.
func (p *Project) WriteJSON(name string, value any) string {
	var text strings.Builder
	enc := json.NewEncoder(&text)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", "  ")
	p.bench.Must(enc.Encode(value))
	return p.Write(name, text.String())
}

// A Group is a matcher with its hooks, as a hook file holds it.
type Group struct {
	Matcher string    `json:"matcher,omitempty"`
	Hooks   []Handler `json:"hooks"`
}

// A Handler is one command hook.
type Handler struct {
	Type    string `json:"type"`
	Command string `json:"command"`
	Timeout int    `json:"timeout,omitempty"`
}

// A Dialect is the agent whose tool names and variable generated hooks use.
type Dialect struct {
	matchers []string
	variable string
}

// The two dialects.
var (
	Devin  = Dialect{[]string{"^exec$", "^read$", "^(write|edit|apply_patch|notebook_edit)$", "^(grep|glob)$", "^mcp__tracker__.*"}, "DEVIN_PROJECT_DIR"}
	Claude = Dialect{[]string{"Bash", "Read", "Write|Edit", "Grep|Glob", "mcp__tracker__.*"}, "CLAUDE_PROJECT_DIR"}
)

// Hooks generates an event map of distinct hooks, and writes the scripts that they name.
func (p *Project) Hooks(count int, dialect Dialect) map[string][]Group {
	events := []string{"PreToolUse", "PreToolUse", "PreToolUse", "PostToolUse", "PostToolUse", "PermissionRequest", "UserPromptSubmit", "SessionStart", "Stop", "SessionEnd"}
	hooks := map[string][]Group{}
	for i := 0; i < count; {
		event := events[p.Rand.IntN(len(events))]
		var group Group
		if strings.HasSuffix(event, "ToolUse") || event == "PermissionRequest" {
			group.Matcher = dialect.matchers[p.Rand.IntN(len(dialect.matchers))]
		}
		for end := min(i+1+p.Rand.IntN(3), count); i < end; i++ {
			group.Hooks = append(group.Hooks, Handler{Type: "command", Command: p.hookCommand(i, dialect), Timeout: 5 + p.Rand.IntN(25)})
		}
		hooks[event] = append(hooks[event], group)
	}
	return hooks
}

// hookCommand gives half of the hooks a script of their own, and the others an inline command.
func (p *Project) hookCommand(i int, dialect Dialect) string {
	if i%2 == 1 {
		return fmt.Sprintf(`grep -q 'marker-%d' && echo 'rule %d matched' >&2; exit 0`, i, i)
	}
	script := fmt.Sprintf("scripts/check-%d.sh", i)
	p.Write(script, fmt.Sprintf("#!/bin/sh\nevent=$(cat)\ncase $event in\n*marker-%d*) echo 'rule %d matched' >&2 ;;\nesac\n", i, i))
	return fmt.Sprintf(`"$%s"/%s`, dialect.variable, script)
}
