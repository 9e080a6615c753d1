package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A Command is a job that starts a program in a project. Each run is checked,
// so that a program that fails quickly is never taken for a fast one.
type Command struct {
	project *Project
	args    []string
	stdin   []byte
	status  int
	prints  string
	before  func()
}

// Command starts a program: one of Hookbench's own, or one from the PATH.
func (p *Project) Command(program string, args ...string) Command {
	if own, err := exec.LookPath(filepath.Join(p.bench.Bin, program)); err == nil {
		program = own
	}
	return Command{project: p, args: append([]string{program}, args...)}
}

// Hookctl starts hookctl.
func (p *Project) Hookctl(args ...string) Command {
	return Command{project: p, args: append([]string{filepath.Join(p.bench.Bin, "hookctl")}, args...)}
}

// Shell starts a script as the agent starts a hook.
func (p *Project) Shell(script string) Command { return p.Command("/bin/sh", "-c", script) }

// Floor is the least that a hook can cost: a shell that drains its input.
func (p *Project) Floor() Command { return p.Shell("cat >/dev/null") }

// Stdin sets what the command reads.
func (c Command) Stdin(data []byte) Command {
	c.stdin = data
	return c
}

// Exits sets the status that the command must end with, which is otherwise 0.
func (c Command) Exits(status int) Command {
	c.status = status
	return c
}

// Prints sets text that the command's output must contain.
func (c Command) Prints(text string) Command {
	c.prints = text
	return c
}

// After sets a step that comes before each run and is not timed.
func (c Command) After(prepare func()) Command {
	c.before = prepare
	return c
}

// Time runs the command once.
func (c Command) Time() (time.Duration, error) {
	_, elapsed, err := c.run()
	return elapsed, err
}

// Output runs the command once, as a step of the set-up.
func (c Command) Output() []byte {
	stdout, _, err := c.run()
	c.project.bench.Must(err)
	return stdout
}

// PeakMemory gives the median peak resident size of up to three runs. GNU time
// starts them, since Linux would count this program's own peak into a direct child's.
func (c Command) PeakMemory() Bytes {
	b := c.project.bench
	report := filepath.Join(b.TempDir(), "peak")
	c.args = append([]string{"time", "--quiet", "--format=%M", "--output=" + report}, c.args...)
	var peaks []Bytes
	for start := time.Now(); len(peaks) < minRounds && time.Since(start) < budget; {
		c.Output()
		text, err := os.ReadFile(report)
		b.Must(err)
		kib, err := strconv.Atoi(strings.TrimSpace(string(text)))
		b.Must(err)
		peaks = append(peaks, Bytes(kib)<<10)
	}
	return Percentile(peaks, 50)
}

func (c Command) run() ([]byte, time.Duration, error) {
	if c.before != nil {
		c.before()
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(c.project.bench.Ctx, c.args[0], c.args[1:]...)
	cmd.Dir, cmd.Env = c.project.Dir, c.project.Env()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(c.stdin), &stdout, &stderr

	elapsed, err := Func(cmd.Run).Time()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		return nil, 0, fmt.Errorf("%q: %w", c.args, err)
	}
	if status := cmd.ProcessState.ExitCode(); status != c.status {
		return nil, 0, fmt.Errorf("%q exited %d, not %d: %.500s%.500s", c.args, status, c.status, stderr.Bytes(), stdout.Bytes())
	}
	if !bytes.Contains(stdout.Bytes(), []byte(c.prints)) {
		return nil, 0, fmt.Errorf("%q did not print %q, but: %.500s", c.args, c.prints, stdout.Bytes())
	}
	return stdout.Bytes(), elapsed, nil
}
