package edit_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

func TestAddCreatesEachFileInItsForm(t *testing.T) {
	p := open(t, nil)
	for _, f := range p.Load().Files {
		made := p.do(edit.Add(f.Path, guard)).Made
		if len(made) != 1 || made[0].Status != source.Active || made[0].File.Path != f.Path {
			t.Errorf("%s: made %v", f.Name, made)
		}
	}
	p.expectMode("~/.config/devin/config.json", 0o600)
	p.expectMode(account, 0o600)
}

func TestInvalidDraftsAreRefusedByField(t *testing.T) {
	p := open(t, nil)
	_, err := edit.Add(bare, edit.Draft{Event: "PreTooluse", Matcher: "(", Command: " ", Timeout: -1}).Plan(p.Load())
	invalid, _ := errors.AsType[edit.InvalidError](err)
	var fields []string
	for _, e := range invalid {
		fields = append(fields, e.Field)
	}
	if !slices.Equal(fields, []string{"event", "matcher", "command", "timeout"}) || !strings.Contains(err.Error(), "did you mean PreToolUse") {
		t.Errorf("refused with %v", err)
	}
}

func TestFilesThatCannotTakeAHookAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"{\n  \"hooks\": {,}":           "line 2, column 13",
		`[]`:                            ":1:1: the file must be an object",
		`{"hooks": []}`:                 `:1:11: "hooks" must be an object`,
		`{"hooks": {"PreToolUse": {}}}`: ":1:26: PreToolUse must be a list",
	} {
		p := open(t, fixture.Files{config: text})
		p.refuses(edit.Add(config, guard), want)
		p.expect(config, text)
	}
	open(t, nil).refuses(edit.Add("package.json", guard), "Devin reads no hooks from there")
	open(t, nil).refuses(edit.Remove("0123abcd"), "no hook has the id")
}

func TestSetSplitsAGroupOnlyWhereMatchersDiffer(t *testing.T) {
	p := open(t, fixture.Files{bare: `{"PreToolUse": [` + group("exec", "a", "b", "c") + `]}`})
	p.do(edit.SetMatcher(p.id("b"), "read"))
	p.expect(bare, `{"PreToolUse": [`+group("exec", "a")+", "+group("read", "b")+", "+group("exec", "c")+`]}`)

	p.do(p.journal.Undo())
	p.do(edit.Each([]string{p.id("a"), p.id("b"), p.id("c")}, func(id string) edit.Intent { return edit.SetMatcher(id, "read") }))
	p.expect(bare, `{"PreToolUse": [`+group("read", "a", "b", "c")+`]}`)
}

func TestSetKeepsWrappersAndUnknownKeys(t *testing.T) {
	p := open(t, fixture.Files{bare: `{"Stop": [{"hooks": [{"type": "command", "command": "a", "mine": 1.50}]}]}`})
	p.do(edit.All("", edit.Trace(p.id("a")), edit.Off(p.id("a"))))
	if h := p.do(edit.SetCommand(p.id("a"), "b")).Made[0]; !h.Off || !h.Traced || h.Command != "b" {
		t.Errorf("the hook became %+v", h.Wrapped)
	}
	p.do(edit.Set(p.id("b"), edit.Draft{Event: "SessionEnd", Prompt: "c", Timeout: 0.5}))
	p.do(edit.On(p.id("c")))
	p.expect(bare, `{"SessionEnd": [{"hooks": [{"type": "prompt", "prompt": "c", "mine": 1.50, "timeout": 0.5}]}]}`)
}

func TestRemoveTakesBackAdd(t *testing.T) {
	const text = "{\n  \"theme\": \"dark\" // mine\n}\n"
	p := open(t, fixture.Files{config: text})
	p.do(edit.Remove(p.do(edit.Add(config, guard)).Made[0].ID))
	p.expect(config, text)
}

