package template

import "hookbench/backend/hook"

func sideEffects() []Template {
	return []Template{
		{
			Name: "format-after-edit", Title: "Format after an edit", Use: SideEffects,
			Summary: "Runs your formatter on each file of the project that the agent changed.",
			Limits:  fileToolsOnly,
			Needs:   []string{"sh", "awk", "your formatter"}, Events: []string{hook.PostToolUse}, tools: fileChangers(), timeout: 60,
			Params: []Param{
				{
					Name: "command", Label: "Formatter", Kind: Line, Default: "npx --no-install prettier --write",
					Help: "The file is added as its last argument.",
				},
				editedFiles(),
			},
		},
		{
			Name: "notify-when-done", Title: "Notify when done", Use: SideEffects,
			Summary: "Shows a desktop notification when the agent ends its turn.",
			Limits:  "Devin also sends Stop when a subagent finishes. Without a Linux or macOS desktop, it does nothing.",
			Needs:   []string{"sh", "notify-send or osascript"}, Events: []string{hook.Stop}, timeout: 10,
			Params: []Param{{
				Name: "message", Label: "Message", Kind: Line, Default: "The agent has finished.", Help: "The title is the project's name.",
			}},
		},
		{
			Name: "audit-log", Title: "Keep an audit log", Use: SideEffects,
			Summary: "Appends a line of JSON for each tool call: when, in which project, which tool, on what.",
			Limits:  "A blocked call is not logged. Secrets in commands are hidden by their shape, which can miss one. The log is never trimmed.",
			Needs:   []string{"sh", "awk"}, Events: []string{hook.PostToolUse}, timeout: 10,
			Params: []Param{{
				Name: "file", Label: "Log file", Kind: Line, Optional: true,
				Help: "When empty, ~/.local/state/devin-hooks/audit.jsonl, which no commit picks up.",
			}},
		},
		{
			Name: "tests-before-stop", Title: "Tests before the agent stops", Use: SideEffects,
			Summary: "Runs your tests when the agent wants to stop, and sends it back with the failures.",
			Limits:  "It sends the agent back once a turn, so that it cannot loop; the second attempt is not tested. Tests get five minutes.",
			Needs:   []string{"sh", "awk", "your test command"}, Events: []string{hook.Stop}, timeout: 300,
			Params: []Param{{Name: "command", Label: "Test command", Kind: Line, Default: "npm test", Help: "It runs in the project root."}},
		},
	}
}
