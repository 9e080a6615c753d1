package workspace

import (
	"os"
	"path/filepath"
	"slices"

	"hookbench/backend/diff"
	"hookbench/backend/edit"
)

// A TextFile is a hook file or a script, opened for the raw editor or the script editor.
type TextFile struct {
	edit.Text
	Schema  string   `json:"schema"`   // of a hook file, as JSON Schema
	Start   string   `json:"start"`    // what to begin with, if the file is missing
	HookIDs []string `json:"hook_ids"` // of the hooks that run a script
}

// OpenText returns a file as it is now, with its secrets, since it will be saved again.
func (w *Workspace) OpenText(path string) (TextFile, error) {
	s := w.Snapshot()
	text, err := edit.ReadText(s, path)
	if err != nil {
		return TextFile{}, err
	}
	file := TextFile{Text: text, Start: "{}\n", HookIDs: []string{}}
	if !text.Script {
		file.Schema, err = w.Schema(path)
		return file, err
	}
	file.Start = edit.Shebang(path)
	for _, h := range s.Hooks {
		if slices.Contains(scriptsOf(s, h), text.Path) {
			file.HookIDs = append(file.HookIDs, h.ID)
		}
	}
	return file, nil
}

// A TextCheck is what an editor shows while the user types.
type TextCheck struct {
	Problems []Problem `json:"problems"`
	Outdated bool      `json:"outdated"` // another program has changed the file since it was opened
	Conflict *Conflict `json:"conflict,omitempty"`
}

// A Conflict is two changes to the same lines, each as a masked diff from what was opened.
type Conflict struct {
	Mine   string `json:"mine"`
	Theirs string `json:"theirs"`
}

// CheckText judges what an editor made of base, the text that it opened.
func (w *Workspace) CheckText(path, base, text string) (TextCheck, error) {
	now, err := edit.ReadText(w.Snapshot(), path)
	if err != nil {
		return TextCheck{}, err
	}
	check := TextCheck{Problems: w.ProblemsInText(now.Path, []byte(text)), Outdated: now.Text != base}
	if _, fits := diff.Merge(base, text, now.Text); !fits {
		masker := w.Masker()
		since := func(changed string) string { return masker.Text(diff.Unified(now.Name, now.Name, base, changed)) }
		check.Conflict = &Conflict{Mine: since(text), Theirs: since(now.Text)}
	}
	return check, nil
}

// Scripts returns the user's and the project's own files that a hook's command may run.
func (w *Workspace) Scripts(hookID string) ([]NamedScript, error) {
	s := w.Snapshot()
	h, err := s.Hook(hookID)
	if err != nil {
		return nil, err
	}
	scripts := []NamedScript{}
	for _, path := range scriptsOf(s, h) {
		name := s.Short(path)
		if info, err := os.Stat(path); !filepath.IsAbs(name) && (err != nil || info.Mode().IsRegular()) {
			scripts = append(scripts, NamedScript{Path: path, Name: name, Missing: err != nil})
		}
	}
	return scripts, nil
}
