package suite

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/mask"
	"hookbench/backend/model"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

const (
	hookFile   = ".devin/hooks.v1.json"
	forceGuard = `grep -q -e --force && { echo 'No force pushes. Ask first.' >&2; exit 2; }; exit 0`
)

func benchOf(p *fixture.Project) Bench {
	return Bench{
		Snapshot: source.Load(source.Place{Dir: p.Dir, Home: p.Dirs.Home, DevinConfig: p.Dirs.DevinConfig}, hook.Newest),
		Runner: &runner.Runner{
			Version: hook.Newest, Home: p.Dirs.Home, Masker: mask.Default(), Env: append(p.Dirs.Environ(), "PATH="+os.Getenv("PATH")),
			Model: func() (model.Endpoint, error) { return model.Endpoint{}, os.ErrNotExist },
		},
	}
}

// commandHandler returns a handler; more holds further members, each after a comma.
func commandHandler(text string, more ...string) string {
	return `{"type": "command", "command": "` + jsonc.Escape(text) + `"` + strings.Join(more, "") + `}`
}

func eventMap(event, matcher string, handlers ...string) string {
	return fmt.Sprintf(`{%q: [{"matcher": %q, "hooks": [%s]}]}`, event, matcher, strings.Join(handlers, ", "))
}

func onExec(handlers ...string) string { return eventMap(hook.PreToolUse, "^exec$", handlers...) }

func wrapped(events string) string { return `{"hooks": ` + events + `}` }

func execEvent(text string) string {
	return `{"hook_event_name": "PreToolUse", "tool_name": "exec", "tool_input": {"command": "` + jsonc.Escape(text) + `"}}`
}

// finish runs a job to its end, and checks that it gave as many rows as it said.
func finish[Row, Summary any](job Job[Row, Summary], err error) func(*testing.T) ([]Row, Summary) {
	return func(t *testing.T) (rows []Row, summary Summary) {
		t.Helper()
		if err == nil {
			summary, err = job.Run(t.Context(), func(row Row) error {
				rows = append(rows, row)
				return nil
			})
		}
		if err != nil {
			t.Fatal(err)
		}
		if len(rows) != job.Rows {
			t.Errorf("planned %d rows and gave %d", job.Rows, len(rows))
		}
		return rows, summary
	}
}
