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
	mask     func(string) string
	loaded   map[inclusion]*source.Snapshot
}

// An inclusion says which personal scopes a test adds to the shared one.
type inclusion struct{ local, user bool }

func (b Bench) newResolver() *resolver {
	return &resolver{snapshot: b.Snapshot, folders: b.Folders(), mask: b.show, loaded: map[inclusion]*source.Snapshot{}}
}

// shared returns what a machine loads that has only the included files. Leaving
// their hooks out would not do: a personal file can switch Claude's shared hooks off.
func (r *resolver) shared(include []string) *source.Snapshot {
	in := inclusion{slices.Contains(include, string(source.Local)), slices.Contains(include, string(source.User))}
	if r.loaded[in] == nil {
		r.loaded[in] = r.snapshot.Without(func(l source.Location) bool {
			nested := len(l.Root) > len(r.folders.Project) && l.Scope != source.User
			return nested || l.Scope == source.Local && !in.local || l.Scope == source.User && !in.user
		})
	}
	return r.loaded[in]
}

// resolve gives the test's event as it is fired here, and the hooks that it reaches.
func (r *resolver) resolve(t Test) (f firing, missed []string, err error) {
	hooks := r.shared(t.Include).Hooks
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
	if len(f.hooks) == 0 {
		err = r.vacuous(t, hooks, p.Event.Name)
	}
	return f, missed, err
}

// vacuous explains a test that runs no hook because its hooks are out of service,
// which would allow anything. One that merely misses their matchers proves just that.
func (r *resolver) vacuous(t Test, hooks []*source.Hook, event string) error {
	claude := t.Agent == agentClaude // Devin's reasons not to load a hook do not bind it
	if t.Hook == "" {
		for _, f := range r.shared(t.Include).Files {
			if f.State == source.Rejected && (!claude || f.Claude && f.Top() == nil) {
				return fmt.Errorf("no hook ran, and %s is rejected: %s", f.Name, f.Why)
			}
		}
		return nil
	}
	var why string
	for _, h := range hooks {
		switch {
		case h.Status == source.Off, h.Status != source.Active && !claude:
			why = h.Why
		case h.Event != event:
			why = "it is for " + h.Event
		case claude && !h.File.Claude:
			why = "Claude Code does not read " + h.File.Name
		default:
			return nil
		}
	}
	return fmt.Errorf("the hook %q cannot run: %s", t.Hook, why)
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
