package main

import (
	"fmt"
	"time"
)

func check(b *Bench) {
	b.CompareToFloor("`hookctl check`, 40 hooks", b.Project(40).Hookctl("check").Prints("in 40 hooks"), 5)
	b.Compare("`hookctl check`, 5,000 hooks", b.Project(5000).Hookctl("check").Prints("in 5000 hooks"),
		"500 hooks", b.Project(500).Hookctl("check").Prints("in 500 hooks"), 11)

	fix := func(hooks int) Command {
		return faultyProject(b, hooks).Hookctl("check", "--fix", "--dry-run").Prints("^(Bash|exec)$")
	}
	b.Compare("`hookctl check --fix --dry-run`, 1,000 faulty hooks", fix(1000), "100 hooks", fix(100), 11)
}

// faultyProject has guards that all wait for a tool by Claude Code's name.
func faultyProject(b *Bench, hooks int) *Project {
	p := b.EmptyProject()
	groups := make([]Group, hooks)
	for i := range groups {
		groups[i] = Group{Matcher: "Bash", Hooks: []Handler{{Type: "command", Command: fmt.Sprintf("! grep -q marker-%d || exit 2", i)}}}
	}
	p.WriteJSON(".claude/settings.json", map[string]map[string][]Group{"hooks": {"PreToolUse": groups}})
	return p
}

func windowProblems(b *Bench) {
	display := b.StartDisplay()
	defer display.Close()
	for _, hooks := range []int{200, 2000} {
		w := faultyProject(b, hooks).OpenWindow(display)
		step := w.Step(`go("Sources")`, `go("Problems")`, `one("[role=option]", "claude-tool-name")`)
		b.Report(Row{
			What: fmt.Sprintf("window, %d problems: switch to Problems", hooks), Value: Time(b.Medians(step)[0]),
			Against: "the limit", Reference: Time(50 * time.Millisecond), Goal: 1,
		})
		w.Close()
	}
}
