package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
)

const testFile = Dir + "/a.json"

func pushTest(keys string) string {
	return `{"name": "a", "event": ` + execEvent("git push --force") + `, ` + keys + `}`
}

func TestWhatCountsAsAPass(t *testing.T) {
	const (
		blocks  = `"expect": {"verdict": "block"}`
		allows  = `"expect": {"verdict": "allow"}`
		rewrite = `echo '{"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": {"n": 9007199254740993, "dir": "'"$PWD"'", "o": {"b": 1, "a": 2}}}}'`
	)
	guard := commandHandler(forceGuard)
	claudeFile := func(handlers ...string) fixture.Files {
		return fixture.Files{".claude/settings.json": wrapped(eventMap(hook.PreToolUse, "Bash", handlers...))}
	}
	for name, c := range map[string]struct {
		handler string
		files   fixture.Files
		keys    string
		fault   string // empty for a pass
	}{
		"verdict and reason":   {handler: guard, keys: `"expect": {"verdict": "block", "reason_contains": "force", "ran": ["grep"]}`},
		"wrong verdict":        {handler: guard, keys: allows, fault: "expected allow, got block"},
		"forbidden verdict":    {handler: guard, keys: `"expect": {"verdict_not": "block"}`, fault: "anything but block"},
		"wrong reason":         {handler: guard, keys: `"expect": {"reason_contains": "Force"}`, fault: "reason: expected"},
		"missing context":      {handler: guard, keys: `"expect": {"context_contains": "x"}`, fault: "context: expected"},
		"another hook ran":     {handler: guard, keys: `"expect": {"ran": ["lint.sh"]}`, fault: "did not run"},
		"no such hook":         {handler: guard, keys: `"hook": "gone.sh", ` + allows, fault: "no hook has"},
		"unknown key":          {handler: guard, keys: `"skip": true, ` + blocks, fault: `unknown key "skip"`},
		"nothing expected":     {handler: guard, keys: `"expect": {}`, fault: "expects nothing"},
		"crash":                {handler: commandHandler("exit 1"), keys: allows, fault: "got crashed"},
		"missing program":      {handler: commandHandler("./gone.sh"), keys: allows, fault: "got crashed"},
		"discarded output":     {handler: commandHandler("echo hello"), keys: allows, fault: "got crashed"},
		"crash that blocks":    {handler: commandHandler("exit 1", `, "fail_closed": true`), keys: blocks, fault: "got crashed"},
		"expected crash":       {handler: commandHandler("exit 1"), keys: `"expect": {"failure": "crash"}`},
		"crash that is absent": {handler: guard, keys: `"expect": {"failure": "crash"}`, fault: "failure: expected crash"},
		"another failure":      {handler: commandHandler("exit 1"), keys: `"expect": {"failure": "timeout"}`, fault: "got crashed"},
		"timeout":              {handler: commandHandler("sleep 30", `, "timeout": 0.1`), keys: allows, fault: "got timed out"},
		"expected timeout":     {handler: commandHandler("sleep 30", `, "timeout": 0.1`), keys: `"expect": {"failure": "timeout"}`},
		"syntax error":         {handler: commandHandler("if then"), keys: blocks, fault: "blocked by accident"},
		"expected accident":    {handler: commandHandler("if then"), keys: `"expect": {"verdict": "block", "failure": "accidental-block"}`},
		"prompt hook":          {handler: `{"type": "prompt", "prompt": "Judge it."}`, keys: allows, fault: "was not evaluated"},
		"hook that is a shell": {handler: commandHandler("sh"), keys: allows, fault: "was not evaluated"},

		"rewrite":               {handler: commandHandler(rewrite), keys: `"expect": {"updated_input": {"o": {"a": 2, "b": 1.0}, "dir": "{{PROJECT_DIR}}"}}`},
		"rewrite, one unit off": {handler: commandHandler(rewrite), keys: `"expect": {"updated_input": {"n": 9007199254740992}}`, fault: "updated input"},
		"unwanted rewrite":      {handler: commandHandler(rewrite), keys: `"expect": {"updated_input": {}}`, fault: "updated input"},

		"rejected file":           {files: fixture.Files{hookFile: `{"PreToolUse": [`}, keys: allows, fault: "hooks.v1.json is rejected"},
		"rejected local file":     {files: fixture.Files{".devin/config.local.json": "{"}, keys: allows},
		"hook that is not loaded": {files: fixture.Files{hookFile: wrapped(onExec(guard))}, keys: `"hook": "grep", ` + allows, fault: "cannot run"},
		"hook of another event":   {files: fixture.Files{hookFile: eventMap(hook.Stop, "", guard)}, keys: `"hook": "grep", ` + allows, fault: "it is for Stop"},
		"hook of another tool":    {files: fixture.Files{hookFile: eventMap(hook.PreToolUse, "^read$", guard)}, keys: `"hook": "grep", ` + allows},
		"hook that never fires":   {files: claudeFile(guard), keys: `"hook": "grep", ` + allows, fault: "cannot run"},

		"one hook alone":    {handler: guard + ", " + commandHandler("true # other"), keys: `"hook": "# other", ` + allows},
		"user's hook":       {files: fixture.Files{"~/.claude/settings.json": wrapped(onExec(guard))}, keys: allows},
		"local hook":        {files: fixture.Files{".devin/config.local.json": wrapped(onExec(guard))}, keys: `"hook": "grep", ` + blocks, fault: "teammates do not have"},
		"included hook":     {files: fixture.Files{".devin/config.local.json": wrapped(onExec(guard))}, keys: `"include": ["local"], ` + blocks},
		"a personal switch": {files: fixture.Files{".claude/settings.json": wrapped(onExec(guard)), ".devin/config.local.json": `{"read_config_from": {"claude": false}}`}, keys: blocks},

		"Bash under Devin":  {files: claudeFile(guard), keys: blocks, fault: "expected block, got allow"},
		"Bash under Claude": {files: claudeFile(guard), keys: `"agent": "claude", ` + blocks},
		"Claude's fields":   {files: claudeFile(commandHandler(`grep -q '"tool_name":"Bash".*"cwd".*"transcript_path"' && exit 2`)), keys: `"agent": "claude", ` + blocks},
		"Claude's args":     {files: claudeFile(commandHandler("sh", `, "args": ["-c", "echo 'a b' >&2; exit 2"]`)), keys: `"agent": "claude", "expect": {"reason_contains": "a b"}`},
		"Claude's if":       {files: claudeFile(commandHandler("true", `, "if": "Bash(git *)"`)), keys: `"agent": "claude", ` + allows, fault: "was not evaluated"},
		"Claude's greeting": {files: claudeFile(commandHandler("echo hello")), keys: `"agent": "claude", ` + allows},
		"Devin's file":      {files: fixture.Files{hookFile: eventMap(hook.PreToolUse, "", guard)}, keys: `"agent": "claude", ` + allows},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := fixture.New(t, c.files)
			if c.handler != "" {
				p.Write(hookFile, onExec(c.handler))
			}
			p.Write(testFile, pushTest(c.keys))
			results, summary := finish(benchOf(p).Tests(nil))(t)
			faults := strings.Join(results[0].Faults(), "\n")
			if pass := c.fault == ""; results[0].Passed != pass || summary.OK != pass || !strings.Contains(faults, c.fault) {
				t.Errorf("passed = %v, with faults %q; want %q", results[0].Passed, faults, cmp.Or(c.fault, "a pass"))
			}
		})
	}
}

