package lint

import (
	"cmp"
	"fmt"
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

// A job is the hooks of one event that do the same work.
type job struct {
	firing map[string]*source.Hook // by subject, the first that fires now
	asleep map[string]*source.Hook // by subject, the first that a fix could wake
}

type jobKey struct{ event, work string }

// jobKeyOf is the same for hooks that give the same scripts the same arguments, however
// they start them and whichever agent they name. Without a script, their text must agree.
func (p *pass) jobKeyOf(h *source.Hook) jobKey {
	var work []string
	if h.Type == hook.TypeCommand {
		for _, t := range p.shellHook(h).Targets {
			if t.Path != "" && t.Kind != command.Folder && slices.Contains(p.shellHook(h).Scripts, t.Path) {
				work = append(work, t.Path)
				for _, arg := range t.Args {
					work = append(work, strings.ReplaceAll(cmp.Or(arg.Value, arg.Raw), "claude", "devin"))
				}
			}
		}
	}
	if work == nil {
		return jobKey{meantEvent(h.Event), p.spelling(h)}
	}
	return jobKey{meantEvent(h.Event), strings.Join(work, "\x00")}
}

// scriptKeyOf is the same for hooks that share their scripts and stand in one agent's
// files. Across agents, other arguments may well mean the same job.
func (p *pass) scriptKeyOf(h *source.Hook, claude bool) (jobKey, bool) {
	if h.Type != hook.TypeCommand {
		return jobKey{}, false
	}
	scripts := p.shellHook(h).Scripts
	return jobKey{meantEvent(h.Event), fmt.Sprint(claude, scripts)}, len(scripts) > 0
}

func sameInBothAgents(text string) string {
	return strings.ReplaceAll(strings.TrimSpace(text), hook.ClaudeProjectDir, hook.DevinProjectDir)
}

func (p *pass) job(key jobKey) *job {
	if p.jobs == nil {
		p.jobs = map[jobKey]*job{}
		for _, h := range p.Hooks {
			if h.Off || h.File.State == source.Skipped {
				continue
			}
			p.enlist(p.jobKeyOf(h), h)
			if key, ok := p.scriptKeyOf(h, h.File.Claude); ok {
				p.enlist(key, h)
			}
		}
	}
	return cmp.Or(p.jobs[key], &job{})
}

func (p *pass) enlist(key jobKey, h *source.Hook) {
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
	j := p.job(p.jobKeyOf(h))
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
		runsEvent := h.Type == hook.TypeCommand && p.shellHook(h).RunsStdin != ""
		return !h.Off && (h.Args != nil || h.If != "" || p.broken[h] != nil || runsEvent || p.mayRunTwice(h))
	})
}

// mayRunTwice reports whether h's job is done already, or will be once an earlier twin is woken.
func (p *pass) mayRunTwice(h *source.Hook) bool {
	same := p.job(p.jobKeyOf(h))
	return p.servedBy(h) != nil || p.sharesScriptAcrossAgents(h) || slices.ContainsFunc(p.subjectsOf(h).meant, func(subject string) bool {
		return same.asleep[subject] != nil && same.asleep[subject] != h
	})
}

// sharesScriptAcrossAgents reports whether the other agent's files run h's scripts on the
// same calls. Where both sleep, Devin's own file goes first.
func (p *pass) sharesScriptAcrossAgents(h *source.Hook) bool {
	key, ok := p.scriptKeyOf(h, !h.File.Claude)
	others := p.job(key)
	return ok && slices.ContainsFunc(p.subjectsOf(h).meant, func(subject string) bool {
		return others.firing[subject] != nil || h.File.Claude && others.asleep[subject] != nil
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
