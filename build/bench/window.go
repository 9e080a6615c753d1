package main

import (
	"fmt"
	"time"
)

const (
	hooksListed = `document.querySelector("[role=option]")`
	// instant is how long an answer to a click or a key may take.
	instant = 50 * time.Millisecond
	// settled is how long after its first screen a window is taken to have loaded the rest.
	settled = 1500 * time.Millisecond
)

func windowStart(b *Bench) {
	display := b.StartDisplay()
	defer display.Close()

	const against, starts = "an empty Wails window", 15
	windows := []struct {
		project        *Project
		program, ready string
		times          []time.Duration
		memories       []Bytes
	}{
		{project: b.EmptyProject(), program: "empty-window", ready: `document.body?.innerText.includes("ready")`},
		{project: b.Project(40), program: "hookbench", ready: hooksListed + `?.innerText`},
		{project: b.Project(400), program: "hookbench", ready: hooksListed + `?.innerText`},
	}
	for turn := range starts * len(windows) {
		func() {
			each := &windows[turn%len(windows)]
			w := each.project.openWindow(display, each.program, each.ready)
			defer w.Close()
			each.times = append(each.times, w.FirstFrame().Sub(w.Started))
			if len(each.times) > starts-minRounds { // memory varies little, and takes long to settle
				time.Sleep(settled)
				each.memories = append(each.memories, w.Memory())
			}
		}()
	}
	for i, hooks := range []int{40, 400} {
		empty, ours := windows[0], windows[i+1]
		b.Report(Row{
			What: fmt.Sprintf("window shows %d hooks", hooks), Value: Time(Percentile(ours.times, 50)),
			Against: against, Reference: Time(Percentile(empty.times, 50)), Goal: 1.5,
		})
		b.Report(Row{What: "its memory", Value: Percentile(ours.memories, 50), Against: against, Reference: Percentile(empty.memories, 50), Goal: 1.3})
	}
}

// atBothSizes makes a scenario of a measurement in a window with that many hooks.
func atBothSizes(measure func(b *Bench, display *Display, hooks int)) func(*Bench) {
	return func(b *Bench) {
		display := b.StartDisplay()
		defer display.Close()
		measure(b, display, 200)
		measure(b, display, 2000)
	}
}

// answers reports a job's median in such a window.
func (b *Bench) answers(hooks int, what string, limit time.Duration, job Job) {
	b.Within(fmt.Sprintf("window, %d hooks: %s", hooks, what), b.Medians(job)[0], limit)
}

// windowViews times each view twice over, since its first visit also loads its code and its data.
func windowViews(b *Bench, display *Display, hooks int) {
	const toHooks = `go("Hooks"); await until(() => one("button", "New hook"))`
	views := []struct{ name, from, open, drawn string }{
		{"Sources", toHooks, `go("Sources")`, `one("main li", "settings.local.json")`},
		{"Test", toHooks, `go("Test")`, `one(".cm-content", "npm test")`},
		{"Live", toHooks, `go("Live")`, `one("h2", "Nothing is recorded")`},
		{"Problems", toHooks, `go("Problems")`, `one("h2", "No problems")`},
		{"the hook form", toHooks, `one("button", "New hook").click()`, `one("input[list]")`},
		{"the gallery", toHooks, `one("button", "Templates").click()`, `one("li", "+refspec")`},
		{"Hooks", `go("Sources")`, `go("Hooks")`, hooksListed},
	}
	p := b.Project(hooks)
	first, later := make([][]time.Duration, len(views)), make([][]time.Duration, len(views))
	visitAll := func(w *Window, times [][]time.Duration) {
		for i, view := range views {
			took, err := w.Step(view.from+`; await glance()`, view.open, view.drawn).Time()
			b.Must(err)
			times[i] = append(times[i], took)
		}
	}
	for range minRounds {
		func() {
			w := p.OpenWindow(display)
			defer w.Close()
			time.Sleep(settled)
			visitAll(w, first)
			visitAll(w, later)
			visitAll(w, later)
		}()
	}
	for i, view := range views {
		what := fmt.Sprintf("window, %d hooks: switch to %s", hooks, view.name)
		b.Within(what, Percentile(later[i], 50), instant)
		b.Within("the first time", Percentile(first[i], 50), instant)
	}
}

func windowAnswers(b *Bench, display *Display, hooks int) {
	p := b.Project(hooks)
	w := p.OpenWindow(display)
	defer w.Close()
	const search = `one("input[type=search]")`
	const row = `document.querySelectorAll("[role=option]")`
	b.answers(hooks, "choose a hook and see its ladder", instant, w.Step(
		row+`[0].click(); await until(() => one("ol li", "File read")); const ladder = one("ol li", "File read")`,
		row+`[1].click()`, `!ladder.isConnected && one("ol li", "File read")`))
	b.answers(hooks, "search", instant, w.Step(`type(`+search+`, "")`, `type(`+search+`, "marker-1")`, `one("output", " of ")`))

	// The search leaves only the hook that each round rewrites.
	w.Do(`type(`+search+`, "outside-edit")`, nil)
	round := 0
	b.answers(hooks, "an outside edit shows", 150*time.Millisecond, SelfTimed(func() (time.Duration, error) {
		round++
		command := fmt.Sprintf("echo outside-edit-%d", round)
		time.Sleep(200 * time.Millisecond) // the last edit has settled
		start := time.Now()
		p.WriteJSON(".devin/config.json", map[string]any{"hooks": map[string][]Group{"Stop": {{Hooks: []Handler{{Type: "command", Command: command}}}}}})
		w.Do(fmt.Sprintf(`await until(() => one("[role=option]", %q)); await painted()`, command), nil)
		return time.Since(start), nil
	}))
}
