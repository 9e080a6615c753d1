package lint_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"hookbench/backend/lint"
)

var update = flag.Bool("update", false, "write docs/rules.md from the rules")

const rulesPageStart = `<!-- Generated: make docs -->

# Rules

What ` + "`hookctl check`" + ` and the Problems view look for. Each rule is listed with the most serious
severity that it reports. [Diagnosis](diagnosis.md) explains severities, safe fixes and silencing.
`

func rulesPage() string {
	literal := strings.NewReplacer("*", `\*`, "_", `\_`, "<", `\<`, "[", `\[`, "|", `\|`, `\`, `\\`, "$", `\$`, "~", `\~`).Replace
	var page strings.Builder
	page.WriteString(rulesPageStart)
	for _, stage := range lint.Stages {
		fmt.Fprintf(&page, "\n## %s%s\n\n| rule | at most | finds |\n|---|---|---|\n", strings.ToUpper(string(stage[:1])), stage[1:])
		for _, r := range lint.RulesAt(stage) {
			fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s | %s |\n", r.Name, r.Severity, literal(r.Title))
		}
		for _, r := range lint.RulesAt(stage) {
			fmt.Fprintf(&page, "\n### %s\n\n%s\n\n%s\n", r.Name, literal(r.Explain), literal(r.Remedy))
		}
	}
	return page.String()
}

func TestRulesPageIsCurrent(t *testing.T) {
	const path = "../../docs/rules.md"
	if *update {
		if err := os.WriteFile(path, []byte(rulesPage()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || string(page) != rulesPage() {
		t.Errorf("docs/rules.md is out of date (%v): run make docs", err)
	}
}
