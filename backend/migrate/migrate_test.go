package migrate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/lint"
	"hookbench/backend/migrate"
	"hookbench/backend/source"
)

var options = lint.Options{Path: "/usr/bin:/bin"}

// apply returns the survey of a project and the project after it, and checks that a second run changes nothing.
func apply(t *testing.T, p *fixture.Project) ([]migrate.Item, *source.Snapshot) {
	t.Helper()
	s := p.Load()
	items := migrate.Survey(s, options, false)
	plan, err := migrate.Intent(items).Plan(s)
	p.Must(err)
	if !migrate.Intent(migrate.Survey(plan.Result, options, false)).IsZero() {
		t.Error("a second run would change more")
	}
	if len(plan.Result.Hooks) != len(s.Hooks) {
		t.Errorf("%d hooks became %d", len(s.Hooks), len(plan.Result.Hooks))
	}
	return items, plan.Result
}

func events(event, matcher string, handlers ...string) string {
	for i, handler := range handlers {
		handlers[i] = `{"type": "command", ` + handler + `}`
	}
	return fmt.Sprintf(`{%q: [{"matcher": %q, "hooks": [%s]}]}`, event, matcher, strings.Join(handlers, ", "))
}

func TestSurveySortsAndMends(t *testing.T) {
	const guard = `"command": "sh guard.sh"`
	for name, tc := range map[string]struct {
		claude string
		other  fixture.Files
		sort   migrate.Sort
		after  string // each hook's matcher and command
		chore  string
	}{
		"works":         {claude: events("Stop", "", `"command": "true"`), sort: migrate.Works, after: " true"},
		"Claude's name": {claude: events("PreToolUse", "Bash", guard), sort: migrate.NeverFires, after: "^(Bash|exec)$ sh guard.sh"},
		"half dead":     {claude: events("PostToolUse", "Bash|mcp__.*", guard), sort: migrate.NeverFires, after: "Bash|mcp__.*|^(exec|get_output|kill_shell)$ sh guard.sh"},
		"a source":      {claude: events("SessionStart", "startup", guard), sort: migrate.NeverFires, after: "startup|^$ sh guard.sh", chore: "also fire when a session resumes"},
		"compaction":    {claude: events("SessionStart", "compact", guard), sort: migrate.NeverFires, after: "compact sh guard.sh", chore: "PostCompaction"},
		"no such event": {claude: events("PostToolUseFailure", "Bash", guard), sort: migrate.NoSuchEvent, after: "Bash sh guard.sh", chore: "success false"},
		"args": {
			claude: events("PreToolUse", "Bash", `"command": "sh", "args": ["guard.sh", "a b"]`),
			sort:   migrate.NeverFires, after: "^(Bash|exec)$ sh guard.sh 'a b'",
		},
		"an if hook beside another": {
			claude: events("PreToolUse", "Bash", guard+`, "if": "Bash(git *)"`, `"command": "true"`),
			sort:   migrate.NeverFires, after: "Bash sh guard.sh; ^(Bash|exec)$ true", chore: `remove "if"`,
		},
		"a script that tests for Bash": {
			claude: events("PreToolUse", "", guard), other: fixture.Files{"guard.sh": `[ "$(jq -r .tool_name)" = "Bash" ] || exit 0`},
			sort: migrate.LacksData, after: " sh guard.sh", chore: "Accept exec too",
		},
		"served by Devin's file": {
			claude: events("PreToolUse", "Bash|Read", guard), other: fixture.Files{".devin/hooks.v1.json": events("PreToolUse", "^exec$", guard)},
			sort: migrate.Served, after: "^exec$ sh guard.sh; Bash|Read sh guard.sh", chore: "does not fire on read",
		},
		"twins, which Claude Code runs once": {
			claude: events("PreToolUse", "Bash", guard), other: fixture.Files{".claude/settings.local.json": `{"hooks": ` + events("PreToolUse", "Bash", guard) + `}`},
			sort: migrate.NeverFires, after: "^(Bash|exec)$ sh guard.sh; Bash sh guard.sh",
		},
		"twins that overlap in part": {
			claude: events("PreToolUse", "Read", guard), other: fixture.Files{".claude/settings.local.json": `{"hooks": ` + events("PreToolUse", "Bash|Read", guard) + `}`},
			sort: migrate.NeverFires, after: "^(Read|read)$ sh guard.sh; ^(Bash|Read|exec)$ sh guard.sh",
		},
		"one script with two settings": {
			claude: events("PreToolUse", "Bash", `"command": "A=1 sh guard.sh"`, `"command": "A=2 sh guard.sh"`),
			sort:   migrate.NeverFires, after: "^(Bash|exec)$ A=1 sh guard.sh; ^(Bash|exec)$ A=2 sh guard.sh",
		},
		"perhaps served by Devin's file": {
			claude: events("PreToolUse", "Bash", guard), other: fixture.Files{".devin/hooks.v1.json": events("PreToolUse", "^exec$", `"command": "sh guard.sh --devin"`)},
			sort: migrate.NeverFires, after: "^exec$ sh guard.sh --devin; Bash sh guard.sh", chore: "with other arguments",
		},
		"plain text as context": {
			claude: events("SessionStart", "", `"command": "echo Use tabs."`), sort: migrate.LacksData, after: " echo Use tabs.", chore: "additionalContext",
		},
		"the switch is off": {
			claude: events("PreToolUse", "Bash", guard), other: fixture.Files{".devin/config.json": `{"read_config_from": {"claude": false}}`},
			sort: migrate.NotLoaded, after: "Bash sh guard.sh", chore: "Let Devin read",
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := fixture.New(t, fixture.Files{".claude/settings.json": `{"hooks": ` + tc.claude + `}`, "guard.sh": "exit 0"})
			for name, text := range tc.other {
				p.Write(name, text)
			}
			items, after := apply(t, p)
			var hooks []string
			for _, h := range after.Hooks {
				hooks = append(hooks, h.Matcher.String()+" "+h.Command)
			}
			chores := fmt.Sprint(items[0].Chores)
			if got := strings.Join(hooks, "; "); items[0].Sort != tc.sort || got != tc.after {
				t.Errorf("sorted as %s, and became %s", items[0].Sort, got)
			}
			if !strings.Contains(chores, tc.chore) || tc.chore == "" && len(items[0].Chores) > 0 {
				t.Errorf("chores: %s, want %q", chores, tc.chore)
			}
		})
	}
}

