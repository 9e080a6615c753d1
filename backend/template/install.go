package template

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/command"
	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/safefile"
	"hookbench/backend/source"
	"hookbench/backend/suite"
)

// Install returns the change that puts the template in a hook file: its hooks,
// its script beside the file and, where the team shares the file, its cases as
// saved tests. A parameter that is not given takes its default.
func (t Template) Install(s *source.Snapshot, f *source.File, params map[string]string) (edit.Intent, error) {
	chosen, err := t.values(params)
	if err != nil {
		return edit.Intent{}, err
	}
	if f.Claude && t.DevinOnly != "" {
		return edit.Intent{}, fmt.Errorf("%s cannot go in %s: %s; choose one of Devin's files", t.Name, f.Name, t.DevinOnly)
	}
	script, err := t.Script()
	if err != nil {
		return edit.Intent{}, err
	}

	var steps []edit.Intent
	draft := edit.Draft{Matcher: t.matcherIn(f, chosen), Timeout: t.timeout}
	// A saved test runs the selected hooks alone, since what one guard passes another may block.
	var selector string
	if t.Prompt != "" {
		draft.Type, draft.Prompt = hook.TypePrompt, t.fill(t.Prompt, func(p Param) string { return chosen[p.Name] })
		selector, _, _ = strings.Cut(t.Prompt, ".")
	} else {
		path := freePath(filepath.Join(scriptFolder(f), t.ScriptName()), []byte(script))
		draft.Type, draft.Command = hook.TypeCommand, scriptWord(s, f, path)+t.arguments(chosen)
		// A guard whose script is gone, or which times out, must not let the call through.
		draft.FailClosed = t.Guard && t.Events[0] == hook.PreToolUse && s.Version.Has(hook.FailClosed)
		selector = filepath.Base(path)
		steps = append(steps, edit.WriteFile(path, []byte(script), 0o755))
	}

	for _, draft.Event = range t.Events {
		if i := slices.IndexFunc(f.Hooks, func(h *source.Hook) bool { return isSame(h, draft) }); i >= 0 {
			return edit.Intent{}, fmt.Errorf("%s:%d: %s is already there, and a second one would run twice",
				f.Name, f.Hooks[i].Position().Line, t.Name)
		}
		steps = append(steps, edit.Add(f.Path, draft))
	}
	saving, err := t.saveCases(s, f, chosen, selector)
	if err != nil {
		return edit.Intent{}, err
	}
	title := fmt.Sprintf("Add %s to %s", t.Name, f.Name)
	return edit.All(title, append(steps, saving)...).WithNotice("Its limits: " + t.Limits).Approving(), nil
}

func isSame(h *source.Hook, d edit.Draft) bool {
	return h.Event == d.Event && h.Matcher.String() == d.Matcher && h.Body() == d.Command+d.Prompt
}

func (t Template) saveCases(s *source.Snapshot, f *source.File, chosen values, selector string) (edit.Intent, error) {
	if f.Scope != source.Project {
		return edit.Intent{}, nil // saved tests are committed, and would fail for a teammate without the hook
	}
	tests, err := t.cases(chosen)
	if err != nil {
		return edit.Intent{}, err
	}
	for i := range tests {
		tests[i].Hook = selector
	}
	text, err := suite.Encode(tests...)
	if err != nil {
		return edit.Intent{}, err
	}
	path := freePath(filepath.Join(suite.Bench{Snapshot: s}.Folders().Tests(), t.Name+".json"), text)
	saving := edit.WriteFile(path, text, 0o644)
	saving = saving.WithNotice(fmt.Sprintf("Its cases become saved tests in %s. Commit them with the hook.", s.Short(path)))
	if t.Prompt != "" {
		saving = saving.WithNotice("The saved tests of a prompt hook pass only where a model is set.")
	}
	return saving, nil
}

// matcherIn names the template's tools for each agent that reads the file.
func (t Template) matcherIn(f *source.File, chosen values) string {
	if len(t.tools) == 0 {
		return t.fill(t.matcher, func(p Param) string { return chosen[p.Name] }) // a Name is literal in a pattern
	}
	var names []string
	for _, name := range t.tools {
		if tool, _ := hook.LookupTool(name); f.Claude {
			names = append(names, tool.Claude...)
		}
	}
	return hook.Exactly(append(names, t.tools...)...)
}

func (t Template) arguments(chosen values) string {
	var words strings.Builder
	for _, p := range t.Params {
		words.WriteString(" " + command.Quote(chosen[p.Name]))
	}
	return strings.TrimSuffix(words.String(), " "+command.Quote(""))
}

func scriptFolder(f *source.File) string {
	if f.Mixed {
		return filepath.Join(filepath.Dir(f.Path), ".claude", "hooks")
	}
	return filepath.Join(filepath.Dir(f.Path), "hooks")
}

// scriptWord spells the script's path so that it holds on another machine.
func scriptWord(s *source.Snapshot, f *source.File, path string) string {
	variable, base := hook.DevinProjectDir, f.Root
	if f.Scope == source.User {
		variable, base = "HOME", s.Home
	} else if f.Claude {
		variable = hook.ClaudeProjectDir
	}
	inside, err := filepath.Rel(base, path)
	if err != nil || !filepath.IsLocal(inside) || strings.ContainsAny(inside, "\"$`") {
		return command.Quote(filepath.ToSlash(path))
	}
	return `"$` + variable + "/" + filepath.ToSlash(inside) + `"`
}

// freePath returns path, or the first of NAME-2, NAME-3 and so on, that is
// missing or already holds content: a file that the user has changed stays theirs.
func freePath(path string, content []byte) string {
	ext := filepath.Ext(path)
	for n, candidate := 2, path; ; n++ {
		existing, err := safefile.Read(candidate, hook.MaxInput)
		if err != nil || bytes.Equal(existing, content) {
			return candidate // writing reports any error but absence
		}
		candidate = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), n, ext)
	}
}
