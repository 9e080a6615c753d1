package main

import (
	"fmt"
	"slices"
	"strings"
)

// otherCommands shows how the commands that have no scenario of their own grow with a project.
func otherCommands(b *Bench) {
	const snippet = `{"hooks": {"PreToolUse": [{"matcher": "^exec$", "hooks": [{"type": "command", "command": "echo pasted"}]}]}}`
	small, large := b.Project(40), b.Project(400)
	for _, c := range []struct{ line, prints string }{
		{"why ID", "File read"},
		{"set ID --timeout 99 --dry-run", `"timeout": 99`},
		{"off ID --dry-run", "# off"},
		{"remove ID --dry-run", "@@"},
		{"move ID --to .devin/config.json --dry-run", "config.json"},
		{"copy ID --to .devin/config.json --dry-run", "config.json"},
		{"paste --to .devin/hooks.v1.json --dry-run", "echo pasted"},
		{"claude off --in project --dry-run", "read_config_from"},
		{"coverage --trust", "PreToolUse"},
	} {
		in := func(p *Project) Command {
			args := strings.Fields(c.line)
			if i := slices.Index(args, "ID"); i >= 0 {
				args[i] = p.firstHookID()
			}
			return p.Hookctl(args...).Stdin([]byte(snippet)).Prints(c.prints)
		}
		b.Compare(fmt.Sprintf("`hookctl %s`, 400 hooks", c.line), in(large), "40 hooks", in(small), 11)
	}
}
