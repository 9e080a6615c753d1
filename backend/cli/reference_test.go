package cli

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var update = flag.Bool("update", false, "rewrite docs/commands.md")

const referenceHead = `# hookctl

Generated from the commands' own help, which also has examples: ` + "`hookctl COMMAND --help`" + `.
Command names, flags, JSON fields and exit statuses are stable: they are added to, never renamed.

- ` + "`--project DIR` (default: the current folder) and `--devin-version V`" + ` work on every command.
- The exit status is **0** done, **1** findings (an error in a check, a failed test), or **2** refused or failed,
  with the cause on stderr and nothing changed.
- ` + "`--json` prints JSON, in which lists are never `null` and paths are absolute. `--dry-run`" + ` prints the diff
  and writes nothing.
- A hook's id stays the same while its file, event, matcher and handler do, so a stale id fails instead of hitting
  a neighbour. A file is one of the hook files: absolute, from ` + "`~`" + `, or relative to the project.
- ` + "`hookctl completion bash|zsh|fish|powershell`" + ` prints a completion script.
`

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	root := rootCommand(&env{})
	var page strings.Builder
	page.WriteString(referenceHead)
	for _, group := range append(root.Groups(), &cobra.Group{Title: "Other:"}) {
		fmt.Fprintf(&page, "\n## %s\n\n| command | does | flags |\n|---|---|---|\n", strings.TrimSuffix(group.Title, ":"))
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				describe(&page, "", cmd)
			}
		}
	}

	const path = "../../docs/commands.md"
	if *update {
		if err := os.WriteFile(path, []byte(page.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if have, _ := os.ReadFile(path); string(have) != page.String() {
		t.Error("docs/commands.md is out of date: run make docs")
	}
}

func describe(page *strings.Builder, parents string, cmd *cobra.Command) {
	if cmd.Runnable() {
		var flags []string
		cmd.NonInheritedFlags().VisitAll(func(f *pflag.Flag) { flags = append(flags, "`--"+f.Name+"`") })
		use := strings.ReplaceAll(parents+cmd.Use, "|", `\|`)
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", use, cmd.Short, strings.Join(flags, " "))
	}
	for _, sub := range cmd.Commands() {
		describe(page, parents+cmd.Name()+" ", sub)
	}
}