func TestNothingToRunIsNoPass(t *testing.T) {
	for name, files := range map[string]fixture.Files{
		"no folder":     nil,
		"only notes":    {Dir + "/README.md": "# Tests"},
		"an empty list": {testFile: "[]"},
		"a wrong event": {testFile: `{"name": "a", "event": {"hook_event_name": "PreToolUze"}, "expect": {"verdict": "allow"}}`},
		"a file":        {Dir: "{}"},
	} {
		if _, summary := finish(benchOf(fixture.New(t, files)).Tests(nil))(t); summary.OK || summary.Passed > 0 {
			t.Errorf("%s: %+v", name, summary)
		}
	}
}

func TestSharedFileCountsWhereAPersonalOneLinksToIt(t *testing.T) {
	p := fixture.New(t, fixture.Files{".devin/config.json": wrapped(onExec(commandHandler(forceGuard))), testFile: pushTest(`"expect": {"verdict": "block"}`)})
	p.Must(os.MkdirAll(p.Dirs.DevinConfig, 0o700))
	p.Must(os.Symlink(p.Path(".devin/config.json"), filepath.Join(p.Dirs.DevinConfig, "config.json")))
	if results, summary := finish(benchOf(p).Tests(nil))(t); !summary.OK {
		t.Errorf("faults %q", results[0].Faults())
	}
}

func TestLinkedFolderIsNotPassedOver(t *testing.T) {
	p := fixture.New(t, fixture.Files{testFile: pushTest(`"expect": {"verdict": "allow"}`), "more/b.json": "{}"})
	p.Must(os.Symlink(p.Path("more"), p.Path(Dir+"/more")))
	if _, summary := finish(benchOf(p).Tests(nil))(t); summary.Passed != 1 || summary.Failed != 1 {
		t.Errorf("summary %+v", summary)
	}
}

