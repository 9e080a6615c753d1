package hook

// A Tool is something that the agent can call.
type Tool struct {
	Name         string
	Does         string
	Claude       []string // Claude Code's names for it, the current one first
	ChangesFiles bool

	Shape  Evidence // for the keys of input
	input  string   // a sample tool_input, where $ROOT is the project
	output string   // a sample of what the tool answers
}

// MCPPrefix starts the name of every MCP tool: mcp__<server>__<tool>.
const MCPPrefix = "mcp__"

// SampleMCPTool stands for all MCP tools in Tools.
const SampleMCPTool = MCPPrefix + "github__create_issue"

// Tools lists Devin's known tools. The real set varies with mode, model and
// integrations, so a name that is missing here may still exist.
var Tools = []Tool{
	{
		Name: "exec", Does: "runs a shell command", Claude: []string{"Bash"}, Shape: Observed,
		input:  `{"command":"npm test"}`,
		output: "Output from command in shell 4c1e9a:\n12 tests passed\n\n\nExit code: 0",
	},
	{
		Name: "read", Does: "reads a file", Claude: []string{"Read"}, Shape: Observed,
		input:  `{"file_path":"$ROOT/README.md"}`,
		output: "<file-view path=\"$ROOT/README.md\" start_line=\"1\" end_line=\"1\" total_lines=\"1\">\n  1|# Project\n</file-view>",
	},
	{
		Name: "write", Does: "creates or replaces a file", Claude: []string{"Write"}, ChangesFiles: true, Shape: Observed,
		input:  `{"file_path":"$ROOT/docs/notes.md","content":"# Notes\n"}`,
		output: "File created successfully at: $ROOT/docs/notes.md",
	},
	{
		Name: "edit", Does: "replaces text in a file", Claude: []string{"Edit", "MultiEdit"}, ChangesFiles: true, Shape: Observed,
		input:  `{"file_path":"$ROOT/src/greet.js","old_string":"Hello","new_string":"Welcome"}`,
		output: "The file $ROOT/src/greet.js has been updated.",
	},
	{
		Name: "apply_patch", Does: "changes files with a patch", ChangesFiles: true, Shape: Assumed,
		input: `{"patch":"*** Begin Patch\n*** Update File: src/greet.js\n@@\n-Hello\n+Welcome\n*** End Patch\n"}`,
	},
	{
		Name: "notebook_edit", Does: "changes a notebook", Claude: []string{"NotebookEdit"}, ChangesFiles: true, Shape: Assumed,
		input: `{"notebook_path":"$ROOT/analysis.ipynb","new_source":"print(1)"}`,
	},
	{
		Name: "notebook_read", Does: "reads a notebook", Claude: []string{"NotebookRead"}, Shape: Observed,
		input: `{"notebook_path":"$ROOT/analysis.ipynb"}`,
	},
	{
		Name: "grep", Does: "searches in files", Claude: []string{"Grep"}, Shape: Observed,
		input: `{"pattern":"TODO","path":"$ROOT","glob_pattern":"*.js"}`,
	},
	{
		Name: "glob", Does: "finds files by name", Claude: []string{"Glob"}, Shape: Observed,
		input: `{"pattern":"**/*.test.js","path":"$ROOT"}`,
	},
	{
		Name: "webfetch", Does: "fetches a web page", Claude: []string{"WebFetch"}, Shape: Assumed,
		input: `{"url":"https://example.com/docs"}`,
	},
	{
		Name: "web_search", Does: "searches the web", Claude: []string{"WebSearch"}, Shape: Assumed,
		input: `{"query":"release notes"}`,
	},
	{Name: "code_search", Does: "searches the code by meaning", Shape: Assumed, input: `{"query":"where users are greeted"}`},
	{
		Name: "todo_write", Does: "updates the to-do list", Claude: []string{"TodoWrite"}, Shape: Observed,
		input: `{"todos":[{"content":"Run the tests","status":"in_progress"}]}`,
	},
	{
		Name: "run_subagent", Does: "starts a subagent", Claude: []string{"Agent", "Task"}, Shape: Observed,
		input: `{"title":"Find callers","task":"List every file that calls greet().","profile":"subagent_explore"}`,
	},
	{Name: "read_subagent", Does: "reads a subagent's report", Shape: Observed, input: `{"agent_id":"a1b2c3","block":true}`},
	{
		Name: "ask_user_question", Does: "asks the user", Claude: []string{"AskUserQuestion"}, Shape: Observed,
		input: `{"questions":[{"question":"Which tone?","header":"Tone","options":[{"label":"Formal"},{"label":"Casual"}]}]}`,
	},
	{Name: "skill", Does: "invokes a skill", Claude: []string{"Skill"}, Shape: Observed, input: `{"skill":"release"}`},
	{
		Name: "get_output", Does: "reads a running command's output", Claude: []string{"BashOutput"}, Shape: Observed,
		input: `{"shell_id":"4c1e9a"}`,
	},
	{Name: "write_to_process", Does: "types into a running command", Shape: Assumed, input: `{"shell_id":"4c1e9a","text":"y\n"}`},
	{
		Name: "kill_shell", Does: "ends a running command", Claude: []string{"KillShell", "KillBash"}, Shape: Assumed,
		input: `{"shell_id":"4c1e9a"}`,
	},
	{Name: "write_plan", Does: "writes a plan", Shape: Assumed, input: `{}`},
	{Name: "exit_plan_mode", Does: "leaves plan mode", Claude: []string{"ExitPlanMode"}, Shape: Assumed, input: `{}`},
	{Name: "request_scope", Does: "asks for wider access", Shape: Assumed, input: `{}`},
	{Name: "mcp_list_servers", Does: "lists MCP servers", Shape: Assumed, input: `{}`},
	{Name: "mcp_list_tools", Does: "lists an MCP server's tools", Shape: Assumed, input: `{}`},
	{Name: "mcp_call_tool", Does: "calls an MCP tool", Shape: Assumed, input: `{}`},
	{Name: "mcp_read_resource", Does: "reads an MCP resource", Claude: []string{"ReadMcpResourceTool"}, Shape: Assumed, input: `{}`},
	{
		Name: SampleMCPTool, Does: "any MCP tool, named mcp__<server>__<tool>", Shape: Documented,
		input:  `{"title":"Empty names are greeted","body":"An empty name should get a default."}`,
		output: "Created issue 42",
	},
}

// LookupTool returns Devin's tool of that name.
func LookupTool(name string) (Tool, bool) {
	for i := range Tools {
		if Tools[i].Name == name {
			return Tools[i], true
		}
	}
	return Tool{}, false
}
