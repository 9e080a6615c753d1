package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"hookbench/backend/record"
	"hookbench/backend/settings"
)

const timelineRow = `one("[aria-label=Timeline] [role=option]")`

// liveScale shows a small and a large history in the released window.
func liveScale(b *Bench, small, large recordedProject) {
	display := b.StartDisplay()
	defer display.Close()
	few := small.OpenWindow(display)
	defer few.Close()
	many := large.OpenWindow(display)
	defer many.Close()

	const (
		against = "10,000 records"
		choose  = `const choose = (value) => { const field = one("select[aria-label=Outcome]"); field.value = value; field.dispatchEvent(new Event("change", { bubbles: true })); };`
		show    = `const show = (tab) => one("label", tab).click();`
		search  = `one("input[type=search]")`
	)
	for _, step := range []struct{ what, prepare, action, condition string }{
		{"first page", `go("Sources"); await until(() => !` + timelineRow + `); await painted()`, `go("Live")`, timelineRow},
		{"filter", choose + `choose("approve"); await until(() => one("h2", "No record matches"))`, `choose("block")`, timelineRow},
		{
			"search, with the pause after typing", choose + `choose(""); type(` + search + `, "nowhere"); await until(() => one("h2", "No record matches"))`,
			`type(` + search + `, "` + rareWord + `")`, timelineRow,
		},
		{
			"statistics", show + `one("button[aria-label='Clear the filters']").click(); show("Timeline"); await until(() => ` + timelineRow + `); await painted()`,
			`show("Statistics")`, `one("td", "check-")`,
		},
	} {
		b.Compare("Live, a million records: "+step.what, many.Step(step.prepare, step.action, step.condition),
			against, few.Step(step.prepare, step.action, step.condition), 3)
	}
	b.Report(Row{What: "the window's memory after that", Value: many.Memory(), Against: against, Reference: few.Memory(), Goal: 1.1})
}

// liveLatency sends events at the released window: a few, then a flood, then none.
func liveLatency(b *Bench) {
	display := b.StartDisplay()
	defer display.Close()
	p := b.EmptyProject()
	w := p.OpenWindow(display)
	defer w.Close()
	w.Do(`go("Live"); await until(() => one("h2", "Nothing is recorded"));
		window.shownAt = {};
		new MutationObserver(async () => {
			const marker = one("[aria-label=Timeline]")?.textContent.match(/marker\d+x/)?.[0];
			await painted();
			window.shownAt[marker] ??= Date.now();
		}).observe(document.body, { childList: true, subtree: true })`, nil)

	var waits []time.Duration
	for i := range 60 {
		time.Sleep(50 * time.Millisecond)
		marker, sent := fmt.Sprintf("marker%dx", i), time.Now()
		p.Shell("hooktap").Stdin(fmt.Appendf(nil, `{"hook_event_name":"PreToolUse","tool_name":"exec","tool_input":{"command":%q}}`, marker)).Output()
		time.Sleep(100 * time.Millisecond) // asking would slow the page down
		var shown int64
		w.Do(fmt.Sprintf(`await until(() => shownAt[%q]); return shownAt[%[1]q]`, marker), &shown)
		waits = append(waits, time.UnixMilli(shown).Sub(sent))
	}
	b.Within("Live: from hooktap's start to the screen, 95th percentile", Percentile(waits, 95), 100*time.Millisecond)

	flooded := make(chan error)
	go func() { flooded <- flood(p, 500, 5*time.Second) }()
	var frames []float64
	w.Do(`const frames = [];
		for (let last = performance.now(), end = last + 4500; last < end; ) {
			await painted();
			frames.push(performance.now() - last);
			last = performance.now();
		}
		return frames`, &frames)
	b.Must(<-flooded)
	waits = nil
	for _, ms := range frames {
		waits = append(waits, time.Duration(ms*float64(time.Millisecond)))
	}
	b.Within("Live: from frame to frame at 500 records a second, 95th percentile", Percentile(waits, 95), 50*time.Millisecond)

	time.Sleep(2 * time.Second)
	const idle = 3 * time.Second
	pid := strconv.Itoa(w.program.Process.Pid)
	before := treeCPU(pid)
	time.Sleep(idle)
	b.Report(Row{What: "Live: processor time of an idle window", Value: Time(treeCPU(pid) - before), Against: "the time that passed", Reference: Time(idle), Goal: 0.01})
}

// flood spools records at a steady rate. Starting hooktap for each would measure the machine.
func flood(p *Project, perSecond int, length time.Duration) error {
	project, err := filepath.EvalSymlinks(p.Dir)
	spool, agent := record.NewSpool(settings.DirsUnder(p.Home).Data), fakeAgent{project: project, random: p.Rand, now: time.Now()}
	for start, sent := time.Now(), 0; err == nil && time.Since(start) < length; {
		records := agent.toolCall()
		err, sent = spool.Append(records...), sent+len(records)
		time.Sleep(time.Until(start.Add(time.Duration(sent) * time.Second / time.Duration(perSecond))))
	}
	return err
}

// treeCPU is the processor time that a process, and those under it, have used.
func treeCPU(pid string) time.Duration {
	const tick = 10 * time.Millisecond
	var total time.Duration
	stat, _ := os.ReadFile("/proc/" + pid + "/stat") // one that has ended counts as nothing
	if _, afterName, ok := strings.Cut(string(stat), ") "); ok {
		for _, userOrSystem := range strings.Fields(afterName)[11:13] {
			ticks, _ := strconv.Atoi(userOrSystem)
			total += time.Duration(ticks) * tick
		}
	}
	for _, child := range children(pid) {
		total += treeCPU(child)
	}
	return total
}
