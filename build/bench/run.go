package main

import (
	"fmt"
	"slices"
	"strings"
)

func runEvent(b *Bench) {
	event := func(command string) []byte {
		return fmt.Appendf(nil, `{"hook_event_name":"PreToolUse","tool_name":"exec","tool_input":{"command":%q}}`, command)
	}
	fire := func(hooks int, command string) Command {
		p := b.EmptyProject()
		var group Group
		for i := range hooks {
			group.Hooks = append(group.Hooks, Handler{Type: "command", Command: fmt.Sprintf("%s # %d", command, i)})
		}
		p.WriteJSON(".devin/hooks.v1.json", map[string][]Group{"PreToolUse": {group}})
		p.Hookctl("trust").Output()
		return p.Hookctl("run", "-").Stdin(event("npm test"))
	}

	const trivial = "cat >/dev/null"
	one := fire(1, trivial).Prints("Allowed")
	b.CompareToFloor("`hookctl run`, one trivial hook", one, 5)
	b.Compare("`hookctl run`, 100 trivial hooks", fire(100, trivial).Prints("# 99"), "10 hooks", fire(10, trivial).Prints("# 9"), 11)
	b.Compare("`hookctl run`, an event of 10 MiB", one.Stdin(event(strings.Repeat("echo a; ", 10<<17))),
		"1 MiB", one.Stdin(event(strings.Repeat("echo a; ", 1<<17))), 11)

	flood := func(megabytes int) Command {
		return fire(1, fmt.Sprintf("head -c %d000000 /dev/zero; exit 2", megabytes)).Prints("Blocked")
	}
	b.Report(Row{
		What: "`hookctl run`, peak memory when a hook prints 1.5 GB", Value: flood(1500).PeakMemory(),
		Against: "150 MB", Reference: flood(150).PeakMemory(), Goal: 1.5,
	})
}

// runInWindow fires at one trivial hook, in a project where the others are left out.
func runInWindow(b *Bench, display *Display, others int) {
	p := b.EmptyProject()
	hooks := p.Hooks(others, Devin)
	hooks["PreToolUse"] = append(slices.DeleteFunc(hooks["PreToolUse"], func(g Group) bool { return g.Matcher == "^exec$" }),
		Group{Hooks: []Handler{{Type: "command", Command: "cat >/dev/null"}}})
	p.WriteJSON(".devin/hooks.v1.json", hooks)
	p.Hookctl("trust").Output()
	w := p.OpenWindow(display)
	defer w.Close()

	const (
		fire    = `one("main button", "Fire")`
		verdict = `one("[aria-label=Verdict]", "Allowed")`
		// A refused event takes the last verdict away, and the sample is put back.
		clear = `type(one(".cm-content"), "x"); await painted(); ` + fire + `.click(); await until(() => !` + verdict + `);
			one("[aria-label='Start again from the sample']").click(); await until(() => !one(".cm-line", "x{")); await painted()`
	)
	w.Do(`go("Test"); await until(() => one(".cm-content", "npm test"))`, nil)
	b.answers(others, "fire an event and see the verdict", 2*instant, w.Step(clear, fire+`.click()`, verdict))
}