func TestMoveSaysWhatChangesAndOffersWhatWorks(t *testing.T) {
	const text = `{"PreToolUse": [{"matcher": ["^exec$"], "hooks": [{"type": "command", /* why */ "command": "$DEVIN_PROJECT_DIR/a"}]}]}`
	p := open(t, fixture.Files{bare: text})
	to := edit.Target{File: "~/.claude/settings.json"}
	plan := p.plan(edit.Move(p.id("$DEVIN_PROJECT_DIR/a"), to))
	expectNotice(t, plan, "is for you alone, in all your projects")
	expectNotice(t, plan, "is read by Devin and Claude Code")
	expectNotice(t, plan, "allows no comments")
	if len(plan.Offers) != 2 || plan.Changes[0].Name != to.File || strings.Contains(plan.Changes[0].After.Text, `["^exec$"]`) {
		t.Errorf("offers %q with\n%s", plan.Offers, plan.Diff())
	}

	to.Adapt = true
	p.do(edit.Move(p.id("$DEVIN_PROJECT_DIR/a"), to))
	p.expectHooks("PreToolUse ^(exec|Bash)$ $CLAUDE_PROJECT_DIR/a")
	p.expect(bare, "{}")
}

func TestMoveToAnEventWithoutToolsDropsTheMatcher(t *testing.T) {
	p := open(t, fixture.Files{bare: `{"PreToolUse": [` + group("exec", "a", "b") + `]}`})
	expectNotice(t, p.do(edit.Move(p.id("a"), edit.Target{Event: "Stop"})), "the matcher is dropped")
	p.expectHooks("PreToolUse exec b", "Stop  a")
}

func TestWhatOnlyClaudeRunsStaysInItsFiles(t *testing.T) {
	p := open(t, fixture.Files{claudes: `{"hooks": {"Notification": [` + group("", "a") + `], "Stop": [{"hooks": [{"type": "http", "url": "u"}]}]}}`})
	p.refuses(edit.Move(p.id("a"), edit.Target{File: bare}), "loads no hooks for it")
	p.refuses(edit.Move(p.id(""), edit.Target{File: bare}), "a hook would not load")
	p.do(edit.SetTimeout(p.id("a"), 3))
	p.do(edit.Move(p.id("a"), edit.Target{File: ".claude/settings.local.json"}))
	p.expectHooks("Stop  ", "Notification  a")
}

func TestOffAndTraceWarnOnlyInATeamsFile(t *testing.T) {
	events := func(command string) string { return `{"hooks": {"Stop": [` + group("", command) + `]}}` }
	p := open(t, fixture.Files{config: events("team"), ".devin/config.local.json": events("mine")})
	expectNotice(t, p.plan(edit.Off(p.id("team"))), "a commit would pass")
	expectNotice(t, p.plan(edit.Trace(p.id("team"))), "a commit would pass")
	if notices := p.plan(edit.Off(p.id("mine"))).Notices; !slices.Equal(notices, []string{edit.NewConversation}) {
		t.Errorf("notices = %q", notices)
	}
}

func TestOnlyTypedCommandsAreTheUsersOwn(t *testing.T) {
	p := open(t, fixture.Files{bare: `{"Stop": [` + group("", "theirs") + `]}`})
	own := p.plan(edit.All("", edit.Add(bare, guard).Approving(), edit.SetTimeout(p.id("theirs"), 1))).Own
	if len(own) != 1 || own[0].Command != guard.Command {
		t.Errorf("own = %v", own)
	}
}

func TestPasteReadsSnippetsAsPeopleCopyThem(t *testing.T) {
	g := group("exec", "a")
	for name, snippet := range map[string]string{
		"wrapped":  `{"permissions": {"allow": ["x"]}, "hooks": {"PreToolUse": [` + g + `]}}`,
		"bare":     `{"PreToolUse": [` + g + `]} // so`,
		"member":   `"hooks": {"PreToolUse": [` + g + `]},`,
		"event":    `"PreToolUse": [` + g + `]`,
		"group":    g + ",",
		"handler":  `{"matcher": "exec", "command": "a"}`,
		"markdown": "Install:\r\n```sh\r\nnpm i\r\n```\r\nThen:\r\n```json\r\n[" + g + "]\r\n```\r\nDone.",
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, nil)
			p.do(edit.Paste(snippet, edit.Target{File: claudes, Event: "PreToolUse"}))
			p.expectHooks("PreToolUse exec a")
		})
	}
	p := open(t, nil)
	p.refuses(edit.Paste(g, edit.Target{File: bare}), "choose an event")
	p.refuses(edit.Paste(`{"name": "x"}`, edit.Target{File: bare}), "holds no hook")
	p.refuses(edit.Paste("Use:\n```\n{\"type\": “command”}\n```", edit.Target{File: bare}), "line 3, column 10")
}

