package lint

import (
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var misspeltKey = Rule{
	Name: "misspelt-key", Stage: TheFile, Severity: Warning,
	Title: "A key is misspelt or stands at the wrong level",
	Explain: "Devin ignores keys that it does not know. A misspelt matcher fires on every tool, " +
		"and a misspelt timeout or fail_closed is silently dropped.",
	Remedy: "Rename or move the key. Mending only its case or underscores in one of Devin's files is a safe fix.",
	check: func(p *pass) {
		handlerKeys := slices.Concat(hook.HandlerKeys, hook.UnappliedKeys, hook.ClaudeKeys, []string{"url", source.OffArgs})
		for f := range p.opened() {
			if !f.Bare && !f.Mixed {
				checkTopKeys(p, f)
			}
			for _, entry := range children(f.EventMap()) {
				for _, group := range children(entry) {
					checkKeys(p, f, group, hook.GroupKeys, hook.GroupKeys)
					handlers := group.Get("hooks")
					if handlers != nil {
						checkLevel(p, f, group, []string{"timeout", "fail_closed"}, "on each hook, beside its command")
					}
					for _, handler := range children(handlers) {
						checkKeys(p, f, handler, handlerKeys, hook.HandlerKeys)
						checkLevel(p, f, handler, []string{"matcher"}, `on the group, beside "hooks"`)
					}
				}
			}
		}
	},
}

func children(n *jsonc.Node) []*jsonc.Node {
	if n == nil {
		return nil
	}
	return n.Children
}

func checkTopKeys(p *pass, f *source.File) {
	checkKeys(p, f, f.Top(), nil, []string{"hooks"})
	if f.IsDevinConfig() {
		checkKeys(p, f, f.Top(), nil, []string{"read_config_from"})
		checkKeys(p, f, f.Top().Get("read_config_from"), []string{"cloud"}, []string{"claude"})
	}
}

// checkKeys reports the keys of an object that are not known, and close to a wanted one that is absent.
func checkKeys(p *pass, f *source.File, object *jsonc.Node, known, wanted []string) {
	for _, member := range children(object) {
		if member.Key == "" || slices.Contains(known, member.Key) || member.Key == "comment" || member.Key == "_comment" {
			continue
		}
		meant := hook.Closest(member.Key, wanted)
		if meant == "" || object.Get(meant) != nil {
			continue
		}
		hooks := hooksIn(f, object)
		if object.Parent == nil {
			hooks = nil
		}
		safe := hook.Fold(member.Key) == hook.Fold(meant) && !f.Claude && slices.Contains([]string{"matcher", "timeout", "fail_closed"}, meant)
		p.report(Warning, inFile(f, member.KeySpan), "Devin ignores the key %q; did you mean %q?", member.Key, meant).on(hooks...).
			offer(splice(f, member, "Rename the key to "+meant, func(v *jsonc.Value) { v.Rename(meant) }), safe)
	}
}

func checkLevel(p *pass, f *source.File, object *jsonc.Node, keys []string, belongs string) {
	for _, key := range keys {
		if member := object.Get(key); member != nil {
			p.report(Warning, inFile(f, member.KeySpan), "Devin ignores %q here; it belongs %s", key, belongs).on(hooksIn(f, object)...)
		}
	}
}
