package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

const editedFile = ".devin/hooks.v1.json"

// undone returns a job that makes a change to the same files each time.
func undone(p *Project, args ...string) Command {
	p.Hookctl(args...).Output()
	return p.Hookctl(args...).Prints("wrote").After(func() { p.Hookctl("undo").Output() })
}

func edits(b *Bench) {
	add := func(p *Project) Command {
		return undone(p, "add", "--to", editedFile, "--event", "Stop", "--command", "make test")
	}
	p := b.Project(40)
	times := b.Medians(add(p), syncs(b), p.Floor())
	b.Report(Row{What: "`hookctl add`, 40 hooks, beyond its disk syncs", Value: Time(times[0] - times[1]), Against: "the floor", Reference: Time(times[2]), Goal: 5})
	b.Report(Row{What: "those syncs", Value: Time(times[1]), Against: "the floor", Reference: Time(times[2])})

	small, large := b.Project(500), b.Project(5000)
	b.Compare("`hookctl add`, 5,000 hooks", add(large), "500 hooks", add(small), 11)
	b.Compare("`hookctl trace on --all`, 5,000 hooks", undone(large, "trace", "on", "--all"), "500 hooks", undone(small, "trace", "on", "--all"), 11)
	undo := func(p *Project) Command {
		p.Hookctl("undo").Output()
		return p.Hookctl("undo").Prints("wrote").After(func() { p.Hookctl("redo").Output() })
	}
	b.Compare("`hookctl undo` of that, 5,000 hooks", undo(large), "500 hooks", undo(small), 11)
}

// syncs times only the waits for the disk that an edit has: for the undo entry,
// the hook file and the approval of a typed command, each with its folder.
func syncs(b *Bench) Job {
	dir := b.TempDir()
	return SelfTimed(func() (waited time.Duration, err error) {
		sync := func(path string) {
			f, openErr := os.Open(path)
			start := time.Now()
			err = errors.Join(err, openErr, f.Sync())
			waited += time.Since(start)
			err = errors.Join(err, f.Close())
		}
		for _, size := range []int{2 << 10, 12 << 10, 200} {
			staged := filepath.Join(dir, "staged")
			err = errors.Join(err, os.WriteFile(staged, make([]byte, size), 0o600))
			sync(staged)
			err = errors.Join(err, os.Rename(staged, filepath.Join(dir, fmt.Sprint(size))))
			sync(dir)
		}
		return waited, err
	})
}

func rawEditor(b *Bench, display *Display, hooks int) {
	w := b.Project(hooks).OpenWindow(display)
	defer w.Close()
	const editor = `one(".cm-content")`
	w.Do(`await until(() => one("button", "Edit as JSON"))`, nil)
	w.Do(`one("button", "Edit as JSON").click(); await until(() => one("section[aria-label=Problems] :is(li, svg)"))`, nil)

	typing := w.Step(editor+`.focus(); window.before = `+editor+`.textContent.length`,
		`document.execCommand("insertText", false, " ")`, editor+`.textContent.length !== window.before && one("header", "Not saved")`)
	saving := w.Step(`one("[role=dialog] button", "Cancel")?.click(); await until(() => !one("[role=dialog]"))`,
		`one("header button", "Save").click()`, `one("[role=dialog] figure")`)
	b.answers(hooks, "a key in the raw editor", instant, typing)
	b.Report(Row{What: "its diff shows", Value: Time(b.Medians(saving)[0]), Against: "the limit for a key", Reference: Time(instant)})
}