func TestUnreadNamesWhatHidesHooks(t *testing.T) {
	for text, want := range map[string]int{
		`{"hooks": `: 1,
		`{"hooks": {"Stop": [{"type": "command", "command": "true"}]}}`:                            1,
		`{"hooks": {"Stop": [{"matcher": 1, "hooks": [{"type": "command", "command": "true"}]}]}}`: 0, // Survey lists this hook
		`{"hooks": {"Notification": []}}`:                                                          0,
	} {
		_, s := apply(t, fixture.New(t, fixture.Files{".claude/settings.json": text}))
		if got := migrate.Unread(s, false); len(got) != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}

func TestRealToolHooksServeBothAgentsOrSayWhyNot(t *testing.T) {
	fixture.Corpus(t, func(t *testing.T, p *fixture.Project, _ fixture.RealFile) {
		items, after := apply(t, p)
		for _, item := range items {
			before := item.Hook
			if event, _ := hook.Lookup(before.Event); event.Subject != hook.SubjectTool {
				continue
			}
			now := after.Hooks[slices.Index(before.File.Hooks, before)]
			for _, tool := range hook.ClaudeTools() {
				fired := before.Matcher.MatchesInClaude(tool)
				if now.Matcher.MatchesInClaude(tool) != fired {
					t.Errorf("%q and %q differ for Claude Code on %s", before.Matcher, now.Matcher, tool)
				}
				explained := item.Sort == migrate.Served || item.Matcher == "" && len(item.Chores) > 0
				if devins, ok := hook.DevinTool(tool); ok && fired && !now.Matcher.Matches(devins) && !explained {
					t.Errorf("%q misses %s, and nothing says why", now.Matcher, devins)
				}
			}
		}
	})
}
