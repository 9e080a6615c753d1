package hook_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"hookbench/backend/hook"
)

func firing(event string) hook.Firing {
	e, _ := hook.Lookup(event)
	return hook.Firing{Event: e, Version: hook.Newest}
}

func prints(stdout string) hook.Ending { return hook.Ending{Stdout: stdout} }

func specific(event, members string) hook.Ending {
	return prints(fmt.Sprintf(`{"hookSpecificOutput":{"hookEventName":%q,%s}}`, event, members))
}

// gist writes a result on one line: its outcome, what it carries, and its note codes.
func gist(r hook.Result) string {
	words := []string{string(r.Outcome)}
	add := func(is bool, word string) {
		if is {
			words = append(words, word)
		}
	}
	add(r.Blocks && r.Outcome != hook.Block, "blocks")
	add(r.Reason != "", "reason="+r.Reason)
	add(r.Context != "", "context="+r.Context)
	add(len(r.Rewrites) > 0, fmt.Sprint("input=", r.Rewrites))
	add(r.ToolOutput != nil, "output="+*cmp.Or(r.ToolOutput, new("")))
	add(r.EndsTurn, "stop="+r.StopReason)
	for _, note := range r.Notes {
		add(true, "#"+string(note.Code))
	}
	add(len(r.Assumed) > 0, "(assumed)")
	return strings.Join(words, " ")
}

