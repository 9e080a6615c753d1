package lint

import (
	"slices"
	"strconv"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var badShape = Rule{
	Name: "bad-shape", Stage: TheFile, Severity: Error,
	Title: "An entry does not have the form that Devin reads",
	Explain: `An event holds a list of groups, a group a "hooks" list, and each hook a "type" with its command or prompt. ` +
		"Devin skips anything else, and before 3000.13.3 the whole file with it. It also skips the handler types that only Claude Code runs.",
	Remedy: "Give the entry that form. Where it can mean only one thing, as with a quoted number or a missing list, the fix is safe.",
	check: func(p *pass) {
		for f, fault := range p.faults(source.BadShape) {
			n, hooks := fault.Node, hooksAt(f, fault.Node)
			problem := p.report(Error, inFile(f, opening(n)), "%s", fault.Message).on(hooks...)
			if fix := reshape(f, n); fix != nil {
				problem.offer(fix, p.mayWake(hooks...) && p.mayWakeUnlisted(f, n, hooks))
			}
		}
		for f, fault := range p.faults(source.ForeignType) {
			hooks, severity := hooksAt(f, fault.Node), errorUnlessClaudes(f)
			if f.Claude && !slices.ContainsFunc(hooks, (*source.Hook).GatesTools) {
				severity = Hint
			}
			p.report(severity, inFile(f, fault.Node.Span), "%s", fault.Message).on(hooks...)
		}
		for _, h := range p.loaded {
			if strings.TrimSpace(h.Body()) == "" {
				p.report(Warning, atCommand(h), "the %s is empty, so this hook does nothing", h.Type).on(h)
			}
		}
	},
}

// opening returns a value's span, or only the bracket of an object or a list.
func opening(n *jsonc.Node) jsonc.Span {
	if n.Is(jsonc.Object) || n.Is(jsonc.Array) {
		return jsonc.Span{Start: n.Start, End: n.Start + 1}
	}
	return n.Span
}

// reshape returns the fix for a value whose meaning is plain, or nil.
func reshape(f *source.File, n *jsonc.Node) *Fix {
	text, isEntry := strings.ToLower(strings.TrimSpace(n.Text())), n.Parent != nil && n.Parent == f.EventMap()
	inHandlers := n.Parent.Is(jsonc.Array) && n.Parent.Key == "hooks" && n.Parent != f.EventMap()
	inEntry := n.Parent.Is(jsonc.Array) && n.Parent.Parent != nil && n.Parent.Parent == f.EventMap()
	switch {
	case n.Key == "timeout" && text != "" && strings.Trim(text, "0123456789") == "":
		seconds, _ := strconv.Atoi(text) // digits, and on overflow the largest number
		return replaceValue(f, n, "Write the timeout as a number", jsonc.Number, strconv.Itoa(seconds))
	case n.Key == "fail_closed" && (text == "true" || text == "false"):
		return replaceValue(f, n, "Write "+text+" without quotes", jsonc.Bool, text)
	case n.Key == "type" && (text == hook.TypeCommand || text == hook.TypePrompt):
		return replaceValue(f, n, "Write the type as "+text, jsonc.String, strconv.Quote(text))
	case n.Is(jsonc.Object) && (isEntry || n.Key == "hooks" && n != f.EventMap()):
		return splice(f, n, "Put it in a list", func(v *jsonc.Value) { v.Replace(jsonc.NewArray(v.Clone())) }).unlessCommented(f, n)
	case inHandlers && text != "":
		return splice(f, n, "Make it a command hook", func(v *jsonc.Value) {
			v.Replace(jsonc.NewObject().Set("type", jsonc.NewString(hook.TypeCommand)).Set(hook.TypeCommand, v.Clone()))
		})
	case inHandlers && n.Get("type") == nil && evidentType(n) != "":
		return splice(f, n, `Add "type": "`+evidentType(n)+`"`, func(v *jsonc.Value) {
			v.Get(evidentType(n)).InsertBefore("type", jsonc.NewString(evidentType(n)))
		})
	case inEntry && n.Get("hooks") == nil && isSoundHandler(n):
		return splice(f, n, `Move the hook into a "hooks" list`, func(v *jsonc.Value) { nestHandler(v, evidentType(n)) })
	}
	return nil
}

// unlessCommented withholds a fix that would lose a comment inside a value.
func (fix *Fix) unlessCommented(f *source.File, n *jsonc.Node) *Fix {
	if slices.ContainsFunc(f.Doc.Comments, func(c jsonc.Span) bool { return n.Start < c.Start && c.Start < n.End }) {
		return nil
	}
	return fix
}

// evidentType returns the type of a handler that has a command or a prompt, but not both.
func evidentType(handler *jsonc.Node) string {
	switch command, prompt := handler.Get(hook.TypeCommand).Is(jsonc.String), handler.Get(hook.TypePrompt).Is(jsonc.String); {
	case command == prompt:
		return ""
	case command:
		return hook.TypeCommand
	}
	return hook.TypePrompt
}

// isSoundHandler reports whether an object would load as a handler, given its type.
func isSoundHandler(n *jsonc.Node) bool {
	absentOr := func(key string, kind jsonc.Kind) bool { return n.Get(key) == nil || n.Get(key).Is(kind) }
	return evidentType(n) != "" && (n.Get("type") == nil || n.Get("type").Text() == evidentType(n)) &&
		absentOr("timeout", jsonc.Number) && absentOr("fail_closed", jsonc.Bool) && absentOr("matcher", jsonc.String)
}

func nestHandler(group *jsonc.Value, typ string) {
	handler := jsonc.NewObject()
	if group.Get("type") == nil {
		handler.Set("type", jsonc.NewString(typ))
	}
	for member := range group.Items() {
		if member.Key() != "matcher" {
			handler.Append(member)
		}
	}
	group.Set("hooks", jsonc.NewArray(handler))
}

// mayWakeUnlisted is mayWake for a handler so misshapen that the loader lists no hook for it.
func (p *pass) mayWakeUnlisted(f *source.File, n *jsonc.Node, listed []*source.Hook) bool {
	if len(listed) > 0 {
		return true
	}
	entry := n
	for entry.Parent != nil && entry.Parent != f.EventMap() {
		entry = entry.Parent
	}
	h := &source.Hook{File: f, Event: entry.Key, Matcher: hook.NewMatcher(""), Type: hook.TypeCommand, If: n.Get("if").Text()}
	h.Command = n.Text() + n.Get(hook.TypeCommand).Text() + n.Get(hook.TypePrompt).Text()
	// Any other key of a flat entry may be another tool's way to narrow it.
	known := !slices.ContainsFunc(n.Children, func(member *jsonc.Node) bool {
		return !slices.Contains(hook.HandlerKeys, member.Key) && !slices.Contains(hook.GroupKeys, member.Key)
	})
	return known && p.mayWake(h)
}
