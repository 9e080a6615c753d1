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

// A jobKey names a job within one agent's files.
type jobKey struct {
	event, work string
	claude      bool
}

// workOf is the same for hooks that give the same scripts the same arguments, however
// they start them and whichever agent they name. Without a script, their text must agree.
func (p *pass) workOf(h *source.Hook) string {
	var work []string
	if h.Type == hook.TypeCommand {
		for _, t := range p.shellHook(h).Targets {
			if t.Path != "" && t.Kind != command.Folder && slices.Contains(p.shellHook(h).Scripts, t.Path) {
				work = append(work, "\x00"+t.Path)
				for _, arg := range t.Args {
					work = append(work, strings.ReplaceAll(cmp.Or(arg.Value, arg.Raw), "claude", "devin"))
				}
			}
		}
	}
	if work == nil {
		return p.spelling(h)
	}
	return strings.Join(work, "\x00")
}

// scriptsOf is the same for hooks that share their scripts, and empty for one that has none.
func (p *pass) scriptsOf(h *source.Hook) string {
	if h.Type != hook.TypeCommand || len(p.shellHook(h).Scripts) == 0 {
		return ""
	}
	return fmt.Sprintf("\x01%q", p.shellHook(h).Scripts)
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
			s := p.subjectsOf(h)
			for _, j := range p.jobsOf(h) {
				for _, subject := range s.meant {
					first := j.asleep
					if h.Status == source.Active && slices.Contains(s.firing, subject) {
						first = j.firing
					}
					first[subject] = cmp.Or(first[subject], h)
				}
			}
		}
	}
	if p.jobs[key] == nil {
		p.jobs[key] = &job{map[string]*source.Hook{}, map[string]*source.Hook{}}
	}
	return p.jobs[key]
}

// jobsOf returns the jobs among which other hooks may look for h.
func (p *pass) jobsOf(h *source.Hook) []*job {
	var jobs []*job
	for _, work := range []string{p.workOf(h), p.spelling(h), p.scriptsOf(h)} {
		if work != "" {
			jobs = append(jobs, p.job(jobKey{meantEvent(h.Event), work, h.File.Claude}))
		}
	}
	return jobs
}

// twinsOf returns the hooks that do h's job, in Devin's files and in Claude Code's. Two
// hooks that Claude Code runs side by side are twins only if they are the same command.
func (p *pass) twinsOf(h *source.Hook) []*job {
	event, work := meantEvent(h.Event), p.workOf(h)
	devins := p.job(jobKey{event, work, false})
	if h.File.Claude {
		work = p.spelling(h)
	}
	return []*job{devins, p.job(jobKey{event, work, true})}
}

// servedBy returns another hook that already does h's job on a call that h was meant for.
func (p *pass) servedBy(h *source.Hook) *source.Hook { return p.servedOn(h, p.subjectsOf(h).meant...) }

func (p *pass) servedOn(h *source.Hook, subjects ...string) *source.Hook {
	for _, twins := range p.twinsOf(h) {
		if other := another(h, twins.firing, subjects); other != nil {
			return other
		}
	}
	return nil
}

// unserved returns the subjects on which no other hook does h's job.
func (p *pass) unserved(h *source.Hook, subjects []string) []string {
	return slices.DeleteFunc(slices.Clone(subjects), func(subject string) bool { return p.servedOn(h, subject) != nil })
}

// another returns a hook other than h that comes first on one of the subjects.
func another(h *source.Hook, first map[string]*source.Hook, subjects []string) *source.Hook {
	for _, subject := range subjects {
		if other := first[subject]; other != nil && other != h {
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

// mayRunTwice reports whether h's job is done already, or will be once another twin is
// woken. Where twins sleep, Devin's own files go first, and then the load order.
func (p *pass) mayRunTwice(h *source.Hook) bool {
	meant, twins := p.subjectsOf(h).meant, p.twinsOf(h)
	if !h.File.Claude {
		twins = twins[:1]
	}
	return p.servedBy(h) != nil || p.sharesScriptAcrossAgents(h) ||
		slices.ContainsFunc(twins, func(j *job) bool { return another(h, j.asleep, meant) != nil })
}

// scriptSharers returns the hooks in the other agent's files that run h's scripts.
// There, other arguments may well mean the same job.
func (p *pass) scriptSharers(h *source.Hook) *job {
	return p.job(jobKey{meantEvent(h.Event), p.scriptsOf(h), !h.File.Claude})
}

// sharesScriptAcrossAgents reports whether one of them fires on h's calls, or would be woken ahead of h.
func (p *pass) sharesScriptAcrossAgents(h *source.Hook) bool {
	others, meant := p.scriptSharers(h), p.subjectsOf(h).meant
	return another(h, others.firing, meant) != nil || h.File.Claude && another(h, others.asleep, meant) != nil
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
