package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A resolver finds the hooks that a saved test runs.
type resolver struct {
	snapshot *source.Snapshot
	folders  Folders
	loaded   map[inclusion][]*source.Hook
}

// An inclusion says which personal scopes a test adds to the shared one.
type inclusion struct{ local, user bool }

func (b Bench) newResolver() *resolver {
	return &resolver{snapshot: b.Snapshot, folders: b.Folders(), loaded: map[inclusion][]*source.Hook{}}
}

// hooks returns the hooks of a machine that has only the included files. Leaving
// their hooks out would not do: a personal file can switch Claude's shared hooks off.
func (r *resolver) hooks(include []string) []*source.Hook {
	in := inclusion{slices.Contains(include, string(source.Local)), slices.Contains(include, string(source.User))}
	hooks, known := r.loaded[in]
	if !known {
		absent := map[string][]byte{}
		for _, f := range r.snapshot.Files {
			nested := len(f.Root) > len(r.folders.Project) && f.Scope != source.User
			if nested || f.Scope == source.Local && !in.local || f.Scope == source.User && !in.user {
				absent[f.Path] = nil
			}
		}
		hooks = r.snapshot.With(absent).Hooks
		r.loaded[in] = hooks
	}
	return hooks
}

// resolve gives the test's event as it is fired here, and the hooks that it reaches.
func (r *resolver) resolve(t Test) (f firing, missed []string, err error) {
	hooks := r.hooks(t.Include)
	if t.Hook != "" {
		hooks = slices.DeleteFunc(slices.Clone(hooks), func(h *source.Hook) bool { return !names(t.Hook, h) })
		if len(hooks) == 0 {
			return firing{}, nil, r.noSuchHook(t.Hook)
		}
	}
	p, err := parseEvent(r.folders.Expand(t.Event))
	if syntax, ok := errors.AsType[*jsonc.SyntaxError](err); ok {
		return firing{}, nil, errors.New(syntax.Cause) // its position is not one in the test's file
	}
	if err == nil && t.Agent == agentClaude {
		p, err = claudeForm(p, r.folders)
	}
	if err != nil {
		return firing{}, nil, err
	}
	f, missed = newFiring(hooks, p, t.Agent == agentClaude)
	return f, missed, nil
}

func (r *resolver) noSuchHook(name string) error {
	for _, h := range r.snapshot.Hooks {
		if names(name, h) && h.File.Scope != source.Project {
			return fmt.Errorf(`the hook %q is in %s, which teammates do not have; move it to a shared file, or add "include": [%q]`, name, h.File.Name, h.File.Scope)
		}
	}
	return fmt.Errorf("no hook has %q as its id or in its command", name)
}

// names reports whether a test means h by that name.
func names(name string, h *source.Hook) bool {
	return name == h.ID || strings.Contains(h.Body(), name) ||
		slices.ContainsFunc(h.Args, func(arg string) bool { return strings.Contains(arg, name) })
}
