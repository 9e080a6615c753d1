package lint

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/safefile"
	"hookbench/backend/source"
)

var misplacedFile = Rule{
	Name: "misplaced-file", Stage: TheFile, Severity: Error,
	Title: "A hook file lies where Devin does not look",
	Explain: "Devin reads a fixed list of files. It reads no hooks.v1.json in the user's folder, nothing in ~/.devin, " +
		"and no ~/.config/devin when XDG_CONFIG_HOME points elsewhere.",
	Remedy: `Keep a user's hooks under "hooks" in Devin's config.json, and a project's in .devin/hooks.v1.json. The fix copies them there and deletes the file.`,
	check: func(p *pass) {
		seen := map[string]bool{}
		for _, path := range append(p.Paths(), p.Team.Path) {
			seen[path] = true
		}
		look := func(home, folder string, severity Severity, is func(name string) bool) {
			entries, _ := os.ReadDir(folder) // most of these folders do not exist
			for _, entry := range entries {
				if path := filepath.Join(folder, entry.Name()); !seen[path] && is(entry.Name()) {
					seen[path] = true
					reportMisplaced(p, path, home, severity)
				}
			}
		}
		user, project := filepath.Join(p.DevinConfig, "config.json"), filepath.Join(p.Dir, ".devin", "hooks.v1.json")
		named := func(names ...string) func(string) bool {
			return func(name string) bool { return slices.Contains(names, name) }
		}
		look(user, p.DevinConfig, Error, named("hooks.v1.json", "hooks.json"))
		look(user, p.DevinConfig, Warning, isHookFileName)
		look(user, filepath.Join(p.Home, ".config", "devin"), Warning, isHookFileName)
		look(user, filepath.Join(p.Home, ".devin"), Warning, isHookFileName)
		look(user, filepath.Join(p.Home, ".claude"), Warning, named("hooks.v1.json", "hooks.json"))
		look(project, filepath.Join(p.Dir, ".devin"), Warning, isHookFileName)
		look(project, filepath.Join(p.Dir, ".devin", "hooks"), Warning, isHookFileName)
		look(project, filepath.Join(p.Dir, ".claude"), Warning, named("hooks.v1.json", "hooks.json"))
		look(project, p.Dir, Warning, named("hooks.v1.json"))
	},
}

func isHookFileName(name string) bool {
	name = strings.ToLower(name)
	return hasAnyPrefix(name, "hook", "config", "settings") && hasAnySuffix(name, ".json", ".jsonc", ".json5") &&
		!containsAny(name, "example", "sample", "template", "bak", "old", "orig", "schema", "disabled")
}

func reportMisplaced(p *pass, path, home string, severity Severity) {
	text, err := safefile.Read(path, maxScript)
	if err != nil || p.Overlays[path].Removed {
		return
	}
	doc, err := jsonc.Parse(text)
	if err != nil || isLinkedTo(path, p.Files) {
		return
	}
	eventMap := doc.Root
	if wrapped := doc.Root.Get("hooks"); wrapped != nil {
		eventMap = wrapped
	}
	entries := slices.DeleteFunc(slices.Clone(children(eventMap)), func(entry *jsonc.Node) bool {
		_, known := hook.Lookup(entry.Key)
		return !known || !entry.Is(jsonc.Array) || len(entry.Children) == 0
	})
	if len(entries) == 0 {
		return
	}
	at := inText(path, text, entries[0].KeySpan)
	at.shown = eventMap.Span // the rest may be someone's settings
	problem := p.report(severity, at, "Devin does not read %s; its hooks belong in %s", p.Short(path), p.Short(home))

	// A file that holds anything else must stay, and then its hooks would stand twice.
	onlyHooks := len(entries) == len(eventMap.Children) && (eventMap == doc.Root || len(doc.Root.Children) == 1) && len(doc.Comments) == 0
	if target, err := p.File(home); err == nil && onlyHooks && target.State != source.Rejected {
		title := "Move its hooks to " + target.Name
		problem.suggest(&Fix{Title: title, path: path, claim: wholeFile, intent: func() edit.Intent {
			return edit.All(title, copyEntries(title, doc, entries, target), edit.DeleteFile(path))
		}})
	}
}

// isLinkedTo reports whether one of the files that Devin reads is a link to path.
func isLinkedTo(path string, files []*source.File) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(files, func(f *source.File) bool {
		other, err := os.Stat(f.Path)
		return err == nil && os.SameFile(info, other)
	})
}

func copyEntries(title string, from *jsonc.Doc, entries []*jsonc.Node, target *source.File) edit.Intent {
	return edit.Splice(title, target, func(e *jsonc.Editor) error {
		member := func(object *jsonc.Value, key string, empty *jsonc.Value) *jsonc.Value {
			if object.Get(key) == nil {
				object.Set(key, empty)
			}
			return object.Get(key)
		}
		eventMap, original := e.Root(), jsonc.NewEditor(from)
		if !target.Bare {
			eventMap = member(eventMap, "hooks", jsonc.NewObject())
		}
		for _, entry := range entries {
			for _, group := range entry.Children {
				member(eventMap, entry.Key, jsonc.NewArray()).Append(original.At(group).Clone())
			}
		}
		return nil
	})
}
