package edit

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// A pasted is a group from a snippet, and its event if the snippet names one.
type pasted struct {
	event string
	group *jsonc.Value
}

// Paste adds the hooks of a snippet, with all their keys, to a file. to.Event
// is for those whose event the snippet does not name.
func Paste(snippet string, to Target) Intent {
	return newIntent("Paste hooks", func(p *planner) error {
		groups, err := parseSnippet(snippet)
		if err != nil {
			return err
		}
		f, err := p.hookFile(to.File)
		if err != nil {
			return err
		}
		for _, g := range groups {
			g.event = cmp.Or(g.event, to.Event)
			for _, d := range g.drafts() {
				if d.kind() != hook.TypeCommand && d.kind() != hook.TypePrompt {
					d.Type, d.Command = hook.TypeCommand, d.Type // the loader judges other types
				}
				if err := d.Validate(f.source.Location, p.snapshot.Version, nil).orNil(); err != nil {
					return err
				}
			}
			p.fit(g.group, g.event, f, to.Adapt)
			if err := p.place(g.group, f, g.event, to.Before); err != nil {
				return err
			}
		}
		p.notice("%s is for %s, and is read by %s.", f.Name, audience(f.source.Scope), readers(f.source.Location))
		p.notice("The agent will run these commands as you. Read them first.")
		return nil
	})
}

// ReadSnippet returns the hooks in a text from a blog or README: a whole
// config, an event map, a group or a handler, perhaps in a code fence or
// without its outer braces. A hook's Event is empty where the text names none.
func ReadSnippet(snippet string) ([]Draft, error) {
	groups, err := parseSnippet(snippet)
	drafts := []Draft{}
	for _, g := range groups {
		drafts = append(drafts, g.drafts()...)
	}
	return drafts, err
}

func (g pasted) drafts() []Draft {
	var drafts []Draft
	for handler := range g.group.Get(hooksKey).Items() {
		drafts = append(drafts, Draft{
			Event: g.event, Matcher: matcherOf(g.group), Type: handler.Get(typeKey).Text(),
			Command: command.Unwrap(handler.Get(hook.TypeCommand).Text()).Command, Prompt: handler.Get(hook.TypePrompt).Text(),
		})
	}
	return drafts
}

func parseSnippet(snippet string) ([]pasted, error) {
	if len(snippet) > hook.MaxInput {
		return nil, fmt.Errorf("the snippet is over the limit of %d MiB", hook.MaxInput>>20)
	}
	text := unfenced(strings.TrimPrefix(snippet, jsonc.BOM))
	doc, err := jsonc.Parse([]byte(text))
	if err != nil {
		// Members or elements cut from a larger file.
		for _, brackets := range []string{"{\n}", "[\n]"} {
			if inner, innerErr := jsonc.Parse([]byte(brackets[:1] + text + brackets[1:])); innerErr == nil {
				doc, err = inner, nil
			}
		}
	}
	if err != nil {
		return nil, fmt.Errorf("the snippet is not JSON: %w", err)
	}
	groups := findGroups(jsonc.NewEditor(doc).Root(), "")
	if len(groups) == 0 {
		return nil, errors.New(`the snippet holds no hook; one looks like {"type": "command", "command": "…"}`)
	}
	return groups, nil
}

// unfenced returns the first code fence that mentions a hook, on the lines where it stands, or else all of text.
func unfenced(text string) string {
	if _, err := jsonc.Parse([]byte(text)); err == nil {
		return text
	}
	parts := strings.Split("\n"+text, "\n```")
	for i := 1; i < len(parts); i += 2 {
		if _, code, _ := strings.Cut(parts[i], "\n"); strings.Contains(code, `"command"`) || strings.Contains(code, `"type"`) {
			return strings.Repeat("\n", strings.Count(strings.Join(parts[:i], "\n"), "\n")+1) + code
		}
	}
	return text
}

func findGroups(v *jsonc.Value, event string) []pasted {
	var found []pasted
	switch hooks := v.Get(hooksKey); {
	case hooks.Is(jsonc.Array):
		if hooks.Len() > 0 {
			found = append(found, pasted{event, v.Clone()})
		}
	case hooks.Is(jsonc.Object):
		return findGroups(hooks, event)
	case v.Get(hook.TypeCommand).Is(jsonc.String) || v.Get(hook.TypePrompt).Is(jsonc.String):
		found = append(found, pasted{event, groupAround(v.Clone())})
	default:
		for item := range v.Items() {
			if v.Is(jsonc.Array) || item.Is(jsonc.Array) {
				found = append(found, findGroups(item, cmp.Or(item.Key(), event))...)
			}
		}
	}
	return found
}

// groupAround gives a lone handler the group, and the type, that its author left out.
func groupAround(handler *jsonc.Value) *jsonc.Value {
	if handler.Get(typeKey) == nil {
		d := Draft{Command: handler.Get(hook.TypeCommand).Text(), Prompt: handler.Get(hook.TypePrompt).Text()}
		handler.First().InsertBefore(typeKey, jsonc.NewString(d.kind()))
	}
	group := jsonc.NewObject()
	if matcher := handler.Get(matcherKey); matcher != nil {
		group.Append(matcher)
	}
	return group.Set(hooksKey, jsonc.NewArray(handler))
}
