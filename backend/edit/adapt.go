package edit

import (
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// Adapt returns the draft with the tools of every agent that reads file, and a
// variable that all of them set. It names each difference in a noun phrase.
func Adapt(d Draft, file source.Location) (a Draft, changes []string) {
	a, changes = d, []string{}
	if event, _ := hook.Lookup(d.Event); event.Subject == hook.SubjectTool {
		if file.Claude {
			a.Matcher, _ = hook.NewMatcher(a.Matcher).Widen()
			a.Matcher, _ = hook.NewMatcher(a.Matcher).WidenForClaude()
		} else {
			a.Matcher, _ = hook.NewMatcher(a.Matcher).ForDevin()
		}
	}
	if a.Matcher != d.Matcher {
		changes = append(changes, "the matcher "+a.Matcher)
	}
	// A command that names both variables has been written for both agents.
	if file.Claude && strings.Contains(d.Command, hook.DevinProjectDir) && !strings.Contains(d.Command, hook.ClaudeProjectDir) {
		a.Command = strings.ReplaceAll(d.Command, hook.DevinProjectDir, hook.ClaudeProjectDir)
		changes = append(changes, "$"+hook.ClaudeProjectDir+" in place of $"+hook.DevinProjectDir)
	}
	return a, changes
}

// fit readies a group from elsewhere for the file. It adapts the group if the
// user accepted that, and else offers to.
func (p *planner) fit(group *jsonc.Value, event string, f *pending, accepted bool) {
	matcher := matcherOf(group)
	if f.source.Claude && group.Get(matcherKey).Is(jsonc.Array) {
		setMatcher(group, matcher) // Claude Code would run none of the file's hooks
	}
	conditional := slices.ContainsFunc(slices.Collect(group.Get(hooksKey).Items()), func(handler *jsonc.Value) bool {
		return handler.Get("if") != nil || handler.Get(argsKey) != nil || handler.Get(source.OffArgs) != nil
	})
	if conditional {
		p.notice(`Devin is assumed to ignore "args" and "if", so a hook that has them is never adapted; check what it would do without them.`)
		return
	}
	for handler := range group.Get(hooksKey).Items() {
		w := command.Unwrap(handler.Get(hook.TypeCommand).Text())
		a, changes := Adapt(Draft{Event: event, Matcher: matcher, Command: w.Command}, f.source.Location)
		if !accepted {
			for _, change := range changes {
				p.offer(change)
			}
			continue
		}
		if a.Matcher != matcher {
			setMatcher(group, a.Matcher)
		}
		if a.Command != w.Command {
			w.Command = a.Command
			handler.Set(hook.TypeCommand, jsonc.NewString(w.Text()))
		}
	}
}

// matcherOf returns a group's matcher as one pattern.
func matcherOf(group *jsonc.Value) string {
	matcher := group.Get(matcherKey)
	if !matcher.Is(jsonc.Array) {
		return matcher.Text()
	}
	var patterns []string
	for pattern := range matcher.Items() {
		patterns = append(patterns, pattern.Text())
	}
	return hook.NewMatcher(patterns...).String()
}
