package main

import (
	"fmt"
	"slices"
	"time"
)

const hooksListed = `document.querySelector("[role=option]")`

func windowStart(b *Bench) {
	display := b.StartDisplay()
	defer display.Close()

	var memories [3][]Bytes
	start := func(slot int, p *Project, program, ready string) Job {
		return SelfTimed(func() (time.Duration, error) {
			w := p.openWindow(display, program, ready)
			defer w.Close()
			elapsed := time.Since(w.Started)
			time.Sleep(500 * time.Millisecond) // what loads after the first screen counts too
			memories[slot] = append(memories[slot], w.Memory())
			return elapsed, nil
		})
	}
	times := b.Medians(
		start(0, b.EmptyProject(), "empty-window", `document.body?.innerText.includes("ready")`),
		start(1, b.Project(40), "hookbench", hooksListed+`?.innerText`),
		start(2, b.Project(400), "hookbench", hooksListed+`?.innerText`),
	)
	memory := func(slot int) Bytes { return slices.Sorted(slices.Values(memories[slot]))[len(memories[slot])/2] }
	for i, hooks := range []int{40, 400} {
		const against = "an empty Wails window"
		b.Report(Row{What: fmt.Sprintf("window shows %d hooks", hooks), Value: Time(times[i+1]), Against: against, Reference: Time(times[0]), Goal: 1.5})
		b.Report(Row{What: "its memory", Value: memory(i + 1), Against: against, Reference: memory(0), Goal: 1.3})
	}
}

func windowAnswers(b *Bench) {
	display := b.StartDisplay()
	defer display.Close()
	for _, hooks := range []int{200, 2000} {
		windowAnswersWith(b, display, hooks)
	}
}

func windowAnswersWith(b *Bench, display *Display, hooks int) {
	p := b.Project(hooks)
	w := p.OpenWindow(display)
	defer w.Close()
	within := func(what string, limit time.Duration, job Job) {
		b.Report(Row{
			What: fmt.Sprintf("window, %d hooks: %s", hooks, what), Value: Time(b.Medians(job)[0]),
			Against: "the limit", Reference: Time(limit), Goal: 1,
		})
	}
	const (
		answer = 50 * time.Millisecond
		search = `one("input[type=search]")`
	)
	within("switch to Sources", answer, w.Step(`go("Hooks")`, `go("Sources")`, `one("main li", "settings.local.json")`))
	within("switch to Hooks", answer, w.Step(`go("Sources")`, `go("Hooks")`, hooksListed))
	within("search", answer, w.Step(`type(`+search+`, "")`, `type(`+search+`, "marker-1")`, `one("output", " of ")`))

	// The search leaves only the hook that each round rewrites.
	w.Do(`type(`+search+`, "outside-edit")`, nil)
	round := 0
	within("an outside edit shows", 150*time.Millisecond, SelfTimed(func() (time.Duration, error) {
		round++
		command := fmt.Sprintf("echo outside-edit-%d", round)
		time.Sleep(200 * time.Millisecond) // the last edit has settled
		start := time.Now()
		p.WriteJSON(".devin/config.json", map[string]any{"hooks": map[string][]Group{"Stop": {{Hooks: []Handler{{Type: "command", Command: command}}}}}})
		w.Do(fmt.Sprintf(`await until(() => one("[role=option]", %q)); await painted()`, command), nil)
		return time.Since(start), nil
	}))
}
