package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// patience bounds each wait for the window, so that a condition that never holds fails the scenario.
const patience = 60 * time.Second

// A Display is an X server that nobody looks at.
type Display struct {
	name   string
	server *exec.Cmd
}

// StartDisplay starts an X server; the caller defers Close.
func (b *Bench) StartDisplay() *Display {
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1440x900x24")
	out, err := server.StdoutPipe()
	b.Must(err)
	b.Must(server.Start())
	var number int
	_, err = fmt.Fscan(out, &number)
	b.Must(err)
	return &Display{name: ":" + strconv.Itoa(number), server: server}
}

// Close ends the server.
func (d *Display) Close() { end(d.server) }

func end(cmd *exec.Cmd) {
	_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
	_ = cmd.Wait()
}

// A Window is a released Wails program, seen from inside its WebKit page.
type Window struct {
	Started time.Time

	bench   *Bench
	program *exec.Cmd
	page    *inspector
}

// OpenWindow starts hookbench on the project, and waits for its rail; the caller defers Close.
func (p *Project) OpenWindow(d *Display) *Window {
	return p.openWindow(d, "hookbench", `document.querySelector("nav")`)
}

func (p *Project) openWindow(d *Display, program, ready string) *Window {
	b := p.bench
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	b.Must(err)
	address := listener.Addr().String()
	b.Must(listener.Close())

	w := &Window{bench: b, program: exec.Command(filepath.Join(b.Bin, program), p.Dir), Started: time.Now()}
	w.program.Env = append(p.Env(), "DISPLAY="+d.name, "GDK_BACKEND=x11", "WEBKIT_INSPECTOR_HTTP_SERVER="+address,
		"DBUS_SESSION_BUS_ADDRESS=disabled:") // or a Hookbench that is open would take over
	b.Must(w.program.Start())
	opened := false
	defer func() {
		if !opened {
			w.Close()
		}
	}()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	w.page, err = attach(ctx, address)
	b.Must(err)
	w.Until(ready)
	opened = true
	return w
}

// Close ends the program.
func (w *Window) Close() {
	if w.page != nil {
		_ = w.page.socket.CloseNow() // nothing more is read from it
	}
	end(w.program)
}

// Until waits for a JavaScript condition to hold, also across the loading of the page.
func (w *Window) Until(condition string) {
	ctx, cancel := context.WithTimeout(w.bench.Ctx, patience)
	defer cancel()
	for {
		answer, err := w.page.evaluate(ctx, "(() => {"+helpers+"return Boolean("+condition+")})()")
		if err != nil {
			w.bench.Must(fmt.Errorf("wait for %s: %w", condition, err))
		}
		if string(answer.Result.Value) == "true" {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// helpers are in scope for the scripts of Until, Do and Step.
const helpers = `
const one = (selector, text = "") => [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
const go = (view) => one("nav button", view).click();
const type = (field, text) => { field.focus(); field.select?.(); document.execCommand(text ? "insertText" : "delete", false, text); };
const until = async (holds) => { while (!holds()) await new Promise((next) => setTimeout(next)); };
const glance = () => new Promise((done) => setTimeout(done, 150));
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
`

// Do runs the body of an async function in the page, and decodes what it returns into result, unless that is nil.
func (w *Window) Do(script string, result any) {
	ctx, cancel := context.WithTimeout(w.bench.Ctx, patience)
	defer cancel()
	answer, err := w.page.await(ctx, "(async () => {"+helpers+script+"})().catch((error) => Promise.reject(String(error)))")
	if err == nil && answer.WasThrown {
		err = fmt.Errorf("it threw %s%s", answer.Result.Value, answer.Result.Description)
	}
	if err == nil && result != nil {
		err = json.Unmarshal(answer.Result.Value, result)
	}
	if err != nil {
		w.bench.Must(fmt.Errorf("run %s: %w", script, err))
	}
}

// Step is a job that runs prepare, and then times action until the frame in which condition holds is drawn.
func (w *Window) Step(prepare, action, condition string) Job {
	script := fmt.Sprintf(`%s; await painted();
		if (%[3]s) throw new Error("the condition holds before the action");
		const start = performance.now();
		%[2]s; await Promise.resolve(); await until(() => %[3]s); await painted();
		return performance.now() - start`, prepare, action, condition)
	return SelfTimed(func() (time.Duration, error) {
		var ms float64
		w.Do(script, &ms)
		return time.Duration(ms * float64(time.Millisecond)), nil
	})
}

// FirstFrame is when the page first drew something, by its own clock: the inspector's
// answers come tens of milliseconds late. Hookbench draws nothing before its hooks.
func (w *Window) FirstFrame() time.Time {
	var ms float64
	w.Do(`const paint = () => performance.getEntriesByName("first-contentful-paint")[0];
		await until(paint); return performance.timeOrigin + paint().startTime`, &ms)
	return time.UnixMicro(int64(ms * 1000))
}

// Memory is the proportional resident size of the program and of WebKit's processes under it.
func (w *Window) Memory() Bytes { return treeMemory(strconv.Itoa(w.program.Process.Pid)) }

// treeMemory counts a process that ends meanwhile as nothing.
func treeMemory(pid string) Bytes {
	var total Bytes
	rollup, _ := os.ReadFile("/proc/" + pid + "/smaps_rollup")
	if _, rest, ok := strings.Cut(string(rollup), "\nPss:"); ok {
		kib, _ := strconv.Atoi(strings.Fields(rest)[0])
		total = Bytes(kib) << 10
	}
	for _, child := range children(pid) {
		total += treeMemory(child)
	}
	return total
}

// children returns the ids of a process's children, whichever thread started them.
func children(pid string) []string {
	var ids []string
	lists, _ := filepath.Glob("/proc/" + pid + "/task/*/children")
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		ids = append(ids, strings.Fields(string(text))...)
	}
	return ids
}
