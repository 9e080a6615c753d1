package suite

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/source"
)

// nameOf returns the name by which a test best refers to h: that of its script,
// which outlasts a change to the matcher or the file, or else its id.
func (b Bench) nameOf(h *source.Hook) string {
	for _, script := range b.Runner.Read(h).Scripts {
		name := filepath.Base(script)
		shared := slices.ContainsFunc(b.Snapshot.Hooks, func(other *source.Hook) bool { return other.ID != h.ID && names(name, other) })
		if names(name, h) && !shared {
			return name
		}
	}
	return h.ID
}

// inclusionFor returns the scope that a test must include to find the hook.
func inclusionFor(h *source.Hook) []string {
	if h.File.Scope == source.Project {
		return nil
	}
	return []string{string(h.File.Scope)}
}

// gist returns what an event is about: its command, path or prompt, or else its tool or name.
func gist(p hook.Payload) string {
	for _, keys := range [][]string{{"tool_input", "command"}, {"tool_input", "file_path"}, {"tool_input", "notebook_path"}, {"prompt"}} {
		if text, _ := textAt(p.Raw, keys...); text != "" && text != record.Omission {
			return text
		}
	}
	return cmp.Or(p.Tool, p.Event.Name)
}

// title makes one short line of text, without secrets or this machine's paths.
func (b Bench) title(text string, folders Folders) string {
	const longest = 80
	text = folders.PortableText(b.Runner.Masker.Text(text))
	text = strings.NewReplacer(ProjectDir+"/", "", ProjectDir, ".", HomeDir, "~", "\n", " ⏎ ", "\t", " ⇥ ").Replace(text)
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

// slug makes a part of a file name from any text.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}
