package lint_test

import (
	"strings"

	"hookbench/backend/command"
)

// token has the form of a GitHub token, and is put together here so that no scanner takes it for one.
var token = "ghp_" + strings.Repeat("a1B2", 9)

func stopping(command string, more ...string) files {
	return with(inDevin("Stop", "", command), more...)
}

var behaviourSamples = map[string]map[string]sample{
	"timeout-in-ms": {
		"5000":         {files: inDevin("Stop", "", "true", `"timeout": 5000`), want: finds("warning 5000"), fix: `suggested: "timeout": 5}`},
		"half an hour": {files: inDevin("Stop", "", "true", `"timeout": 1800`), want: finds("hint 1800"), fix: `suggested: "timeout": 1.8`},
		"ten minutes":  {files: inDevin("Stop", "", "true", `"timeout": 600`)},
	},
	"duplicate-hook": {
		"in both agents' files": {
			files: running("./a.sh", "a.sh", guard, claudeFile, wrapped(entry("PreToolUse", "Bash|exec", `"$CLAUDE_PROJECT_DIR"/a.sh`))),
			want:  finds(`warning "\"$CLAUDE_PROJECT_DIR\"/a.sh"`), fix: "suggested: --- ./" + devinFile,
		},
		"an exact copy": {
			files: handlers(`[{"type": "command", "command": "true"}, {"type": "command", "command": "true"}]`),
			want:  finds(`warning "true"`), fix: `safe: +{"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}`,
		},
		"twice in Claude's":    {files: with(inClaude("Stop", "", "true"), "~/.claude/settings.json", wrapped(stop)), want: finds(`warning "true"`)},
		"other tools":          {files: running("true", claudeFile, wrapped(entry("PreToolUse", "^edit$", "true")))},
		"one that never fires": {files: running("true", claudeFile, wrapped(entry("PreToolUse", "Bash", "true")))},
		"other arguments":      {files: running("./a.sh lint", claudeFile, wrapped(entry("PreToolUse", "exec", "./a.sh test")))},
	},
	"stop-loop": {
		"in the command":   {files: stopping("grep -q x || exit 2"), want: finds("warning exit")},
		"in Python":        {files: stopping("python3 a.py", "a.py", "import sys\nsys.exit(2)"), want: finds("warning exit")},
		"as a decision":    {files: stopping("node a.js", "a.js", `console.log(JSON.stringify({ decision: "block" }))`), want: finds("warning decision")},
		"escaped":          {files: stopping(`echo "{\"decision\": \"block\"}"`), want: finds("warning decision")},
		"only in a remark": {files: stopping("sh a.sh", "a.sh", "# TODO stop_hook_active\nexit 2"), want: finds("warning exit")},
		"gives way":        {files: stopping("sh a.sh", "a.sh", "grep -q 'stop_hook_active.*true' && exit 0\nexit 2")},
		"never blocks":     {files: stopping("sh a.sh", "a.sh", "# exit 2\nexit 20")},
		"another event":    {files: running("exit 2")},
	},
	"claude-only-field": {
		"jq":              {files: running("jq -r .cwd"), want: finds("warning cwd")},
		"Python":          {files: running("python3 a.py", "a.py", `e.get("transcript_path", "")`), want: finds("warning transcript_path")},
		"destructuring":   {files: running("node a.js", "a.js", "const { cwd } = JSON.parse(text)"), want: finds("warning cwd")},
		"tightly written": {files: running("node a.js", "a.js", "const {cwd}=JSON.parse(require('fs').readFileSync(0))"), want: finds("warning cwd")},
		"with grep":       {files: running("sh a.sh", "a.sh", `grep -o '"transcript_path":"[^"]*"'`), want: finds("warning transcript_path")},
		"a fallback":      {files: running("python3 a.py", "a.py", `e.get("cwd") or os.getcwd()`), want: finds("hint cwd")},
		"if":              {files: inClaude("PreToolUse", "exec", "true", `"if": "Bash(git *)"`), want: finds(`warning "if"`)},
		"other uses":      {files: running("node a.js", "a.js", "process.cwd(); run(x, { cwd: a }); run(cwd=b); Path.cwd()\n// e.cwd\nlog({\"cwd\": a}); a.cwd = 1")},
		"a docstring":     {files: running("python3 a.py", "a.py", "\"\"\"\nNot e[\"cwd\"].\n\"\"\"\npass")},
	},
	"args-form": {
		"quoted": {
			files: inClaude("Stop", "", "bash", `"args": ["${CLAUDE_PROJECT_DIR}/a b.sh", "$x"]`),
			want:  finds(`warning "args"`), fix: `safe: "bash \"${CLAUDE_PROJECT_DIR}\"'/a b.sh' '$x'"}`,
		},
		"served by Devin's": {
			files: with(inClaude("Stop", "", "sh", `"args": ["a.sh"]`), devinFile, bare(entry("Stop", "", "./a.sh"))),
			want:  finds(`warning "args"`), fix: `suggested: "sh a.sh"`,
		},
		"only Claude's": {files: inClaude("Notification", "", "bash", `"args": ["a.sh"]`)},
	},
	"secret-in-command": {
		"a token":    {files: running("curl -d " + token), want: finds("warning " + token)},
		"a variable": {files: running(`curl -H "Authorization: Bearer $TOKEN"`)},
	},
	"bashism": {
		"quietly wrong":   {files: running("cat &>log"), want: finds("warning &>log"), fix: "suggested: bash -c"},
		"under #!/bin/sh": {files: running("./a.sh", "a.sh", "#!/bin/sh\n[[ a ]]\n"), want: finds("warning [[ a ]]"), fix: "suggested: +#!/usr/bin/env bash"},
		"handed to sh":    {files: running("sh a.sh", "a.sh", "#!/bin/bash\n[[ a ]]\n"), want: finds("warning [[ a ]]"), fix: `suggested: "bash a.sh"`},
		"under bash":      {files: running("./a.sh", "a.sh", "#!/usr/bin/env bash\n[[ a ]]\n")},
		"plain":           {files: running(`export A=1; [ "$A" = 1 ] >/dev/null 2>&1; echo $((1+1)) "${A%x}"`)},
	},
	"runs-event": {
		"a bare shell": {files: running("bash"), want: finds(`warning "bash"`)},
		"a script":     {files: running("bash a.sh")},
	},
	"piped-download": {
		"a pipe":         {files: running("curl -s x | sudo bash"), want: finds("warning bash")},
		"a substitution": {files: running("./a.sh", "a.sh", "#!/bin/sh\nsh -c \"$(curl x)\""), want: finds(`warning "$(curl x)"`)},
		"data":           {files: running("curl -s x | python3 a.py")},
	},
	"starts-agent": {
		"on every stop":  {files: stopping("claude -p review"), want: finds("warning claude")},
		"with a way out": {files: stopping(`[ -n "$NESTED" ] || NESTED=1 devin -p x`), want: finds("hint devin")},
		"a chore":        {files: stopping("devin --version; echo claude")},
	},
}