func TestClaudeSwitchGoesToTheFileThatDecides(t *testing.T) {
	p := open(t, fixture.Files{config: `{"read_config_from": {"zed": true, "claude": true}}`, claudes: `{"hooks": {"Stop": [` + group("", "a", "b") + `]}}`})
	expectNotice(t, p.plan(edit.Claude(false, source.User)), ".devin/config.json overrules it")
	plan := p.do(edit.Claude(false, ""))
	expectNotice(t, plan, "no longer read 2 hooks")
	expectNotice(t, plan, "CLAUDE.md")
	p.expect(config, `{"read_config_from": {"zed": true, "claude": false}}`)
}

func TestWrappingAndUnwrappingJoinEvents(t *testing.T) {
	stop := func(commands ...string) string { return `"Stop": [` + group("", commands...) + `]` }
	p := open(t, fixture.Files{
		bare:   `{"hooks": {` + stop("b") + `, "SessionEnd": []}, ` + stop("a") + `}`,
		config: `{` + stop("d") + `, "hooks": {` + stop("c") + `}}`,
	})
	s := p.Load()
	p.do(edit.All("", edit.UnwrapHooks(s.Hooks[0].File), edit.WrapHooks(s.Hooks[2].File)))
	p.expect(bare, `{"SessionEnd": [], "Stop": [`+group("", "a")+", "+group("", "b")+`]}`)
	p.expect(config, `{"hooks": {"Stop": [`+group("", "c")+", "+group("", "d")+`]}}`)
	p.refuses(edit.Splice("", s.Hooks[0].File, func(*jsonc.Editor) error { return nil }), "changed since it was read")
}

func TestRepeatIsOneChange(t *testing.T) {
	text := `{"hooks": {"PreToolUse": [` + group("Bash", "a") + `]}}`
	p := open(t, fixture.Files{bare: text})
	p.do(edit.Repeat("Fix", func(sofar *edit.Plan) []edit.Intent {
		h := sofar.Result.Hooks[0]
		if h.Status == source.NotLoaded {
			return []edit.Intent{edit.UnwrapHooks(h.File)}
		}
		return []edit.Intent{edit.SetMatcher(h.ID, "exec")}
	}))
	p.expect(bare, `{"PreToolUse": [`+group("exec", "a")+`]}`)
	p.do(p.journal.Undo())
	p.expect(bare, text)
}

func TestTraceRefusesWhatTheWrapperWouldChange(t *testing.T) {
	for keys, want := range map[string]string{`"args": []`: "args-form", `"if": "Bash(git *)"`: "the condition", `"shell": "powershell"`: "PowerShell"} {
		p := open(t, fixture.Files{claudes: `{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "a", ` + keys + `}]}]}}`})
		p.refuses(edit.Trace(p.id("a")), want)
	}
}

func TestCommentsInsideAHookMoveWithIt(t *testing.T) {
	const local = ".devin/config.local.json"
	p := open(t, fixture.Files{
		config: `{"hooks": {"Stop": [{"hooks": [{ // first
			"type": /* kind */ "command", // why
			// above
			"command": "a//b" // last
		}]}]}}`,
		local: "{\r\n\t\"hooks\": {}\r\n}",
	})
	p.do(edit.Move(p.id("a//b"), edit.Target{File: local}))
	want := strings.Join([]string{"{", "// first", `/* kind */ "type": "command", // why`, "// above", `"command": "a//b" // last`}, "\r\n\t\t\t\t\t\t")
	if got := p.Read(local); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant in it\n%s", got, want)
	}
}
