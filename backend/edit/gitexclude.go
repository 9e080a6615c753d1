package edit

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/jsonc"
	"hookbench/backend/safefile"
	"hookbench/backend/source"
)

// excludeFromGit lists each new .local. file in .git/info/exclude, as Devin does.
func (p *planner) excludeFromGit() error {
	for _, f := range p.files {
		if f.source == nil || f.source.Scope != source.Local || f.Before.Exists || !f.After.Exists {
			continue
		}
		folder, ok := gitFolder(p.snapshot.Root)
		inRepository, err := filepath.Rel(p.snapshot.Root, f.source.Path)
		if !ok || err != nil {
			continue
		}
		exclude, err := p.file(filepath.Join(folder, "info", "exclude"))
		if err != nil {
			return err
		}
		escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`)
		exclude.setText(withPattern(exclude.After.Text, "/"+escape.Replace(filepath.ToSlash(inRepository))), exclude.usualPerm())
		p.notice("%s is kept out of Git through %s.", f.Name, exclude.Name)
	}
	return nil
}

func withPattern(text, pattern string) string {
	if slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
		line = strings.TrimSpace(line)
		return line == pattern || line == pattern[1:]
	}) {
		return text
	}
	lineEnd := jsonc.LineEnd([]byte(text))
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += lineEnd
	}
	return text + pattern + lineEnd
}

// gitFolder returns the folder that holds the repository's info/exclude. In a
// worktree or a submodule, .git is a file that leads there.
func gitFolder(root string) (string, bool) {
	folder := filepath.Join(root, ".git")
	follow := func(file, prefix string) {
		const longestPath = 4096
		text, err := safefile.Read(file, longestPath)
		if to, ok := strings.CutPrefix(strings.TrimSpace(string(text)), prefix); ok && err == nil {
			if folder = to; !filepath.IsAbs(to) {
				folder = filepath.Join(filepath.Dir(file), to)
			}
		}
	}
	follow(folder, "gitdir: ")
	follow(filepath.Join(folder, "commondir"), "")
	info, err := os.Stat(folder)
	return folder, err == nil && info.IsDir()
}
