package main

import (
	"fmt"
	"os"
	"strings"
)

func list(b *Bench) {
	small := b.Project(40).Hookctl("list").Prints("check-38.sh")
	b.CompareToFloor("`hookctl list`, 40 hooks", small, 5)
	b.Compare("`hookctl list`, 400 hooks", b.Project(400).Hookctl("list").Prints("check-398.sh"), "40 hooks", small, 11)
}

// Claude Code keeps each project's prompt history in ~/.claude.json, which grows large.
func listBesideClaudeJSON(b *Bench) {
	type prompt struct {
		Display string         `json:"display"`
		Pasted  map[string]any `json:"pastedContents"`
		Time    int64          `json:"timestamp"`
	}
	p := b.EmptyProject()
	words := strings.Fields(`fix the "failing" test in src/app.ts and explain why 构建 broke: {"hooks": []} https://example.com/a\b`)
	projects := map[string]any{}
	for i := range 810 {
		history := make([]prompt, 100)
		for j := range history {
			text := make([]string, 5+p.Rand.IntN(40))
			for k := range text {
				text[k] = words[p.Rand.IntN(len(words))]
			}
			history[j] = prompt{strings.Join(text, " "), map[string]any{}, p.Rand.Int64N(1e12)}
		}
		projects[fmt.Sprintf("/home/user/project-%d", i)] = map[string]any{"allowedTools": []string{}, "history": history}
	}
	path := p.WriteJSON("~/.claude.json", struct {
		Projects map[string]any     `json:"projects"`
		Hooks    map[string][]Group `json:"hooks"`
	}{projects, p.Hooks(10, Claude)})
	info, err := os.Stat(path)
	b.Must(err)

	size := Bytes(info.Size())
	hookctl := p.Hookctl("list").Prints("check-8.sh")
	b.Compare(fmt.Sprintf("`hookctl list`, `~/.claude.json` of %s", size), hookctl, "`jq .hooks`", p.Command("jq", ".hooks", path).Prints("check-8.sh"), 0.25)
	b.Report(Row{What: "its peak memory", Value: hookctl.PeakMemory(), Against: "the file", Reference: size, Goal: 2})
}
