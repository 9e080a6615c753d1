package main

import (
	"fmt"
	"strings"
)

func templates(b *Bench) {
	add := func(hooks int) Command {
		return b.Project(hooks).Hookctl("add", "--to", ".devin/hooks.v1.json", "--template", "block-force-push", "--dry-run").Prints("block-force-push.sh")
	}
	b.Compare("`hookctl add --template --dry-run`, 400 hooks", add(400), "40 hooks", add(40), 11)

	p := b.EmptyProject()
	for _, name := range []string{"block-force-push", "protect-secret-files"} {
		p.Hookctl("add", "--to", ".devin/hooks.v1.json", "--template", name).Output()
	}
	command := func(steps int) Command {
		line := strings.Repeat(`git commit -m "a step" && `, steps) + "git push -f"
		event := fmt.Appendf(nil, `{"tool_name":"exec","tool_input":{"command":%q}}`, line)
		return p.Shell(".devin/hooks/block-force-push.sh 2>&1").Stdin(event).Exits(2).Prints("force push")
	}
	b.CompareToFloor("the force-push guard", command(1), 5)
	b.Compare("the force-push guard, 4,000 chained commands", command(4000), "400", command(400), 11)

	write := func(lines int) Command {
		content := strings.Repeat("console.log(\"one more line\");\r\n", lines)
		event := fmt.Appendf(nil, `{"tool_name":"write","tool_input":{"content":%q,"file_path":".env"}}`, content)
		return p.Shell(".devin/hooks/protect-secret-files.sh 2>&1").Stdin(event).Exits(2).Prints("secrets")
	}
	b.Compare("the secret-file guard, a write of 10 MB", write(300_000), "1 MB", write(30_000), 11)
}

func formInWindow(b *Bench, display *Display, hooks int) {
	w := b.Project(hooks).OpenWindow(display)
	defer w.Close()
	const (
		matcher = `one("input[list]")`
		caught  = `one("[role=status]", "todo_write")`
	)
	w.Do(`one("button", "New hook").click(); await until(() => `+matcher+`); type(one("textarea"), "exit 0")`, nil)
	b.answers(hooks, "the form shows a matcher's tools", instant, w.Step(
		`type(`+matcher+`, "^exec$"); await until(() => !`+caught+`)`, `type(`+matcher+`, "write")`, caught))
}
