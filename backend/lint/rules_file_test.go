package lint_test

var (
	stop   = entry("Stop", "", "true")
	toolIn = entry("PreToolUse", "exec", "true")
)

func handlers(text string) files { return files{devinFile: `{"Stop": [{"hooks": ` + text + `}]}`} }

var fileSamples = map[string]map[string]sample{
	"invalid-json": {
		"a missing comma": {files: files{devinFile: `{"Stop": [] "a": 1}`}, want: finds(`error "`)},
		"an empty file":   {files: files{devinFile: ""}},
		"a file that Devin does not open": {
			files: files{claudeFile: "{", ".devin/config.json": `{"read_config_from": {"claude": false}}`},
		},
	},
	"comment-not-allowed": {
		"a comment":        {files: files{claudeFile: "// why\n{}"}, want: finds("warning // why"), fix: "suggested: -// why"},
		"a trailing comma": {files: files{devinFile: `{"Stop": [],}`}, want: finds("warning ,"), fix: `safe: +{"Stop": []}`},
		"in config.json":   {files: files{".devin/config.json": "// why\n{}"}},
		"slashes in text":  {files: running("curl https://example.com")},
	},
	"wrapped-hooks": {
		"wrapped": {files: files{devinFile: wrapped(stop)}, want: finds(`error "hooks"`), fix: `safe: +{"Stop"`},
		"and running from elsewhere": {
			files: files{devinFile: wrapped(stop), claudeFile: wrapped(stop)}, want: finds(`error "hooks"`), fix: `suggested: +{"Stop"`,
		},
		"in config.json": {files: files{".devin/config.json": wrapped(stop)}},
	},
	"missing-wrapper": {
		"in config.json": {files: files{".devin/config.json": bare(stop)}, want: finds(`error "Stop"`), fix: `safe: "hooks"`},
		"other settings": {files: files{".devin/config.json": `{"permissions": {}}`}},
	},
	"unknown-event": {
		"another spelling":     {files: inDevin("pre_tool_use", "exec", "true"), want: finds(`error "pre_tool_use"`), fix: `safe: +{"PreToolUse"`},
		"a typo":               {files: inDevin("PreToolUes", "exec", "true"), want: finds(`error "PreToolUes"`), fix: `suggested: +{"PreToolUse"`},
		"beside the right one": {files: files{devinFile: bare(stop, entry("stop", "", "false"))}, want: finds(`error "stop"`), fix: `safe: "false"`},
		"Claude's, in Devin's": {files: inDevin("Notification", "", "true"), want: finds(`error "Notification"`)},
		"Claude's, in its own": {files: inClaude("SubagentStart", "", "true"), want: finds(`hint "SubagentStart"`)},
		"costing a guard": {
			files: files{claudeFile: wrapped(toolIn, entry("Setup", "", "true"))}, version: "3000.11.3", want: finds(`warning "Setup"`),
		},
		"too new":  {files: inDevin("PreCompact", "", "true"), version: "3000.11.3", want: finds(`error "PreCompact"`)},
		"a remark": {files: files{devinFile: bare(`"$schema": "x"`, stop)}, want: finds(`hint "$schema"`), fix: `suggested: -{"$schema"`},
		"known":    {files: inDevin("PostCompaction", "", "true")},
	},
	"bad-shape": {
		"a quoted timeout": {files: inDevin("Stop", "", "true", `"timeout": "30"`), want: finds(`error "30"`), fix: `safe: "timeout": 30`},
		"a timeout's unit": {files: inDevin("Stop", "", "true", `"timeout": "30s"`), want: finds(`error "30s"`)},
		"a quoted boolean": {files: inDevin("Stop", "", "true", `"fail_closed": "true"`), want: finds(`error "true"`), fix: `safe: "fail_closed": true`},
		"no type":          {files: handlers(`[{"command": "true"}]`), want: finds("error {"), fix: `safe: "type": "command"`},
		"a type's case":    {files: handlers(`[{"type": "Command", "command": "true"}]`), want: finds(`error "Command"`), fix: `safe: "type": "command"`},
		"a bare string":    {files: handlers(`["true"]`), want: finds(`error "true"`), fix: `safe: "command": "true"`},
		"no list of hooks": {files: handlers(`{"type": "command", "command": "true"}`), want: finds("error {"), fix: `safe: "hooks": [{`},
		"no list of groups": {
			files: files{devinFile: `{"Stop": {"hooks": [{"type": "command", "command": "true"}]}}`}, want: finds("error {"), fix: `safe: "Stop": [{`,
		},
		"a flat entry": {
			files: files{devinFile: `{"PreToolUse": [{"matcher": "exec", "command": "true"}]}`}, want: finds("error {"), fix: `safe: "matcher": "exec", "hooks": [{"type"`,
		},
		"a flat entry with strange keys": {
			files: files{devinFile: `{"PreToolUse": [{"tools": ["exec"], "command": "true"}]}`}, want: finds("error {"), fix: `suggested: "hooks"`,
		},
		"a list for a file": {files: files{devinFile: `[]`}, want: finds("error [")},
		"http in Devin's":   {files: handlers(`[{"type": "http", "url": "x"}]`), want: finds(`error "http"`)},
		"http in Claude's":  {files: files{claudeFile: wrapped(`"Stop": [{"hooks": [{"type": "http"}]}]`)}, want: finds(`hint "http"`)},
		"an http guard":     {files: files{claudeFile: wrapped(`"PreToolUse": [{"hooks": [{"type": "http"}]}]`)}, want: finds(`warning "http"`)},
		"an empty command":  {files: inDevin("Stop", "", " "), want: finds(`warning " "`)},
		"a prompt":          {files: handlers(`[{"type": "prompt", "prompt": "Done?"}]`)},
	},
	"duplicate-key": {
		"an event":        {files: files{devinFile: bare(stop, entry("Stop", "", "false"))}, want: finds(`error "Stop"`), fix: `safe: "true"`},
		"an exact copy":   {files: files{devinFile: bare(stop, stop)}, want: finds(`error "Stop"`), fix: `suggested: -{"Stop"`},
		"a handler's key": {files: inDevin("Stop", "", "true", `"timeout": 1`, `"timeout": 2`), want: finds(`warning "timeout"`), fix: `suggested: "true", "timeout": 2`},
		"the wrapper": {
			files: files{claudeFile: `{"hooks": {` + toolIn + `}, "hooks": {` + stop + `}}`}, want: finds(`error "hooks"`), fix: `safe: +{"hooks": {"PreToolUse"`,
		},
		"two events": {files: files{devinFile: bare(stop, toolIn)}},
	},
	"misspelt-key": {
		"camel case":      {files: inDevin("Stop", "", "true", `"failClosed": true`), want: finds(`warning "failClosed"`), fix: `safe: "fail_closed"`},
		"a typo":          {files: files{devinFile: `{"PreToolUse": [{"matchers": "exec", "hooks": []}]}`}, want: finds(`warning "matchers"`), fix: `suggested: "matcher"`},
		"the wrapper":     {files: files{".devin/config.json": `{"hook": {` + stop + `}}`}, want: finds(`warning "hook"`), fix: `suggested: +{"hooks"`},
		"the wrong level": {files: inDevin("PreToolUse", "", "true", `"matcher": "exec"`), want: finds(`warning "matcher"`)},
		"remarks":         {files: inClaude("Stop", "", "true", `"comment": "x"`, `"statusMessage": "x"`, `"name": "x"`)},
	},
	"ignored-key": {
		"disableAllHooks": {files: files{claudeFile: `{"disableAllHooks": true}`}, want: finds(`hint "disableAllHooks"`)},
		"enabled":         {files: inDevin("Stop", "", "true", `"enabled": false`), want: finds(`warning "enabled"`), fix: "suggested: # off"},
		"too old":         {files: inDevin("Stop", "", "true", `"fail_closed": true`), version: "3000.11.3", want: finds(`warning "fail_closed"`)},
		"new enough":      {files: inDevin("Stop", "", "true", `"fail_closed": true`, `"enabled": true`)},
	},
	"misplaced-file": {
		"in the user's folder": {files: files{"~/.config/devin/hooks.v1.json": bare(stop)}, want: finds(`error "Stop"`), fix: "suggested: +++ ~/.config/devin/config.json"},
		"under Claude's name":  {files: files{".devin/settings.json": `{"a": 1, "hooks": {` + stop + `}}`}, want: finds(`warning "Stop"`)},
		"no hooks in it":       {files: files{".devin/settings.json": `{"a": 1}`, ".devin/hooks.example.json": bare(stop)}},
		"read, if unlisted":    {files: files{".devin/hooks.json": bare(stop)}},
	},
	"hidden-by-claude-switch": {
		"a guard":   {files: with(inClaude("PreToolUse", "Bash", "true"), ".devin/config.json", claudeOff), want: finds(`warning "PreToolUse"`)},
		"a chime":   {files: with(inClaude("Stop", "", "true"), ".devin/config.json", claudeOff), want: finds(`hint "Stop"`)},
		"served":    {files: with(inClaude("PreToolUse", "Bash", "true"), ".devin/config.json", claudeOff, devinFile, bare(toolIn))},
		"switch on": {files: inClaude("PreToolUse", "Bash", "true")},
	},
}

const claudeOff = `{"read_config_from": {"claude": false}}`
