package lint_test

func matching(matcher string) files { return inDevin("PreToolUse", matcher, "true") }

var matcherSamples = map[string]map[string]sample{
	"bad-matcher": {
		"a glob":                  {files: matching("*write"), want: finds(`error "*write"`), fix: `suggested: ".*write"`},
		"a file pattern":          {files: matching("*.ts"), want: finds(`error "*.ts"`)},
		"an open bracket":         {files: matching("(exec"), want: finds(`error "(exec"`)},
		"look-ahead, in Claude's": {files: inClaude("PreToolUse", "^(?!Read)", "true"), want: finds(`warning "^(?!Read)"`)},
		"engines differ":          {files: matching(`\Qexec\E`), want: finds(`hint "\\Qexec\\E"`)},
		"a bare star":             {files: matching("*")},
	},
	"star-matcher": {
		"a bare star": {files: matching("*"), want: finds(`warning "*"`), fix: `safe: "matcher": ""`},
		"dot star":    {files: matching(".*")},
	},
	"claude-tool-name": {
		"in Devin's file":   {files: matching("Edit|Write"), want: finds(`error "Edit|Write"`), fix: `safe: "^(edit|write)$"`},
		"the wrong case":    {files: matching("Exec"), want: finds(`error "Exec"`), fix: `safe: "^exec$"`},
		"in Claude's file":  {files: inClaude("PreToolUse", "Bash", "true"), want: finds(`warning "Bash"`), fix: `safe: "^(Bash|exec)$"`},
		"half of it":        {files: matching("Bash|edit"), want: finds(`warning "Bash|edit"`), fix: "safe: exec"},
		"a permission rule": {files: matching("Bash(git push)"), want: finds(`error "Bash(git push)"`)},
		"with if":           {files: inClaude("PreToolUse", "Bash", "true", `"if": "Bash(git *)"`), want: finds(`warning "Bash"`)},
		"with args":         {files: inClaude("PreToolUse", "Bash", "bash", `"args": ["a.sh"]`), want: finds(`warning "Bash"`)},
		"a hook that would crash and block": {
			files: inClaude("PreToolUse", "Bash", "python3 gone.py"), want: finds(`warning "Bash"`), fix: "suggested: exec",
		},
		"served under another spelling": {
			files: with(inClaude("PreToolUse", "Bash", `"$CLAUDE_PROJECT_DIR"/a.sh claude`), "a.sh", guard, devinFile, bare(entry("PreToolUse", "exec", "sh a.sh devin"))),
			want:  finds(`hint "Bash"`),
		},
		"served on one tool of two": {
			files: with(inClaude("PreToolUse", "Bash|Write", "exit 2"), devinFile, bare(entry("PreToolUse", "^write$", "exit 2"))),
			want:  finds(`warning "Bash|Write"`),
		},
		"perhaps served": {
			files: with(inClaude("PreToolUse", "Bash", "./a.sh"), "a.sh", guard, devinFile, bare(entry("PreToolUse", "exec", "./a.sh --devin"))),
			want:  finds(`warning "Bash"`), fix: "suggested: exec",
		},
		"a test in Python":     {files: running("python3 a.py", "a.py", `if e["tool_name"] != "Bash": pass`), want: finds("warning Bash")},
		"a test in a case":     {files: running("sh a.sh", "a.sh", "case $(jq -r .tool_name) in\n  Bash) exit 2;;\nesac"), want: finds("warning Bash")},
		"a test in a command":  {files: running(`[ "$(jq -r .tool_name)" = Bash ] && exit 2`), want: finds("warning Bash")},
		"a test for both":      {files: running("python3 a.py", "a.py", `if e["tool_name"] in ("Bash", "exec"): pass`)},
		"a word in a sentence": {files: running("python3 a.py", "a.py", "# \"Bash\"\nprint(e['tool_name'], 'Bash is fine')")},
		"both names":           {files: inClaude("PreToolUse", "^(Bash|exec)$", "true")},
		"an MCP tool":          {files: matching("mcp__files__Write")},
	},
	"matcher-without-tool": {
		"one source":         {files: inDevin("SessionStart", "startup", "true"), want: finds(`error "startup"`), fix: `suggested: "matcher": ""`},
		"every source":       {files: inDevin("SessionStart", "startup|resume", "true"), want: finds(`error "startup|resume"`), fix: `safe: "matcher": ""`},
		"in Claude's file":   {files: inClaude("SessionStart", "startup", "true"), want: finds(`warning "startup"`), fix: `suggested: "startup|^$"`},
		"a list with commas": {files: inClaude("SessionStart", "startup, resume", "true"), want: finds(`warning "startup, resume"`), fix: `safe: "startup|resume|^$"`},
		"after compaction":   {files: inClaude("SessionStart", "compact", "true"), want: finds(`warning "compact"`)},
		"ignored by Claude":  {files: inClaude("Stop", "Bash", "true"), want: finds(`warning "Bash"`), fix: `safe: "matcher": ""`},
		"everything":         {files: inDevin("Stop", ".*", "true")},
		"a trigger":          {files: inDevin("PreCompact", "auto", "true")},
	},
	"unanchored-matcher": {
		"write":        {files: matching("write|edit"), want: finds(`warning "write|edit"`), fix: `suggested: "^(write|edit|notebook_edit)$"`},
		"after a tool": {files: inDevin("PostToolUse", "write", "true"), want: finds(`hint "write"`), fix: `suggested: "^write$"`},
		"anchored":     {files: matching("^write$")},
		"nothing else": {files: matching("exec|edit")},
		"on purpose":   {files: matching(".*write.*")},
	},
	"mcp-prefix": {
		"an anchored server": {files: matching("^mcp__github$"), want: finds(`warning "^mcp__github$"`), fix: `suggested: "^mcp__github__.*$"`},
		"an anchored glob":   {files: matching("^mcp__github__*$"), want: finds(`warning "^mcp__github__*$"`), fix: `suggested: "^mcp__github__.*$"`},
		"any server":         {files: matching("mcp__*__delete"), want: finds(`warning "mcp__*__delete"`), fix: `suggested: "mcp__.*__delete"`},
		"one underscore":     {files: matching("mcp_github_.*"), want: finds(`warning "mcp_github_.*"`), fix: `suggested: "mcp__github__.*"`},
		"working forms":      {files: matching("mcp__a|^mcp__b__.*$|^mcp__c__d$|^mcp__(e|f)__g$|mcp__.*|mcp_call_tool|mcp_list")},
	},
	"unknown-tool": {
		"a typo":       {files: matching("exex|bash"), want: finds(`hint "exex|bash"`), fix: `suggested: "^exec$"`},
		"commas":       {files: matching("edit, write"), want: finds(`hint "edit, write"`), fix: `suggested: "^(edit|write)$"`},
		"a rule":       {files: matching("exec(git push)"), want: finds(`hint "exec(git push)"`)},
		"an MCP tool":  {files: matching("mcp__jira__.*")},
		"a known tool": {files: matching("exec")},
	},
	"partial-file-guard": {
		"two of four":  {files: inDevin("PreToolUse", "^(write|edit)$", "exit 2"), want: finds(`warning "^(write|edit)$"`), fix: "suggested: edit|apply_patch|notebook_edit)$"},
		"all four":     {files: inDevin("PreToolUse", "write|edit|apply_patch", "exit 2")},
		"never blocks": {files: inDevin("PreToolUse", "^write$", "cat >>log")},
		"a formatter":  {files: inDevin("PostToolUse", "^write$", "exit 2")},
	},
}
