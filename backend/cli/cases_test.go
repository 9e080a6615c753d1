package cli_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hookbench/backend/fixture"
)

// A sharedCase is a small project with one fault that hook authors report, and the right answers.
type sharedCase struct {
	Project string
	Flags   []string
	Files   map[string]caseFile
	Event   json.RawMessage
	Expect  struct {
		Statuses, Rules, Context, Notes []string
		Verdict, Reason                 string
		Ran                             *int
		NoErrors                        bool    `json:"no_errors"`
		WithinSeconds                   float64 `json:"within_s"`
		VerdictAfterFix                 string  `json:"verdict_after_fix"`
	}

	p *fixture.Project
}

type caseFile struct{ Text, Mode string }

func (f *caseFile) UnmarshalJSON(data []byte) error {
	f.Mode = "644"
	type fields caseFile
	if data[0] == '{' {
		return json.Unmarshal(data, (*fields)(f))
	}
	return json.Unmarshal(data, &f.Text)
}

func TestSharedCasesGetTheirAnswers(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(fixture.Shared(t, "cases"), "*.json"))
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			c := layOut(t, path)
			c.checkStatuses(t)
			c.checkRules(t)
			c.checkRun(t)
			if want := c.Expect.VerdictAfterFix; want != "" {
				c.hookctl(new(any), "check", "--fix")
				if got := c.run().Verdict; got != want {
					t.Errorf("verdict after the fix: %s, want %s", got, want)
				}
			}
		})
	}
}

func layOut(t *testing.T, path string) *sharedCase {
	t.Helper()
	c := &sharedCase{Project: "project"}
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, c) != nil {
		t.Fatalf("cannot read the case: %v", err)
	}
	c.p = fixture.Named(t, c.Project, nil)
	for name, f := range c.Files {
		c.p.Write("../"+name, f.Text)
		mode, err := strconv.ParseUint(f.Mode, 8, 32)
		c.p.Must(err, os.Chmod(c.p.Path("../"+name), fs.FileMode(mode)))
	}
	return c
}

func (c *sharedCase) hookctl(result any, args ...string) {
	cmd := exec.Command("hookctl", slices.Concat(args, c.Flags, []string{"--json"})...)
	cmd.Dir, cmd.Env = c.p.Dir, throwawayEnv(c.p)
	cmd.Stdin, cmd.Stderr = strings.NewReader(string(c.Event)), os.Stderr
	out, _ := cmd.Output() // findings exit 1, and a refusal prints no JSON
	c.p.Must(json.Unmarshal(out, result))
}

func (c *sharedCase) checkStatuses(t *testing.T) {
	t.Helper()
	var list struct{ Hooks []struct{ Status string } }
	c.hookctl(&list, "list")
	var got []string
	for _, h := range list.Hooks {
		got = append(got, h.Status)
	}
	if slices.Sort(got); c.Expect.Statuses != nil && !slices.Equal(got, c.Expect.Statuses) {
		t.Errorf("statuses: %v, want %v", got, c.Expect.Statuses)
	}
}

func (c *sharedCase) checkRules(t *testing.T) {
	t.Helper()
	var check struct {
		Problems []struct{ Rule, Severity string }
	}
	c.hookctl(&check, "check")
	missing := slices.Clone(c.Expect.Rules)
	for _, problem := range check.Problems {
		missing = slices.DeleteFunc(missing, func(rule string) bool { return rule == problem.Rule })
		if c.Expect.NoErrors && problem.Severity == "error" {
			t.Errorf("a false alarm: %s", problem.Rule)
		}
	}
	if len(missing) > 0 {
		t.Errorf("not reported: %v", missing)
	}
}

type caseRun struct {
	Verdict, Reason string
	Context         []string
	Hooks           []struct {
		Milliseconds float64 `json:"duration_ms"`
		Notes        []struct{ Code string }
	}
}

func (c *sharedCase) run() caseRun {
	var run caseRun
	c.hookctl(&run, "run", "-", "--trust")
	return run
}

func (c *sharedCase) checkRun(t *testing.T) {
	t.Helper()
	got, want := c.run(), c.Expect
	missing := slices.Clone(want.Notes)
	for _, h := range got.Hooks {
		for _, note := range h.Notes {
			missing = slices.DeleteFunc(missing, func(code string) bool { return code == note.Code })
		}
		if want.WithinSeconds > 0 && h.Milliseconds > want.WithinSeconds*1000 {
			t.Errorf("waited %g ms for a hook that should have been ended", h.Milliseconds)
		}
	}
	if want.Verdict != "" && got.Verdict != want.Verdict || !strings.Contains(got.Reason, want.Reason) || len(missing) > 0 ||
		want.Context != nil && !slices.Equal(got.Context, want.Context) || want.Ran != nil && len(got.Hooks) != *want.Ran {
		t.Errorf("run gave %+v, want %+v", got, want)
	}
}
