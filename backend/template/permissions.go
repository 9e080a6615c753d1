package template

import "hookbench/backend/hook"

func permissions() []Template {
	return []Template{
		{
			Name: "approve-read-only", Title: "Approve read-only commands", Use: Permissions,
			Summary: "Says yes to plain ls, cat, grep, git status, git diff and the like, inside the project.",
			Limits: "Chains, pipes, substitutions and wildcards are left to you. It trusts the programs on the PATH and the Git config, " +
				"and cannot see what a symbolic link or a search of a whole folder reaches.",
			Needs: []string{"sh", "awk"}, Events: []string{hook.PermissionRequest}, tools: []string{"exec"}, timeout: 10,
		},
		{
			Name: "deny-mcp-server", Title: "Deny an MCP server", Use: Permissions, Guard: true,
			Summary: "Blocks every tool of one MCP server.",
			Limits:  "It goes by the tool's name, mcp__SERVER__TOOL. The agent can still reach the same service with a shell command.",
			Needs:   []string{"sh"}, Events: []string{hook.PreToolUse}, matcher: "^" + hook.MCPPrefix + "{{server}}__.*$", timeout: 10,
			Params: []Param{{Name: "server", Label: "Server", Kind: Name, Default: "github", Help: "Its name in your MCP settings."}},
		},
		guard(Template{
			Name: "require-confirmation", Title: "Require your confirmation", Use: Permissions,
			Summary: "Keeps commands such as npm publish or terraform apply for you to confirm.",
			Limits: "A hook cannot make Devin ask. So it blocks the command, and tells the agent to show it to you to run yourself; " +
				"Claude Code asks as usual. " + readsText,
			Params: []Param{{
				Name: "commands", Label: "Commands", Kind: Commands, Default: "npm publish, terraform apply, terraform destroy, kubectl delete",
				Help: "A program and its subcommands; separate them with commas.",
			}},
		}, "exec"),
	}
}
