package hook

import "slices"

// ClaudeEvents are the events of Claude Code 2.1.
var ClaudeEvents = []string{
	SessionStart, UserPromptSubmit, PreToolUse, PermissionRequest, PostToolUse, PreCompact, PostCompact, Stop, SessionEnd,
	"ConfigChange", "CwdChanged", "DirectoryAdded", "Elicitation", "ElicitationResult", "FileChanged",
	"InstructionsLoaded", "MessageDisplay", "Notification", "PermissionDenied", "PostModelSwitch", "PostToolBatch",
	"PostToolUseFailure", "PreModelSwitch", "Setup", "StopFailure", "SubagentStart", "SubagentStop", "TaskCompleted",
	"TaskCreated", "TeammateIdle", "UserPromptExpansion", "WorktreeCreate", "WorktreeRemove",
}

// IsClaudeEvent reports whether Claude Code has an event of that name.
func IsClaudeEvent(name string) bool { return slices.Contains(ClaudeEvents, name) }

// Substitutes says how to reach, in Devin, what an event of Claude Code's reports.
var Substitutes = map[string]string{
	"PostToolUseFailure": "Devin reports a failed tool as PostToolUse, with tool_response.success false",
	"SubagentStop":       "Devin sends a plain Stop when a subagent finishes",
	"SubagentStart":      "PreToolUse with the matcher ^run_subagent$ fires at that point in Devin",
	"Notification":       "PermissionRequest and Stop fire when Devin waits for the user",
	"PostToolBatch":      "PostToolUse fires after each tool in Devin",
}

var (
	// ClaudeFields are in Claude Code's payloads and never in Devin's.
	ClaudeFields = []string{"cwd", "transcript_path", "permission_mode"}
	// ClaudeTypes are the handler types that only Claude Code runs.
	ClaudeTypes = []string{"http", "agent", "mcp_tool"}
	// ClaudeKeys are handler keys of Claude Code's that Devin is assumed to ignore.
	ClaudeKeys = []string{"args", "if", "async", "asyncRewake", "once", "shell", "statusMessage", "model"}
)

// claudeOnlyTools have no counterpart in Tools.
var claudeOnlyTools = []string{"LS", "PowerShell", "SlashCommand", "EnterPlanMode", "ToolSearch", "TaskCreate", "TaskUpdate", "LSP"}

// ClaudeTools returns the names of Claude Code's built-in tools.
func ClaudeTools() []string {
	var names []string
	for _, tool := range Tools {
		names = append(names, tool.Claude...)
	}
	return append(names, claudeOnlyTools...)
}

// DevinTool returns Devin's name for a tool of Claude Code's.
func DevinTool(claudeName string) (string, bool) {
	for _, tool := range Tools {
		if slices.Contains(tool.Claude, claudeName) {
			return tool.Name, true
		}
	}
	return "", false
}