func TestJudge(t *testing.T) {
	const pre, post, prompt = hook.PreToolUse, hook.PostToolUse, hook.UserPromptSubmit
	const block = `{"decision":"block","reason":"no"}`
	for _, c := range []struct {
		name, event string
		end         hook.Ending
		want        string
	}{
		{"silence", pre, hook.Ending{Stdout: " \r\n", Stderr: "debugging"}, "allow"},
		{"status 2", pre, hook.Ending{ExitCode: 2, Stderr: "no\r\n"}, "block reason=no"},
		{"status 2 with JSON", pre, hook.Ending{ExitCode: 2, Stdout: block}, "block #stdout-ignored #no-reason (assumed)"},
		{"status 2 too late", post, hook.Ending{ExitCode: 2, Stderr: "no"}, "allow #cannot-block"},
		{"status 2 on an unknown event", hook.PostCompaction, hook.Ending{ExitCode: 2}, "allow #cannot-block (assumed)"},
		{"status 1 discards its JSON", pre, hook.Ending{ExitCode: 1, Stdout: block}, "error #exit-does-not-block"},
		{"signal", pre, hook.Ending{ExitCode: -1, Signal: "killed"}, "error #exit-does-not-block"},
		{"no program", pre, hook.Ending{ExitCode: 127, Stderr: "sh: 1: x: not found"}, "error #not-started"},
		{"no module", pre, hook.Ending{ExitCode: 1, Stderr: "/usr/bin/python3: No module named guard"}, "error #not-started"},
		{"no program, yet 0", pre, hook.Ending{Stderr: "./g.sh: 2: jq: not found\n"}, "allow #program-missing"},
		{"timeout", pre, hook.Ending{TimedOut: true, Stdout: block}, "timeout #timed-out (assumed)"},
		{"JSON past the limit", pre, hook.Ending{Stdout: block[:12], Cut: true}, "not-evaluated #output-cut (assumed)"},
		{"child", pre, hook.Ending{Stdout: block, HeldOutput: true}, "block reason=no #background-child (assumed)"},

		{"JSON block", hook.Stop, prints(block + "\n"), "block reason=no"},
		{"JSON block too late", hook.SessionStart, prints(block), "allow #cannot-block"},
		{"approve", hook.PermissionRequest, prints(`{"decision":"approve"}`), "approve"},
		{"approve early", pre, prints(`{"decision":"approve"}`), "approve (assumed)"},
		{"old deny", pre, prints(`{"decision":"deny","reason":"no"}`), "block reason=no (assumed)"},
		{"unknown decision", pre, prints(`{"decision":"allow"}`), "allow #bad-value (assumed)"},
		{"nulls", pre, prints(`{"decision":null,"hookSpecificOutput":null}`), "allow"},
		{"key in another case", pre, prints(`{"Decision":"block"}`), "allow #unknown-field"},
		{"another agent's keys", pre, prints(`{"permission":"deny","continue":true}`), "allow"},
		{"last duplicate wins", pre, prints(`{"decision":"approve","decision":"block","reason":"no"}`), "block reason=no"},

		{"plain text", prompt, prints("hello"), "error #output-not-json"},
		{"greeting", pre, prints("hi\n" + block), "error #output-not-json"},
		{"farewell", pre, prints(block + "bye"), "error #output-not-json"},
		{"two objects", pre, prints(block + "\n" + block), "error #output-not-json"},
		{"BOM", pre, prints("\uFEFF" + block), "error #output-not-json"},
		{"comment", pre, prints(`{"decision":"block"/**/}`), "error #output-not-json"},
		{"trailing comma", pre, prints(`{"decision":"block",}`), "error #output-not-json"},
		{"a list", pre, prints("[" + block + "]"), "error #output-not-json"},
		{"jq -e", pre, prints("true\n"), "error #output-not-json"},

		{"deny", pre, specific(pre, `"permissionDecision":"deny","permissionDecisionReason":"no"`), "block reason=no"},
		{"allow", pre, specific(pre, `"permissionDecision":"allow"`), "approve (assumed)"},
		{"ask", pre, specific(pre, `"permissionDecision":"ask"`), "allow #ask-ignored (assumed)"},
		{"deny too late", post, specific(post, `"permissionDecision":"deny"`), "allow #cannot-block"},
		{"deny on a prompt", prompt, specific(prompt, `"permissionDecision":"deny"`), "allow #misplaced-field (assumed)"},
		{"deny at the top", pre, prints(`{"permissionDecision":"deny"}`), "allow #misplaced-field"},
		{"decision inside", hook.PermissionRequest, specific(hook.PermissionRequest, `"decision":{"behavior":"deny"}`), "allow #misplaced-field"},
		{"context", prompt, specific(prompt, `"additionalContext":"规则"`), "allow context=规则"},
		{"context too early", pre, specific(pre, `"additionalContext":"x"`), "allow #context-ignored"},
		{"context at the top", prompt, prints(`{"additionalContext":"x"}`), "allow #misplaced-field"},
		{"another event's name", prompt, specific(pre, `"additionalContext":"x"`), "allow #wrong-event-name"},
		{"no event name", pre, prints(`{"hookSpecificOutput":{"permissionDecision":"deny"}}`), "allow #wrong-event-name (assumed)"},
		{"input", pre, specific(pre, `"updatedInput":{"n":12345678901234567890}`), "allow input=[{n 12345678901234567890}]"},
		{"input too late", post, specific(post, `"updatedInput":{"n":1}`), "allow #field-ignored"},
		{"tool output", post, specific(post, `"updatedToolOutput":"hidden"`), "allow output=hidden"},
		{"stop", post, prints(`{"stop":"enough"}`), "allow stop=enough"},
		{"continue false", pre, prints(`{"continue":false,"stopReason":"enough"}`), "block reason=enough stop=enough (assumed)"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := gist(hook.Judge(firing(c.event), c.end)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestJudgeFailClosed(t *testing.T) {
	const blocked = "blocks reason=Blocked: a required PreToolUse hook failed"
	for _, c := range []struct {
		event   string
		version hook.Version
		end     hook.Ending
		want    string
	}{
		{hook.PreToolUse, hook.Newest, hook.Ending{}, "allow"},
		{hook.PreToolUse, hook.Newest, hook.Ending{ExitCode: 1}, "error " + blocked + " #fail-closed"},
		{hook.PreToolUse, hook.Newest, prints("hello"), "error " + blocked + " #output-not-json #fail-closed"},
		{hook.PreToolUse, hook.Newest, hook.Ending{TimedOut: true}, "timeout " + blocked + " #timed-out #fail-closed (assumed)"},
		{hook.PreToolUse, hook.Version{3000, 11, 3}, hook.Ending{ExitCode: 1}, "error #field-ignored #exit-does-not-block"},
		{hook.PostToolUse, hook.Newest, hook.Ending{ExitCode: 1}, "error #cannot-block #exit-does-not-block"},
	} {
		f := firing(c.event)
		f.FailClosed, f.Version = true, c.version
		if got := gist(hook.Judge(f, c.end)); got != c.want {
			t.Errorf("%s, %s:\ngot  %s\nwant %s", c.event, c.version, got, c.want)
		}
	}
}

func TestAccidentalBlock(t *testing.T) {
	for stderr, want := range map[string]bool{
		"python3: can't open file '/p/gone.py': [Errno 2] No such file or directory":             true,
		`C:\Python\python.exe: can't open file 'gone.py'`:                                        true,
		"sh: 0: cannot open gone.sh: No such file":                                               true,
		`/bin/sh: 1: Syntax error: "(" unexpected`:                                               true,
		"bash: -c: line 1: syntax error near unexpected token `)'\nbash: -c: line 1: `echo )'\n": true,
		"./guard.sh: 2: set: Illegal option -o pipefail":                                         true,
		"jq: error: Could not open file x.json: No such file or directory":                       true,
		"grep: rules.txt: No such file or directory":                                             true,
		"usage: g.py [-h] x\ng.py: error: the following arguments are required: x":               true,
		"panic: oh\n\ngoroutine 1 [running]:\nmain.main()\n\t/m.go:4 +0x25":                      true,

		"":                                 false,
		"sed: in-place edits are refused":  false,
		"no force pushes":                  false,
		"Blocked: syntax error in the SQL": false,
		"Refused: sh: 1: Syntax error":     false,
		"src/a.py:3: error: bad type":      false,
		"grep: x: No such file or directory\nno force pushes": false,
	} {
		result := hook.Judge(firing(hook.PreToolUse), hook.Ending{ExitCode: 2, Stderr: stderr})
		if !result.Blocks || result.Has(hook.NoteAccidentalBlock) != want || result.Failed() != want {
			t.Errorf("%q: %s", stderr, gist(result))
		}
	}
}

func TestSplitOutputMarksStrayBytes(t *testing.T) {
	for stdout, want := range map[string][]hook.OutputPart{
		"hi {you}\n{\"a\":{}}\n": {{Text: "hi {you}\n", Stray: true}, {Text: `{"a":{}}`}, {Text: "\n"}},
		"\x1b[0m{}done":          {{Text: "\x1b[0m", Stray: true}, {Text: "{}"}, {Text: "done", Stray: true}},
		`{"a": {"b": 1},}`:       {{Text: `{"a": {"b": 1},}`}},
	} {
		if diff := gocmp.Diff(want, hook.SplitOutput(stdout)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", stdout, diff)
		}
	}
}

func combine(event string, endings ...hook.Ending) hook.Verdict {
	f := firing(event)
	answers := make([]hook.Answer, len(endings))
	for i, end := range endings {
		answers[i] = hook.Answer{ID: fmt.Sprint("h", i+1), Result: hook.Judge(f, end)}
	}
	return hook.Combine(hook.Payload{Event: f.Event, Tool: "exec"}, answers...)
}

func TestCombine(t *testing.T) {
	const pre, prompt = hook.PreToolUse, hook.UserPromptSubmit
	refuse := func(reason string) hook.Ending { return hook.Ending{ExitCode: 2, Stderr: reason} }
	approve := prints(`{"decision":"approve"}`)
	context := func(text string) hook.Ending { return specific(prompt, `"additionalContext":"`+text+`"`) }
	for _, c := range []struct {
		got  hook.Verdict
		want string
	}{
		{combine(pre), "allow | No hook runs, so the command goes ahead. | [] | []"},
		{combine(pre, hook.Ending{ExitCode: 1}), "allow | This hook failed, so the command goes ahead. | [] | []"},
		{combine(pre, hook.Ending{ExitCode: 1}, approve), "approve | Approved: the call runs without asking. | [] | []"},
		{combine(pre, refuse("first"), refuse("last"), approve), "block | Blocked: the tool does not run. | [{The agent is told Tool rejected: last}] | " +
			"[{hooks-disagree The hooks disagree: h3 approved and h1 and h2 blocked. The block wins.}]"},
		{combine(prompt, context("a"), context("b")), "allow | Allowed: the prompt is sent, with added context. | [{The agent is told a} {The agent is told b}] | []"},
		{combine(prompt, context("a"), refuse("no")), "block | Blocked: no turn starts. | [{The user is shown Prompt blocked: no}] | []"},
		{combine(hook.PostToolUse, refuse("no")), "allow | This hook gave an answer that Devin ignores, so the session goes on. | [] | []"},
		{combine(hook.Stop, refuse("go on"), prints(`{"stop":"enough"}`)), "allow | Stopped: a hook ends the turn. | [{The turn ends with enough}] | []"},
	} {
		if got := fmt.Sprint(c.got.Outcome, " | ", c.got.Headline, " | ", c.got.Told, " | ", c.got.Notes); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestRewritesAddUpInOrder(t *testing.T) {
	v := combine(hook.PreToolUse,
		specific(hook.PreToolUse, `"updatedInput":{"command":"a","timeout":5}`),
		specific(hook.PreToolUse, `"updatedInput":{"command":"b && c"}`))
	if got := string(v.UpdatedInput()); got != `{"command":"b && c","timeout":5}` {
		t.Errorf("updated input %s", got)
	}
	if len(v.Notes) != 1 || v.Notes[0].Code != hook.NoteSameInput || len(v.Assumed) == 0 {
		t.Errorf("notes %v, assumed %v", v.Notes, v.Assumed)
	}
}

func FuzzJudge(f *testing.F) {
	f.Add(`{"decision":"block","reason":"no"}`)
	f.Add("hi\n{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"updatedInput\":{\"a\":[1]}}}")
	f.Add("{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"updatedInput\":{\"\\ud83d\":\"\xff\"}}}")
	f.Fuzz(func(t *testing.T, stdout string) {
		var joined strings.Builder
		for _, part := range hook.SplitOutput(stdout) {
			joined.WriteString(part.Text)
		}
		if joined.String() != stdout {
			t.Errorf("the parts join to %q", joined.String())
		}
		v := combine(hook.PreToolUse, prints(stdout))
		if !json.Valid(v.UpdatedInput()) {
			t.Errorf("updated input %q", v.UpdatedInput())
		}
		if !json.Valid([]byte(stdout)) && v.Outcome != hook.Allow {
			t.Errorf("what is not JSON gave the verdict %s", v.Outcome)
		}
	})
}
