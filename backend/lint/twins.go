package lint

import (
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// A fix that wakes a hook must not make the same job run twice. People often keep one
// script in both agents' files, each with its own matcher and spelling.

// subjects are the calls on which a matcher fires, and those on which it was meant to.
type subjects struct{ firing, meant []string }

type subjectsKey struct {
	matcher *hook.Matcher
	event   string
}

func (p *pass) subjectsOf(h *source.Hook) subjects {
	key := subjectsKey{h.Matcher, h.Event}
	s, ok := p.subjects[key]
	if ok {
		return s
	}
	switch event, _ := hook.Lookup(meantEvent(h.Event)); event.Subject {
	case hook.SubjectTool:
		s.firing = h.Matcher.Tools()
		if s.meant = slices.Concat(s.firing, h.Matcher.MissedTools()); len(s.meant) == 0 {
			s.firing = []string{h.Matcher.String()} // tools that only the author knows
			s.meant = s.firing
		}
	case hook.SubjectTrigger:
		s.firing = slices.DeleteFunc(slices.Clone(hook.Triggers), func(t string) bool { return !h.Matcher.Matches(t) })
		s.meant = hook.Triggers
	default:
		s = subjects{[]string{""}, []string{""}}
	}
	p.subjects[key] = s
	return s
}

// meantEvent returns the event that a name is, or is another spelling of.
func meantEvent(name string) string {
	if _, ok := hook.Lookup(name); ok {
		return name
	}
	for _, event := range hook.Events {
		if hook.Fold(event.Name) == hook.Fold(name) {
			return event.Name
		}
	}
	return name
}

// A job is the hooks of one event that run the same scripts or, without any, the same text.
type job struct {
	firing map[string]*source.Hook // by subject, the first that fires now
	asleep map[string]*source.Hook // by subject, the first that a fix could wake
}

type jobKey struct{ event, work string }

func (p *pass) jobKeyOf(h *source.Hook) jobKey {
	key := jobKey{meantEvent(h.Event), sameInBothAgents(h.Body())}
	if h.Type == hook.TypeCommand {
		if scripts := p.shellHook(h).Scripts; len(scripts) > 0 {
			key.work = strings.Join(scripts, "\x00")
		}
	}
	return key
}

func sameInBothAgents(text string) string {
	return strings.ReplaceAll(strings.TrimSpace(text), hook.ClaudeProjectDir, hook.DevinProjectDir)
}

func (p *pass) jobOf(h *source.Hook) *job {
	if p.jobs == nil {
		p.jobs = map[jobKey]*job{}
		for _, other := range p.Hooks {
			if !other.Off && other.File.State != source.Skipped {
				p.enlist(other)
			}
		}
	}
	if j := p.jobs[p.jobKeyOf(h)]; j != nil {
		return j
	}
	return &job{}
}

func (p *pass) enlist(h *source.Hook) {
	key := p.jobKeyOf(h)
	j := p.jobs[key]
	if j == nil {
		j = &job{map[string]*source.Hook{}, map[string]*source.Hook{}}
		p.jobs[key] = j
	}
	s := p.subjectsOf(h)
	for _, subject := range s.meant {
		first := j.asleep
		if h.Status == source.Active && slices.Contains(s.firing, subject) {
			first = j.firing
		}
		if first[subject] == nil {
			first[subject] = h
		}
	}
}

// servedBy returns another hook that already does h's job on a call that h was meant for.
func (p *pass) servedBy(h *source.Hook) *source.Hook { return p.servedOn(h, p.subjectsOf(h).meant) }

func (p *pass) servedOn(h *source.Hook, subjects []string) *source.Hook {
	j := p.jobOf(h)
	for _, subject := range subjects {
		if other := j.firing[subject]; other != nil && other != h {
			return other
		}
	}
	return nil
}

// mayWake reports whether a fix can make these hooks fire without anyone looking at them first.
func (p *pass) mayWake(hooks ...*source.Hook) bool {
	if len(hooks) == 0 || hooks[0].File.State != source.Rejected {
		return p.areHarmless(hooks)
	}
	// An older Devin takes the whole file back once its last fault is gone.
	f := hooks[0].File
	if _, known := p.wakeable[f]; !known {
		p.wakeable[f] = p.areHarmless(f.Hooks)
	}
	return p.wakeable[f]
}

func (p *pass) areHarmless(hooks []*source.Hook) bool {
	return !slices.ContainsFunc(hooks, func(h *source.Hook) bool {
		if h.Off {
			return false
		}
		if h.Args != nil || h.If != "" || p.broken[h] != nil || p.servedBy(h) != nil {
			return true
		}
		if h.Type == hook.TypeCommand && p.shellHook(h).RunsStdin != "" {
			return true
		}
		// Of two sleeping twins, only the first is woken.
		j := p.jobOf(h)
		return slices.ContainsFunc(p.subjectsOf(h).meant, func(subject string) bool {
			return j.asleep[subject] != nil && j.asleep[subject] != h
		})
	})
}

// spelling is the same for commands that differ only in how they write a path.
func (p *pass) spelling(h *source.Hook) string {
	if h.Type != hook.TypeCommand {
		return h.Prompt
	}
	c := p.shellHook(h)
	var out strings.Builder
	end := 0
	for _, t := range c.Targets {
		if t.Path != "" && t.Kind != command.Folder && !t.Span.Approximate && t.Span.Start >= end {
			out.WriteString(c.text[end:t.Span.Start] + t.Path)
			end = t.Span.End
		}
	}
	return sameInBothAgents(out.String() + c.text[end:])
}
