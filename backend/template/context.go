package template

import "hookbench/backend/hook"

// editedFiles narrows a hook that acts on each changed file.
func editedFiles() Param {
	return Param{
		Name: "files", Label: "Files", Kind: Patterns, Default: "*.js *.jsx *.ts *.tsx",
		Help: "Patterns separated by spaces; * alone is every file.",
	}
}

func contexts() []Template {
	return []Template{
		{
			Name: "git-state", Title: "Git state at the start", Use: Context,
			Summary: "Tells the agent the branch, the changed files and the latest commits when a session starts.",
			Limits:  "It lists at most 40 changed files, and says nothing outside a repository.",
			Needs:   []string{"sh", "awk", "git"}, Events: []string{hook.SessionStart}, timeout: 10,
			Params: []Param{{Name: "commits", Label: "Recent commits", Kind: Count, Default: "5", Help: "How many to show."}},
		},
		{
			Name: "project-rules", Title: "Project rules with each message", Use: Context,
			Summary: "Puts your rules beside every prompt, where a long session cannot lose them.",
			Limits:  "The rules cost tokens with every message, and are cut at 16 KiB. They advise; only a guard enforces.",
			Needs:   []string{"sh", "awk"}, Events: []string{hook.UserPromptSubmit}, timeout: 10,
			Params: []Param{
				{
					Name: "rules", Label: "Rules", Kind: Text, Help: "A few sentences work best.",
					Default: "Keep changes small, follow the style of the code around them, and run the tests before you finish.",
				},
				{Name: "file", Label: "File with more rules", Kind: Line, Optional: true, Help: "A path from the project root, read anew each time."},
			},
		},
		{
			Name: "rules-after-compaction", Title: "Rules again after compaction", Use: Context,
			Summary: "Repeats a rules file once after the conversation has been compacted.",
			Limits: "Devin is not known to take context from PostCompaction, so the rules come with the next tool result or message. " +
				"A file that does not exist adds nothing.",
			DevinOnly: "Claude Code has no PostCompaction event, and reads CLAUDE.md again by itself",
			Needs:     []string{"sh", "awk"}, Events: []string{hook.PostCompaction, hook.PostToolUse, hook.UserPromptSubmit}, timeout: 10,
			Params: []Param{{Name: "file", Label: "Rules file", Kind: Line, Default: "AGENTS.md", Help: "A path from the project root."}},
		},
		{
			Name: "lint-after-edit", Title: "Lint findings after an edit", Use: Context,
			Summary: "Runs your linter on each file that the agent changed, and tells the agent what it found.",
			Limits:  fileToolsOnly + " Findings count only when the linter exits with a failure.",
			Needs:   []string{"sh", "awk", "your linter"}, Events: []string{hook.PostToolUse}, tools: fileChangers(), timeout: 60,
			Params: []Param{
				{Name: "command", Label: "Linter", Kind: Line, Default: "npx --no-install eslint", Help: "The file is added as its last argument."},
				editedFiles(),
			},
		},
	}
}