func TestNameAndProblemAreMasked(t *testing.T) {
	token := "ghp_" + strings.Repeat("a1B2", 9)
	p := fixture.New(t, fixture.Files{
		testFile: fmt.Sprintf(`{"name": "uses %s", "hook": "curl %[1]s", "event": %s, "expect": {"verdict": "allow"}}`, token, execEvent("ls")),
	})
	results, _ := finish(benchOf(p).Tests(nil))(t)
	if got := results[0]; got.Name != "uses [masked]" || !strings.Contains(got.Problem, "curl [masked]") {
		t.Errorf("name %q, problem %q", got.Name, got.Problem)
	}
}

func TestLayoutOfTheFileDoesNotReachTheHook(t *testing.T) {
	p := fixture.Named(t, "my 项目", fixture.Files{
		hookFile: eventMap(hook.PreToolUse, "read", commandHandler("cat > seen")),
		testFile: "{\"name\": \"a\", \"expect\": {\"verdict\": \"allow\"}, \"event\": {\r\n\t\"hook_event_name\": \"PreToolUse\", // why\r\n" +
			"\t\"tool_name\": \"read\", \"tool_input\": {\"file_path\": \"{{PROJECT_DIR}}/a && b\", \"n\": 1e3}}}",
	})
	finish(benchOf(p).Tests(nil))(t)
	want := `{"hook_event_name":"PreToolUse","tool_name":"read","tool_input":{"file_path":"` + p.Dir + `/a && b","n":1e3}}`
	if got := p.Read("seen"); got != want {
		t.Errorf("the hook read %s\nwant %s", got, want)
	}
}

func TestRunStartsOnlyThePlannedHooks(t *testing.T) {
	p := fixture.New(t, fixture.Files{
		hookFile: onExec(commandHandler("true # planned"), commandHandler("touch ran")),
		testFile: pushTest(`"hook": "planned", "expect": {"verdict": "allow"}`),
	})
	job, err := benchOf(p).Tests(nil)
	p.Write(testFile, pushTest(`"expect": {"verdict": "allow"}`))
	_, summary := finish(job, err)(t)
	if _, err := os.Stat(p.Path("ran")); err == nil || summary.OK {
		t.Errorf("a hook ran that nobody was asked about: %+v", summary)
	}
}

func TestCancelledRunIsNoPass(t *testing.T) {
	one := pushTest(`"expect": {"verdict": "allow"}`)
	p := fixture.New(t, fixture.Files{hookFile: onExec(commandHandler("echo >> runs")), testFile: "[" + one + "," + one + "]"})
	job, err := benchOf(p).Tests(nil)
	p.Must(err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	summary, err := job.Run(ctx, func(Result) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || summary.OK || p.Read("runs") != "\n" {
		t.Errorf("error %v, summary %+v, runs %q", err, summary, p.Read("runs"))
	}
}

func TestCoverage(t *testing.T) {
	handlers := map[string]Gap{
		forceGuard:                       NoGap,
		"true # gutted guard":            NeverBlocked,
		"cat >> calls.log":               NoGap,
		"if then exit 2":                 NeverBlocked, // an accident is no block
		`echo '{"decision": "approve"}'`: NoGap,
	}
	var onTool []string
	for text := range handlers {
		onTool = append(onTool, commandHandler(text))
	}
	handlers["true # notify"], handlers["true || exit 2"], handlers["true # idle"] = NoGap, NeverBlocked, Unreached
	p := fixture.New(t, fixture.Files{
		hookFile:                   onExec(onTool...),
		".devin/config.json":       wrapped(eventMap(hook.Stop, "", commandHandler("true # notify"), commandHandler("true || exit 2"))),
		".claude/settings.json":    wrapped(eventMap(hook.SessionStart, "", commandHandler("true # idle"))),
		".devin/config.local.json": wrapped(onExec(commandHandler("true # personal"))),
		testFile: fmt.Sprintf(`[%s, {"name": "b", "event": {"hook_event_name": "Stop"}, "expect": {"verdict": "allow"}}]`,
			pushTest(`"expect": {"verdict": "block"}`)),
	})
	_, summary := finish(benchOf(p).Tests(nil))(t)
	got := map[string]Gap{}
	for _, c := range summary.Coverage {
		got[c.Command] = c.Gap
	}
	if diff := gocmp.Diff(handlers, got); diff != "" {
		t.Errorf("gaps (-want +got):\n%s", diff)
	}
}
