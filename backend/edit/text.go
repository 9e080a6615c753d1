package edit

import (
	"fmt"
	"path/filepath"
	"strings"

	"hookbench/backend/diff"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A Text is a file as a text editor gets it: UTF-8 with LF line ends and no BOM.
type Text struct {
	Path      string `json:"path"`
	Name      string `json:"name"`
	Text      string `json:"text"`
	Exists    bool   `json:"exists"`
	Script    bool   `json:"script"`     // not a hook file
	HooksOnly bool   `json:"hooks_only"` // the rest of the file is account data
}

// ReadText returns a hook file or a script for editing.
func ReadText(s *source.Snapshot, path string) (Text, error) {
	f, err := newPlanner(s, "").file(path)
	if err != nil {
		return Text{}, err
	}
	if f.source == nil && strings.ContainsRune(f.Before.Text, 0) {
		return Text{}, fmt.Errorf("%s is a binary file, not a script", f.Path)
	}
	return Text{f.Path, f.Name, editable(f.Before.Text), f.Before.Exists, f.source == nil, f.HooksOnly}, nil
}

func editable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(strings.TrimPrefix(text, jsonc.BOM), "\r\n", "\n"), "\uFFFD")
}

// A ConflictError reports that another program changed the lines that the user did.
type ConflictError struct{ Path string }

func (e *ConflictError) Error() string {
	return e.Path + ": another program changed the same lines, so nothing was written; compare the two versions"
}

// SaveText saves what a text editor made of base, the Text that it opened. The
// file keeps its BOM, each untouched line its bytes, and whatever another
// program changed elsewhere meanwhile. A new script gets a shebang and the run bit.
func SaveText(path, base, text string) Intent {
	return onFile("Edit", path, func(p *planner, f *pending) error {
		current := editable(f.Before.Text)
		edited, ok := diff.Merge(base, text, current)
		if !ok {
			return &ConflictError{f.Path}
		}
		if current != base {
			p.notice("%s changed while you edited it; those changes are kept.", f.Name)
		}
		if f.source == nil && !f.Before.Exists {
			p.plan.Title = "Create " + filepath.Base(f.Path)
			return f.replace(newScript(f.Path, edited), 0o755)
		}

		original, hasBOM := strings.CutPrefix(f.Before.Text, jsonc.BOM)
		lineEnd := jsonc.LineEnd([]byte(original))
		saved := diff.Transfer(original, current, edited, func(line string) string { return strings.Replace(line, "\n", lineEnd, 1) })
		if hasBOM {
			saved = jsonc.BOM + saved
		}
		if f.HooksOnly {
			var err error
			if saved, err = editedHooksPart(f.Path, saved); err != nil {
				return err
			}
		}
		return f.replace(saved, f.usualPerm())
	})
}

// editedHooksPart refuses a part in which the user wrote what could not be saved.
func editedHooksPart(path, text string) (string, error) {
	doc, err := jsonc.Parse([]byte(text))
	if err != nil {
		return "", fmt.Errorf("%s: %w; nothing was written", path, err)
	}
	if root := doc.Root; root != nil && len(root.Children) > 0 && (len(root.Children) > 1 || root.Get(hooksKey) == nil) {
		return "", fmt.Errorf(`%s: only its "hooks" can be edited here; nothing was written`, path)
	}
	return hooksPart(path, []byte(text))
}

func newScript(path, text string) string {
	if !strings.HasPrefix(text, "#!") {
		text = Shebang(path) + text
	}
	return strings.TrimSuffix(editable(text), "\n") + "\n"
}

// Shebang returns the first line for a new script of that name.
func Shebang(path string) string {
	switch filepath.Ext(path) {
	case ".py":
		return "#!/usr/bin/env python3\n"
	case ".js", ".mjs", ".cjs":
		return "#!/usr/bin/env node\n"
	case ".rb":
		return "#!/usr/bin/env ruby\n"
	case ".bash":
		return "#!/usr/bin/env bash\n"
	}
	return "#!/bin/sh\n"
}
