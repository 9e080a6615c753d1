package hook_test

import (
	"slices"
	"strings"
	"testing"

	"hookbench/backend/hook"
)

func TestMatcherIsDeadOnlyWhenThatIsCertain(t *testing.T) {
	for _, tc := range []struct{ event, pattern, why string }{
		{hook.PreToolUse, "exec", ""},
		{hook.PreToolUse, "*", ""},
		{hook.PreToolUse, "^(Bash|exec)$", ""},
		{hook.PreToolUse, "(?i)EXEC", ""},
		{hook.PreToolUse, "some_new_tool", ""},
		{hook.PreToolUse, "Bash|mcp__jira__.*", ""},
		{hook.PreToolUse, "Bash", "Devin's name for Bash is exec"},
		{hook.PreToolUse, "Exec", "Devin's name for Exec is exec"},
		{hook.PreToolUse, "Notebook.*", "Devin's name for NotebookEdit is notebook_edit"},
		{hook.PreToolUse, "Bash(git commit*)", "Devin's name for Bash is exec"},
		{hook.PreToolUse, "(exec", "missing closing )"},
		{hook.PreToolUse, "^(?!read)", "not a regular expression"},
		{hook.PreToolUse, "**/*.{js,ts}", "not a regular expression"},
		{hook.SessionStart, ".*", ""},
		{hook.SessionStart, "startup", "has no tool"},
		{hook.PreCompact, "manual", ""},
		{hook.PreCompact, "exec", "manual or auto"},
	} {
		event, _ := hook.Lookup(tc.event)
		if got := hook.NewMatcher(tc.pattern).Dead(event); !strings.Contains(got, tc.why) || (got == "") != (tc.why == "") {
			t.Errorf("%q on %s: %q, want %q", tc.pattern, tc.event, got, tc.why)
		}
	}
}

func TestMatcherDoubtsWhereGoAndRustDiffer(t *testing.T) {
	for doubted, patterns := range map[bool][]string{
		true: {
			`\Qa\E`, `\141`, `a{`, `{a}`, `a{,2}`, `[\w-.]`, `[[]`, `\p{^Greek}`, `(?<n>a)(?<n>b)`, `(?x)a`, `\u0061`,
			`\p{sc=Greek}`, `a**`, `a++`, `a{1001}`, `\<exec\>`, `\b{start}`, `a{1, 2}`, `[a-z&&[^b]]`, `[a~~b]`,
		},
		false: {`^exec$`, `\w+`, `[\w-]+`, `a{2}`, `a{1,3}`, `a{12,}`, `\{a\}`, `[[:alpha:]]`, `\p{Greek}`, `(?i)(?<n>a)`, `(?=a)`},
	} {
		for _, pattern := range patterns {
			if m := hook.NewMatcher(pattern); (m.Doubt != "") != doubted {
				t.Errorf("%s: doubt %q, bad %q", pattern, m.Doubt, m.Bad)
			}
		}
	}
}

func TestWidenServesDevinAndLeavesClaudeAsItWas(t *testing.T) {
	for pattern, want := range map[string]string{
		"Bash":                 "^(Bash|exec)$",
		"Edit|MultiEdit|Write": "^(Edit|MultiEdit|Write|edit|write)$",
		"Edit, Write":          "^(Edit|Write|edit|write)$",
		"^Bash$":               "^(Bash|exec)$",
		"Bash|mcp__jira":       "Bash|mcp__jira|exec",
		"Read|mcp__.*":         "Read|mcp__.*|^(read|notebook_read|mcp_read_resource)$",
		"^(Bash|exec)$":        "",
		"Bash(git commit*)":    "",
		"LS":                   "",
		"":                     "",
	} {
		before := hook.NewMatcher(pattern)
		got, changed := before.Widen()
		if changed != (want != "") || changed && got != want {
			t.Errorf("Widen(%q) = %q, %v, want %q", pattern, got, changed, want)
		}
		after := hook.NewMatcher(got)
		for _, tool := range hook.ClaudeTools() {
			if before.MatchesInClaude(tool) != after.MatchesInClaude(tool) {
				t.Errorf("%q and %q differ for Claude Code on %s", pattern, got, tool)
			}
		}
		if _, again := after.Widen(); again {
			t.Errorf("%q widens again", got)
		}
	}
}

func TestMatcherCrossesToTheOtherAgent(t *testing.T) {
	if got, _ := hook.NewMatcher("Bash|Edit|grep").ForDevin(); got != "^(grep|exec|edit)$" {
		t.Errorf("ForDevin = %s", got)
	}
	if got, _ := hook.NewMatcher("^(exec|apply_patch)$").WidenForClaude(); got != "^(exec|apply_patch|Bash)$" {
		t.Errorf("WidenForClaude = %s", got)
	}
	if got := hook.NewMatcher("write$").Tools(); !slices.Equal(got, []string{"write", "todo_write"}) {
		t.Errorf("write$ catches %v", got)
	}
}
