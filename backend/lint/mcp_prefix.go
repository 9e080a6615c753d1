package lint

import (
	"strings"

	"hookbench/backend/hook"
)

var mcpPrefix = Rule{
	Name: "mcp-prefix", Stage: TheMatcher, Severity: Warning,
	Title: "The matcher can match no MCP tool",
	Explain: "An MCP tool is named mcp__<server>__<tool>, with two underscores each time. A matcher is no permission glob: " +
		"an anchored server name, a * for the server, or another separator matches none of them.",
	Remedy: "Match a whole server with ^mcp__github__.*, and one tool on any server with ^mcp__.*__create_issue$.",
	check: func(p *pass) {
		mended := perMatcher(mendMCP)
		for g := range p.toolGroups() {
			if pattern := mended(g.Matcher); pattern != g.Matcher.String() {
				p.report(Warning, g.at(), "part of the matcher can match no MCP tool, whose names are mcp__<server>__<tool>; did you mean %s?", pattern).
					on(g.hooks...).suggest(setMatcher(g, pattern))
			}
		}
	},
}

func mendMCP(m *hook.Matcher) string {
	pattern := m.String()
	for _, word := range m.Words() {
		name, isMCP := strings.CutPrefix(word, hook.MCPPrefix)
		server := strings.TrimSuffix(name, "__")
		_, after, _ := strings.Cut(pattern, word)
		continues := hasAnyPrefix(after, ".", "[", "(", `\`)
		switch {
		case isMCP && server == "" && strings.HasPrefix(after, "*_"):
			pattern = strings.Replace(pattern, word+"*", word+".*", 1)
		case isMCP && server != "" && !strings.Contains(server, "__") && !continues && !m.Matches(hook.MCPPrefix+server+"__tool"):
			pattern = strings.Replace(pattern, word+after[:len(after)-len(strings.TrimPrefix(after, "*"))], hook.MCPPrefix+server+"__.*", 1)
		case !isMCP && len(word) > len("mcp_") && hasAnyPrefix(word, "mcp_", "mcp-") && len(hook.NewMatcher(word).Tools()) == 0:
			server, tool, _ := strings.Cut(word[len("mcp_"):], "_")
			pattern = strings.Replace(pattern, word, hook.MCPPrefix+server+"__"+strings.TrimPrefix(tool, "_"), 1)
		case word == "mcp" && hasAnyPrefix(after, ":", "/"):
			pattern = strings.Replace(pattern, word+after[:1], hook.MCPPrefix, 1)
		}
	}
	return pattern
}