var teamSamples = map[string]map[string]sample{
	"older-devin": {
		"an unknown event": {files: files{claudeFile: wrapped(toolIn, entry("PreCompact", "", "true"), entry("Setup", "", "true"))}, want: finds(`warning "Setup"`)},
		"a new event":      {files: inDevin("PreCompact", "", "true"), want: finds(`warning "PreCompact"`)},
		"a recent team":    {files: with(inDevin("PreCompact", "", "true"), teamFile, `{"devin_version": "3000.12.17"}`)},
		"one person's":     {files: files{".devin/config.local.json": wrapped(entry("PreCompact", "", "true"))}},
	},
	"home-path": {
		"someone's":      {files: running("sh /Users/ann/a.sh"), want: finds("warning /Users/ann")},
		"the project's":  {files: running("$ROOT/a.sh"), want: finds("warning $ROOT"), fix: `suggested: "\"$DEVIN_PROJECT_DIR\"/a.sh"`},
		"in a local one": {files: files{".devin/config.local.json": wrapped(entry("Stop", "", "/Users/ann/a.sh"))}},
		"no one's":       {files: running("cat src/home/a ~/b /home/linuxbrew/c")},
	},
	"devin-only": {
		"the variable": {files: inClaude("Stop", "", `"$DEVIN_PROJECT_DIR"/a`), want: finds("warning DEVIN_PROJECT_DIR"), fix: "suggested: CLAUDE_PROJECT_DIR"},
		"the matcher":  {files: inClaude("PreToolUse", "exec", "true"), want: finds(`warning "exec"`), fix: `suggested: "^(exec|Bash)$"`},
		"a list": {
			files: files{claudeFile: wrapped(`"PreToolUse": [{"matcher": ["Bash", "exec"], "hooks": [{"type": "command", "command": "true"}]}]`)},
			want:  finds(`warning ["Bash", "exec"]`), fix: `suggested: "Bash|exec"`,
		},
		"both":            {files: inClaude("PreToolUse", "Bash|exec", `"${DEVIN_PROJECT_DIR:-.}"/a`)},
		"in Devin's file": {files: running(`"$DEVIN_PROJECT_DIR"/a`)},
	},
	"left-off": {
		"the team's": {files: stopping(offTrue), want: finds("warning " + quoted(offTrue)), fix: `suggested: "command": "true"`},
		"the user's": {files: files{"~/.config/devin/config.json": wrapped(entry("Stop", "", offTrue))}},
	},
	"left-traced": {
		"the team's": {files: stopping(tracedTrue), want: finds("warning " + quoted(tracedTrue)), fix: `suggested: "command": "true"`},
		"a local":    {files: files{".devin/config.local.json": wrapped(entry("Stop", "", tracedTrue))}},
	},
	"bad-team-file": {
		"a newer format":  {files: files{teamFile: `{"version": 99}`}, want: finds("error 9")},
		"an unknown rule": {files: files{teamFile: `{"silence": ["stop-lop"]}`}, want: finds(`warning "stop-lop"`)},
		"sound":           {files: files{teamFile: `{"version": 1, "devin_version": "3000.13.3", "silence": [{"rule": "stop-loop", "hook": "a"}]}`}},
	},
}

const teamFile = ".devin/hookbench.json"

var (
	offTrue    = command.Wrapped{Command: "true", Off: true}.Text()
	tracedTrue = command.Wrapped{Command: "true", Traced: true}.Text()
)
