package source

import (
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// A matcherCache compiles each distinct matcher once.
type matcherCache map[string]*hook.Matcher

func (c matcherCache) get(patterns ...string) *hook.Matcher {
	key := strings.Join(append(patterns, ""), "\xff")
	if c[key] == nil {
		c[key] = hook.NewMatcher(patterns...)
	}
	return c[key]
}

func (w *walker) matcher(lost *Fault, n *jsonc.Node) (*hook.Matcher, *Fault) {
	switch {
	case n == nil || n.Is(jsonc.Null) || n.Is(jsonc.String):
		return w.matchers.get(n.Text()), lost
	case !n.Is(jsonc.Array):
		return w.matchers.get(string(n.Raw())), w.expect(lost, n, `"matcher"`, jsonc.String)
	case !w.version.Has(hook.MatcherList):
		lost = w.badShape(lost, n, "Devin accepts a list as a matcher only since "+hook.MatcherList.Since.String())
	}
	patterns := make([]string, len(n.Children))
	for i, item := range n.Children {
		patterns[i] = item.Text()
		lost = w.expect(lost, item, `an item of "matcher"`, jsonc.String)
	}
	return w.matchers.get(patterns...), lost
}

func (w *walker) handler(lost *Fault, h Hook) {
	n := h.Handler
	if !n.Is(jsonc.Object) {
		w.badShape(lost, n, fmt.Sprintf(`a hook must be an object such as {"type": "command", "command": "…"}, not %s`, n.Kind))
		return
	}
	isHandlerKey := func(key string) bool { return slices.Contains(hook.HandlerKeys, key) }
	w.members(lost, n, isHandlerKey, func(*Fault, *jsonc.Node) {}) // a duplicate here costs nothing

	lost = w.handlerType(lost, n)
	if timeout := n.Get("timeout"); timeout != nil && !timeout.Is(jsonc.Null) {
		lost = w.expect(lost, timeout, `"timeout"`, jsonc.Number)
	}
	if failClosed := n.Get("fail_closed"); failClosed != nil && !failClosed.Is(jsonc.Null) && w.version.Has(hook.FailClosed) {
		lost = w.expect(lost, failClosed, `"fail_closed"`, jsonc.Bool)
	}
	h.Fault = lost
	h.readHandler()
	w.file.Hooks = append(w.file.Hooks, &h)
}

func (w *walker) handlerType(lost *Fault, handler *jsonc.Node) *Fault {
	typ := handler.Get("type")
	switch name := typ.Text(); {
	case typ == nil:
		return w.badShape(lost, handler, `this hook has no "type", which must be "command" or "prompt"`)
	case slices.Contains(hook.ClaudeTypes, name):
		message := fmt.Sprintf("Devin runs command and prompt hooks; the type %q is Claude Code's", name)
		return w.report(lost, Fault{Kind: ForeignType, Node: typ, Offset: typ.Start, Evidence: hook.Assumed, Message: message})
	case name != hook.TypeCommand && name != hook.TypePrompt:
		return w.badShape(lost, typ, fmt.Sprintf(`"type" must be "command" or "prompt", not %.40s`, typ.Raw()))
	case handler.Get(name) == nil:
		return w.badShape(lost, handler, fmt.Sprintf("this %s hook has no %q", name, name))
	default:
		return w.expect(lost, handler.Get(name), `"`+name+`"`, jsonc.String)
	}
}
