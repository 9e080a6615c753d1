package template

import (
	"embed"
	"fmt"
	"strings"

	"hookbench/backend/jsonc"
	"hookbench/backend/suite"
)

//go:embed scripts cases
var files embed.FS

// ScriptName is the name of the file that the template's script is installed as.
func (t Template) ScriptName() string { return t.Name + ".sh" }

// Script returns the script as it is installed, or "" for a prompt hook. Each
// shared part stands in place of the line that sources it, so that one file is
// all there is to read, copy and approve.
func (t Template) Script() (string, error) {
	if t.Prompt != "" {
		return "", nil
	}
	text, err := files.ReadFile("scripts/" + t.ScriptName())
	if err != nil {
		return "", fmt.Errorf("template %s: %w", t.Name, err)
	}
	var script strings.Builder
	for line := range strings.Lines(string(text)) {
		if name, ok := strings.CutPrefix(line, ". parts/"); ok {
			part, err := files.ReadFile("scripts/parts/" + strings.TrimSpace(name))
			if err != nil {
				return "", fmt.Errorf("template %s: %w", t.Name, err)
			}
			line = string(part) + "\n"
		}
		script.WriteString(line)
	}
	return strings.ReplaceAll(script.String(), "\n\n\n", "\n\n"), nil
}

// Cases returns the template's saved tests for the default parameters.
func (t Template) Cases() ([]suite.Test, error) {
	chosen, err := t.values(nil)
	if err != nil {
		return nil, err
	}
	return t.cases(chosen)
}

// cases returns the template's saved tests, fitted to the chosen values.
func (t Template) cases(chosen values) ([]suite.Test, error) {
	file := "cases/" + t.Name + ".json"
	text, err := files.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("template %s: %w", t.Name, err)
	}
	filled := t.fill(string(text), func(p Param) string { return jsonc.Escape(p.example(chosen[p.Name])) })
	var tests []suite.Test
	for entry := range suite.Decode(file, []byte(filled)) {
		if entry.Err != nil {
			return nil, entry.Err
		}
		tests = append(tests, entry.Test)
	}
	return tests, nil
}
