package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"hookbench/backend/record"
	"hookbench/backend/settings"
)

const (
	trivialHook = "cat >/dev/null"
	shellLoop   = "a shell loop of the hook"
)

// A triedProject has one approved hook, and as many saved tests, rows and recorded events as asked for.
type triedProject struct {
	*Project
	hookID, rows string
}

func (b *Bench) triedProject(command string, count int) triedProject {
	p := triedProject{Project: b.EmptyProject()}
	p.WriteJSON(".devin/hooks.v1.json", map[string][]Group{"PreToolUse": {{Matcher: "^exec$", Hooks: []Handler{{Type: "command", Command: command}}}}})
	p.Hookctl("trust").Output()
	p.hookID = p.firstHookID()

	dir, err := filepath.EvalSymlinks(p.Dir)
	b.Must(err)
	var tests []any
	var records []record.Record
	var rows strings.Builder
	for i := range count {
		row := fmt.Sprintf("git log -n %d -- src/part%d.ts", i, p.Rand.IntN(count))
		event := json.RawMessage(fmt.Sprintf(`{"hook_event_name":"PreToolUse","tool_name":"exec","tool_input":{"command":%q}}`, row))
		tests = append(tests, map[string]any{"name": "passes " + row, "event": event, "expect": map[string]string{"verdict": "allow"}})
		records = append(records, record.Record{
			Kind: record.KindEvent, Time: time.Now(), Agent: record.Devin, Project: dir, Event: "PreToolUse", Tool: "exec", Payload: bytes.Clone(event),
		})
		fmt.Fprintln(&rows, row)
		if len(tests) == 100 || i == count-1 {
			p.WriteJSON(fmt.Sprintf(".devin/hook-tests/up-to-%d.json", i), tests)
			p.Write("event.json", string(event))
			tests = nil
		}
	}
	b.Must(record.NewSpool(settings.DirsUnder(p.Home).Data).Append(records...))
	p.Hookctl("log", "--limit", "1").Output() // takes the spool in
	p.rows = rows.String()
	return p
}

func (p *Project) firstHookID() string {
	var list struct{ Hooks []struct{ ID string } }
	p.bench.Must(json.Unmarshal(p.Hookctl("list", "--json").Output(), &list))
	return list.Hooks[0].ID
}

func (p triedProject) loop(count int) Command {
	return p.Shell(fmt.Sprintf(`for i in $(seq %d); do /bin/sh -c '%s' <event.json; done`, count, trivialHook))
}

func (p triedProject) test(count int) Command {
	return p.Hookctl("test", "--junit", "report.xml").Prints(fmt.Sprintf("%d passed", count))
}

func (p triedProject) sweep(count int) Command {
	return p.Hookctl("sweep", p.hookID, "--must-pass", "-").Stdin([]byte(p.rows)).Prints(fmt.Sprintf("%d allowed", count))
}

func (p triedProject) backtest(count int) Command {
	return p.Hookctl("backtest", p.hookID).Prints(fmt.Sprintf("your last %d commands", count))
}

func manyRuns(b *Bench) {
	for _, count := range []int{100, 1000} {
		p, goal := b.triedProject(trivialHook, count), NoGoal
		if count == 1000 {
			goal = 1.5
		}
		times := b.Medians(p.loop(count), p.test(count), p.sweep(count), p.backtest(count))
		for i, what := range []string{"`hookctl test --junit`, %d tests", "`hookctl sweep`, %d rows", "`hookctl backtest`, %d events"} {
			b.Report(Row{What: fmt.Sprintf(what, count), Value: Time(times[i+1]), Against: shellLoop, Reference: Time(times[0]), Goal: goal})
		}
	}
}

// The hook here is the quickest there is, since only memory counts.
func manyRunsMemory(b *Bench) {
	const few, many, noise = 1000, 10_000, 1.2
	small, large := b.triedProject(":", few), b.triedProject(":", many)
	b.Report(Row{
		What: "peak memory of `hookctl test`, 10,000 tests", Value: large.test(many).PeakMemory(),
		Against: "1,000 tests", Reference: small.test(few).PeakMemory(), Goal: noise,
	})
	b.Report(Row{
		What: "peak memory of `hookctl sweep`, 10,000 rows", Value: large.sweep(many).PeakMemory(),
		Against: "1,000 rows", Reference: small.sweep(few).PeakMemory(), Goal: noise,
	})
}

func shake(b *Bench) {
	p := b.EmptyProject()
	p.Hookctl("add", "--to", ".devin/hooks.v1.json", "--template", "block-force-push").Output()
	b.CompareToFloor("`hookctl shake`, the force-push guard", p.Hookctl("shake", p.firstHookID()).Prints("fails open under 0"), NoGoal)
}

func manyRunsInWindow(b *Bench) {
	const count = 1000
	display := b.StartDisplay()
	defer display.Close()
	p := b.triedProject(trivialHook, count)
	w := p.OpenWindow(display)
	defer w.Close()

	w.Do(`go("Test"); await until(() => one("[role=tab]"))`, nil)
	run := func(tab, prepare, button, done string) Job {
		start := fmt.Sprintf(`one("main button:not([role=tab]):enabled", %q)`, button)
		open := fmt.Sprintf(`one("[role=tab]", %q).dispatchEvent(new MouseEvent("mousedown", { bubbles: true })); await painted(); %s; await until(() => %s); let seen`,
			tab, prepare, start)
		return w.Step(open, start+`.click()`, fmt.Sprintf(`(seen ||= one("[role=progressbar]")) && !one("[role=progressbar]") && one("output", %q)`, done))
	}
	paste := fmt.Sprintf(`await until(() => one("textarea"));
		Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value").set.call(one("textarea"), %q);
		one("textarea").dispatchEvent(new Event("input", { bubbles: true })); await painted()`, p.rows)
	times := b.Medians(p.loop(count), run("Suite", "", "Run all", "1,000 passed"), run("Sweep", paste, "Sweep", "1,000 allowed"))
	for i, what := range []string{"window: run 1,000 saved tests", "window: sweep 1,000 rows"} {
		b.Report(Row{What: what, Value: Time(times[i+1]), Against: shellLoop, Reference: Time(times[0]), Goal: 1.5})
	}
}
