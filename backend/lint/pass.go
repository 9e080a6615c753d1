package lint

import (
	"fmt"
	"iter"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A pass is one check of one snapshot. What several rules or hooks need is worked out once.
type pass struct {
	*source.Snapshot
	Options
	disk
	rules      []*Rule
	errorsOnly bool
	silences   map[silence]bool

	loaded   []*source.Hook // the hooks that Devin loads and that are not off
	commands []*shellHook   // those of them that run a command
	readings map[readingKey]*reading
	subjects map[subjectsKey]subjects
	jobs     map[jobKey]*job
	wakeable map[*source.File]bool

	rule     *Rule
	problems []*Problem
	reported map[problemKey]*Problem
	broken   map[*source.Hook]*Problem
}

type problemKey struct {
	rule          *Rule
	path, message string
	offset        int
}

func newPass(s *source.Snapshot, options Options) *pass {
	p := &pass{
		Snapshot: s,
		Options:  options,
		disk:     disk{overlays: options.Overlays, path: options.Path, scripts: map[string]*script{}, programs: map[string]bool{}},
		rules:    Rules(),
		silences: silencesOf(s.Team),
		readings: map[readingKey]*reading{},
		subjects: map[subjectsKey]subjects{},
		wakeable: map[*source.File]bool{},
		reported: map[problemKey]*Problem{},
		broken:   map[*source.Hook]*Problem{},
	}
	for _, h := range s.Hooks {
		if h.Fault != nil || h.Off || h.IsObserver() {
			continue
		}
		p.loaded = append(p.loaded, h)
		if h.Type == hook.TypeCommand {
			p.commands = append(p.commands, p.shellHook(h))
		}
	}
	return p
}

func (p *pass) run(rules []*Rule) {
	for _, p.rule = range rules {
		first := len(p.problems)
		p.rule.check(p)
		for _, problem := range p.problems[first:] {
			problem.Silenced = p.isSilenced(problem)
			if problem.Silenced || problem.Severity != Error || p.rule.Stage != CannotStart {
				continue
			}
			for _, h := range problem.Hooks {
				if p.broken[h] == nil {
					p.broken[h] = problem
				}
			}
		}
	}
}

// report adds a problem of the running rule. Hooks that share a script share its problems.
func (p *pass) report(severity Severity, at Place, format string, args ...any) *Problem {
	message := fmt.Sprintf(format, args...)
	key := problemKey{p.rule, at.Path, message, at.Span.Start}
	problem := p.reported[key]
	if problem == nil {
		problem = &Problem{Rule: p.rule, Severity: severity, Message: message, Place: at}
		p.reported[key], p.problems = problem, append(p.problems, problem)
	} else if severity.AtLeast(problem.Severity) {
		problem.Severity = severity
	}
	return problem
}

// on names the hooks that the problem concerns.
func (p *Problem) on(hooks ...*source.Hook) *Problem {
	if n := len(p.Hooks); n == 0 || len(hooks) != 1 || p.Hooks[n-1] != hooks[0] {
		p.Hooks = append(p.Hooks, hooks...)
	}
	return p
}

func inFile(f *source.File, span jsonc.Span) Place {
	shown := jsonc.Span{End: len(f.Text)}
	if f.Mixed { // the rest of this file is account data
		shown = jsonc.Span{}
		if hooks := f.EventMap(); hooks != nil {
			shown = jsonc.Span{Start: hooks.KeySpan.Start, End: hooks.End}
		}
	}
	return Place{Path: f.Path, Span: span, From: f.Position(span.Start), To: f.Position(span.End), text: f.Text, shown: shown, hooks: f.Hooks}
}

func inScript(s *script, offset, length int) Place {
	text := s.text()
	span := jsonc.Span{Start: min(offset, len(text)), End: min(offset+length, len(text))}
	return Place{Path: s.path, Span: span, From: s.position(span.Start), To: s.position(span.End), text: text, shown: jsonc.Span{End: len(text)}}
}

// inText is a place in a file that holds no hooks which Devin reads.
func inText(path string, text []byte, span jsonc.Span) Place {
	locator := jsonc.NewLocator(text)
	return Place{Path: path, Span: span, From: locator.Position(span.Start), To: locator.Position(span.End), text: text, shown: jsonc.Span{End: len(text)}}
}

// opened yields the files that Devin opens.
func (p *pass) opened() iter.Seq[*source.File] {
	return func(yield func(*source.File) bool) {
		for _, f := range p.Files {
			if (f.State == source.Loaded || f.State == source.Rejected) && !yield(f) {
				return
			}
		}
	}
}

// faults yields what the loader met of some kinds. It leaves out those inside a part
// that is lost for good, since mending them would change nothing.
func (p *pass) faults(kinds ...source.FaultKind) iter.Seq2[*source.File, *source.Fault] {
	return func(yield func(*source.File, *source.Fault) bool) {
		for f := range p.opened() {
			for _, fault := range f.Faults {
				matters := fault.Within == nil || fault.Within.Kind == source.WrappedHooks || fault.Within.Kind == source.MissingWrapper
				if matters && slices.Contains(kinds, fault.Kind) && !yield(f, fault) {
					return
				}
			}
		}
	}
}

// hooksIn returns the hooks that are declared inside a value.
func hooksIn(f *source.File, n *jsonc.Node) []*source.Hook {
	at := func(offset int) int {
		i, _ := slices.BinarySearchFunc(f.Hooks, offset, func(h *source.Hook, offset int) int { return h.Handler.Start - offset })
		return i
	}
	return f.Hooks[at(n.Start):at(n.End)]
}

// hooksAt returns the hooks that a value is part of, or that are part of it.
func hooksAt(f *source.File, n *jsonc.Node) []*source.Hook {
	hooks := hooksIn(f, n)
	if len(hooks) == 0 && n.Parent.Is(jsonc.Object) && n.Parent != f.EventMap() && n.Parent != f.Top() {
		return hooksIn(f, n.Parent)
	}
	return hooks
}

// A group is the loaded hooks that share one matcher.
type group struct {
	*source.Hook // the first
	hooks        []*source.Hook
	event        hook.Event
	node         *jsonc.Node // the matcher
}

func (g group) at() Place { return inFile(g.File, g.node.Span) }

// groups yields those that have a matcher written out.
func (p *pass) groups() iter.Seq[group] {
	return func(yield func(group) bool) {
		for rest := p.loaded; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Group == rest[0].Group {
				n++
			}
			g := group{Hook: rest[0], hooks: rest[:n], node: rest[0].Group.Get("matcher")}
			g.event, _ = hook.Lookup(g.Event)
			if rest = rest[n:]; g.node != nil && !yield(g) {
				return
			}
		}
	}
}

// toolGroups yields the groups that select tools, with a matcher that can be judged.
func (p *pass) toolGroups() iter.Seq[group] {
	return func(yield func(group) bool) {
		for g := range p.groups() {
			if g.event.Subject == hook.SubjectTool && !g.Matcher.All() && g.Matcher.Bad == "" && g.Matcher.Doubt == "" && !yield(g) {
				return
			}
		}
	}
}

// perMatcher remembers what judge says of each matcher, since groups mostly share them.
func perMatcher[T any](judge func(*hook.Matcher) T) func(*hook.Matcher) T {
	known := map[*hook.Matcher]T{}
	return func(m *hook.Matcher) T {
		answer, ok := known[m]
		if !ok {
			answer = judge(m)
			known[m] = answer
		}
		return answer
	}
}

// errorUnlessClaudes is the severity of something that Devin cannot run and Claude Code can.
func errorUnlessClaudes(f *source.File) Severity {
	if f.Claude {
		return Warning
	}
	return Error
}

// where names a hook's place for a message.
func where(h *source.Hook) string { return fmt.Sprintf("%s:%d", h.File.Name, h.Position().Line) }
