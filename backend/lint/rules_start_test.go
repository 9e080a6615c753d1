package lint_test

import "hookbench/backend/command"

var startSamples = map[string]map[string]sample{
	"shell-syntax": {
		"an open quote":       {files: running(`echo "no`), want: finds(`error \"`)},
		"bash under dash":     {files: running(`grep x <<< y`), want: finds("error <<< y"), fix: `safe: "bash -c 'grep x <<< y'"`},
		"inside a script":     {files: running("./a.sh", "a.sh", "#!/bin/sh\nif true; then\n  exit 2\n"), want: finds("warning i")},
		"Perl after exec":     {files: running("./a", "a", "#!/bin/sh\nexec perl -x \"$0\"\n#!perl\nmy ($a) = 1;\n")},
		"handed to bash":      {files: running(`bash -c '[[ a ]]'`)},
		"a here-document":     {files: running("cat <<EOF\n\"\nEOF")},
		"a Python script":     {files: running("./a.py", "a.py", "#!/usr/bin/env python3\nif (\n 1): pass")},
		"bash with Python in": {files: running("bash a.sh", "a.sh", "python3 - <<'EOF'\nif (1): pass\nEOF\n")},
	},
	"backslash-path": {
		"unquoted":       {files: running(`scripts\a.sh`, "scripts/a.sh", guard), want: finds(`error scripts\\a.sh`), fix: `safe: "scripts/a.sh"`},
		"quoted":         {files: running(`sh "$DEVIN_PROJECT_DIR\s\a.sh"`, "s/a.sh", guard), want: finds(`error \"$DEVIN_PROJECT_DIR\\s\\a.sh\"`), fix: "safe: /s/a.sh"},
		"another disk":   {files: running(`C:\tools\x.exe`), want: finds(`error C:\\tools\\x.exe`), fix: `suggested: "C:/tools/x.exe"`},
		"escapes":        {files: running(`\grep 'a\.b'; ./my\ a.sh`, "my a.sh", guard)},
		"in an argument": {files: running(`printf 'a\n'`)},
	},
	"unquoted-path": {
		"a space in the project": {
			files: running("$DEVIN_PROJECT_DIR/a.sh", "a.sh", guard), folder: " two", want: finds("error $DEVIN_PROJECT_DIR/a.sh"), fix: `safe: "\"$DEVIN_PROJECT_DIR\"/a.sh"`,
		},
		"through an interpreter": {
			files: running("python3 ${CLAUDE_PROJECT_DIR}/a.py", "a.py", ""), folder: " two", want: finds("error ${CLAUDE_PROJECT_DIR}/a.py"), fix: `safe: \"${CLAUDE_PROJECT_DIR}\"/a.py`,
		},
		"cd": {files: running("cd $DEVIN_PROJECT_DIR && true"), folder: " two", want: finds("error $DEVIN_PROJECT_DIR"), fix: `safe: cd \"$DEVIN_PROJECT_DIR\"`},
		"traced": {
			files: running(command.Wrapped{Command: "echo 'a'; $DEVIN_PROJECT_DIR/a.sh", Traced: true}.Text(), "a.sh", guard), folder: " two",
			want: finds("error $DEVIN_PROJECT_DIR/a.sh"), fix: `safe: \"$DEVIN_PROJECT_DIR\"/a.sh'`,
		},
		"a space in the name":   {files: running("./my hooks/a.sh x", "my hooks/a.sh", guard), want: finds("error ./my hooks/a.sh"), fix: `safe: "'./my hooks/a.sh' x"`},
		"a space after a quote": {files: running(`sh "$PWD"/my a.sh`, "my a.sh", guard), want: finds(`error \"$PWD\"/my a.sh`), fix: `safe: /my\\ a.sh`},
		"no space today":        {files: running("$DEVIN_PROJECT_DIR/a.sh", "a.sh", guard), want: finds("hint $DEVIN_PROJECT_DIR"), fix: `suggested: \"$DEVIN`},
		"quoted":                {files: running(`D=$DEVIN_PROJECT_DIR; "$D/a.sh" ~/x`, "a.sh", guard), folder: " two"},
	},
	"missing-script": {
		"started":           {files: running("./gone.sh"), want: finds("error ./gone.sh")},
		"interpreted":       {files: running("cat | env A=1 python3 -u gone.py"), want: finds("error gone.py")},
		"in an inner shell": {files: running(`bash -c 'node gone.js'`), want: finds("error gone.js")},
		"with args":         {files: inClaude("Stop", "", "node", `"args": ["gone.js"]`), want: finds(`error "node"`)},
		"moved":             {files: running("./a.sh", "scripts/a.sh", guard), want: finds("error ./a.sh"), fix: `suggested: \"$DEVIN_PROJECT_DIR\"/scripts/a.sh`},
		"a quoted tilde":    {files: running(`'~/a.sh'`, "~/a.sh", guard), want: finds("error '~/a.sh'")},
		"on some runs":      {files: running("grep -q x && ./gone.sh"), want: finds("warning ./gone.sh")},
		"optional":          {files: running("[ -x gone.sh ] && ./gone.sh"), want: finds("hint ./gone.sh")},
		"a variable":        {files: running(`"$TOOLS/gone.sh"`)},
		"after cd":          {files: running("cd s && ./a.sh", "s/a.sh", guard)},
		"at home":           {files: running("sh ~/a.sh", "~/a.sh", guard)},
		"node adds .js":     {files: running("node a", "a.js", "")},
		"a module":          {files: running("python3 -m gone")},
		"only Claude's":     {files: inClaude("Notification", "", "./gone.sh")},
		"off":               {files: running(command.Wrapped{Command: "./gone.sh", Off: true}.Text())},
	},
	"not-executable": {
		"no run bit":          {files: running("./a.sh", "a.sh", guard), noBit: "a.sh", want: finds("error ./a.sh"), fix: "safe: 755"},
		"switched off by it":  {files: running("[ -x a.sh ] && ./a.sh", "a.sh", guard), noBit: "a.sh", want: finds("warning ./a.sh"), fix: "suggested: 755"},
		"outside the project": {files: running("~/notes", "~/notes", "text"), want: finds("error ~/notes"), fix: "suggested: 755"},
		"a folder":            {files: running("./s", "s/a", ""), want: finds("error ./s")},
		"interpreted":         {files: running("sh a.sh", "a.sh", guard), noBit: "a.sh"},
	},
	"crlf-shebang": {
		"started":           {files: running("./a.py", "a.py", "#!/usr/bin/env python3\r\npass\r\n"), want: finds("error ./a.py"), fix: "safe: +pass\n"},
		"handed to a shell": {files: running("bash a.sh", "a.sh", "if true; then\r\n exit 2\r\nfi\r\n"), want: finds("error a.sh"), fix: "safe: +fi\n"},
		"half works":        {files: running("sh a.sh", "a.sh", "echo hi\r\n"), want: finds("warning a.sh"), fix: "safe: +echo hi\n"},
		"handed to Python":  {files: running("python3 a.py", "a.py", "#!/usr/bin/env python3\r\npass\r\n")},
	},
	"missing-shebang": {
		"Python":       {files: running("./a.py", "a.py", "import sys\n"), want: finds("error ./a.py"), fix: "safe: +#!/usr/bin/env python3"},
		"behind a BOM": {files: running("./a", "a", "\uFEFF#!/usr/bin/env node\n"), want: finds("error ./a"), fix: "safe: +#!/usr/bin/env node"},
		"plain sh":     {files: running("./a.sh", "a.sh", "exit 2\n"), want: finds("hint ./a.sh"), fix: "suggested: +#!/bin/sh"},
		"a binary":     {files: running("./a", "a", "\x7fELF\x00")},
		"interpreted":  {files: running("python3 a.py", "a.py", "import sys\n")},
	},
	"missing-program": {
		"in a pipe":        {files: running("cat | jq ."), want: finds("error jq")},
		"by its path":      {files: running("/no/such/bin/tool"), want: finds("error /no/such/bin/tool")},
		"without ./":       {files: running("a.sh", "a.sh", guard), want: finds("error a.sh"), fix: `suggested: "./a.sh"`},
		"python":           {files: running("python -V"), want: finds("error python"), fix: `suggested: "python3 -V"`},
		"an interpreter":   {files: running("./a.rb", "a.rb", "#!/usr/bin/env ruby\n"), want: finds("error ./a.rb")},
		"inside a script":  {files: running("./a.sh", "a.sh", "#!/bin/sh\nf() { :; }\nf\nx=$(jq .)\n"), want: finds("warning jq")},
		"optional":         {files: running("command -v jq >/dev/null && jq ."), want: finds("hint jq")},
		"on its own PATH":  {files: running(`PATH="bin:$PATH" ./a.rb; . ./env; jq`, "a.rb", "#!/usr/bin/env ruby\n", "env", "")},
		"built in":         {files: running("cd /; export A=1; printf x; read -r a; exit 0")},
		"a path with gaps": {files: running("my hooks/a.sh", "my hooks/a.sh", guard)},
	},
}
