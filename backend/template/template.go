// Package template is the gallery: ready-made hooks, each with its script, its
// parameters and the cases that prove it.
//
// What a template installs works without Hookbench, in any POSIX shell. A
// parameter reaches a script only as a quoted argument, so a script's text is
// the same in every project. Nothing here writes: installing is an edit.Intent.
package template

import (
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/hook"
)

// A Use is one of the things that hooks are for.
type Use string

// The uses, in the gallery's order.
const (
	Policy      Use = "policy"
	Context     Use = "context"
	SideEffects Use = "side effects"
	Permissions Use = "permissions"
)

// A Template is one entry of the gallery. Its script is scripts/NAME.sh and its
// cases are cases/NAME.json.
type Template struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Use     Use    `json:"use"`
	Summary string `json:"summary"`
	// Limits says plainly what the hook cannot see or do.
	Limits string   `json:"limits"`
	Needs  []string `json:"needs"`
	Events []string `json:"events"`
	Params []Param  `json:"params"`
	// Guard marks a hook that blocks when it cannot decide.
	Guard bool `json:"guard"`
	// Prompt is set for a prompt hook, which has no script. It may name parameters.
	Prompt string `json:"prompt"`
	// DevinOnly says why the template cannot go in a file of Claude Code's.
	DevinOnly string `json:"devin_only"`

	tools   []string // Devin's names; none means every tool
	matcher string   // in place of tools; it may name parameters
	timeout float64  // seconds
}

// All returns the gallery.
func All() []Template {
	all := slices.Concat(policies(), contexts(), sideEffects(), permissions())
	for i := range all {
		all[i].Params = append([]Param{}, all[i].Params...)
		for j, p := range all[i].Params {
			all[i].Params[j].Choices = append([]string{}, p.Choices...)
		}
	}
	return all
}

// Lookup returns the template of that name.
func Lookup(name string) (Template, error) {
	var names []string
	for _, t := range All() {
		if t.Name == name {
			return t, nil
		}
		names = append(names, t.Name)
	}
	if found := Search(strings.ReplaceAll(name, "-", " ")); len(found) == 1 {
		return Template{}, fmt.Errorf("no template is named %q; did you mean %s?", name, found[0].Name)
	}
	return Template{}, fmt.Errorf("no template is named %q; the templates are %s", name, strings.Join(names, ", "))
}

// Search returns the templates that mention every word of the query.
func Search(query string) []Template {
	words := strings.Fields(strings.ToLower(query))
	return slices.DeleteFunc(All(), func(t Template) bool {
		text := strings.ToLower(strings.Join(slices.Concat([]string{t.Name, t.Title, string(t.Use), t.Summary}, t.Events, t.tools), " "))
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	})
}

// fileChangers returns the tools through which files change.
func fileChangers() []string {
	var names []string
	for _, tool := range hook.Tools {
		if tool.ChangesFiles {
			names = append(names, tool.Name)
		}
	}
	return names
}
