package main

import "fmt"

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

func windowProblems(b *Bench, display *Display, hooks int) {
	w := faultyProject(b, hooks).OpenWindow(display)
	defer w.Close()
	const search = `one("input[type=search]")`
	b.answers(hooks, "switch to as many problems", instant, w.Step(`go("Sources")`, `go("Problems")`, `one("[role=option]", "claude-tool-name")`))
	b.answers(hooks, "search them", instant, w.Step(`type(`+search+`, "nowhere")`, `type(`+search+`, "bash")`, `one("[role=option]")`))
}
