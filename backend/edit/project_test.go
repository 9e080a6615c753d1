package edit_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
)

const (
	bare    = ".devin/hooks.v1.json"
	config  = ".devin/config.json"
	claudes = ".claude/settings.json"
	account = "~/.claude.json"
)

var guard = edit.Draft{Event: "PreToolUse", Matcher: "^exec$", Command: "lint && test <in >out", Timeout: 5}

// A project is edited as a user would: through real files and a real journal.
type project struct {
	*fixture.Project
	t       *testing.T
	journal edit.Journal
}

func open(t *testing.T, files fixture.Files) project { return at(t, fixture.New(t, files)) }

func at(t *testing.T, p *fixture.Project) project {
	return project{p, t, edit.NewJournal(p.Dirs.Data, p.Dir)}
}

func (p project) plan(intent edit.Intent) *edit.Plan {
	p.t.Helper()
	plan, err := intent.Plan(p.Load())
	p.Must(err)
	return plan
}

func (p project) do(intent edit.Intent) *edit.Plan {
	p.t.Helper()
	plan := p.plan(intent)
	p.Must(p.journal.Write(plan, plan.Diff()))
	return plan
}

func (p project) refuses(intent edit.Intent, want string) {
	p.t.Helper()
	plan, err := intent.Plan(p.Load())
	if err == nil {
		err = p.journal.Write(plan, "")
	}
	if err == nil || !strings.Contains(err.Error(), want) {
		p.t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

// id returns the id of the first hook with that command or prompt.
func (p project) id(body string) string {
	p.t.Helper()
	for _, h := range p.Load().Hooks {
		if h.Body() == body {
			return h.ID
		}
	}
	p.t.Fatalf("no hook is %q", body)
	return ""
}

func (p project) expect(name, want string) {
	p.t.Helper()
	if d := cmp.Diff(want, p.Read(name)); d != "" {
		p.t.Errorf("%s (-want +got):\n%s", name, d)
	}
}

func (p project) expectMissing(name string) {
	p.t.Helper()
	if _, err := os.Lstat(p.Path(name)); !errors.Is(err, fs.ErrNotExist) {
		p.t.Errorf("%s should not exist: %v", name, err)
	}
}

func (p project) expectMode(name string, want fs.FileMode) {
	p.t.Helper()
	info, err := os.Stat(p.Path(name))
	if p.Must(err); info.Mode().Perm() != want {
		p.t.Errorf("%s has the mode %v, want %v", name, info.Mode(), want)
	}
}

// expectHooks compares each hook's "event matcher body".
func (p project) expectHooks(want ...string) {
	p.t.Helper()
	var got []string
	for _, h := range p.Load().Hooks {
		got = append(got, fmt.Sprint(h.Event, " ", h.Matcher, " ", h.Body()))
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("the hooks are %q, want %q", got, want)
	}
}

func expectNotice(t *testing.T, plan *edit.Plan, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(plan.Notices, "\n"), want) {
		t.Errorf("no notice has %q: %q", want, plan.Notices)
	}
}

// group returns the JSON of a group of command hooks.
func group(matcher string, commands ...string) string {
	for i, command := range commands {
		commands[i] = fmt.Sprintf(`{"type": "command", "command": %q}`, command)
	}
	return fmt.Sprintf(`{"matcher": %q, "hooks": [%s]}`, matcher, strings.Join(commands, ", "))
}
