package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"hookbench/backend/mask"
	"hookbench/backend/phrase"
	"hookbench/backend/source"
	"hookbench/backend/workspace"
)

func listCommand(e *env) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "Show every hook file and every declared hook, loaded or not",
		Example: `  hookctl list
  hookctl list --devin-version 3000.11.3
  hookctl list --json | jq '.hooks[] | select(.status != "active")'`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			if asJSON {
				return e.out.json(w.Overview())
			}
			printOverview(e.out, w.Overview(), w.Masker())
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func printOverview(p *printer, o workspace.Overview, masker *mask.Masker) {
	var missing [][]cell
	hooks := o.Hooks
	for _, f := range o.Sources {
		if f.State == source.Missing {
			missing = append(missing, []cell{{dim, f.Name}, {dim, string(f.Scope) + ", missing"}})
			continue
		}
		p.line(cell{bold, f.Name}, cell{dim, fmt.Sprintf("  %s, %s, %s", f.Scope, f.State, phrase.Count(f.Hooks, "hook"))})
		if f.Why != "" {
			p.linef(yellow, "  %s", f.Why)
		}
		p.table("  ", hookRows(f, hooks[:f.Hooks], masker))
		p.line()
		hooks = hooks[f.Hooks:]
	}
	if len(missing) > 0 {
		p.table("", missing)
		p.line()
	}

	claude := "Claude Code's files are read"
	if !o.ReadClaude {
		claude = "Claude Code's files are not read"
	}
	if len(o.ClaudeSwitch) > 0 {
		claude += fmt.Sprintf(" (%s:%d)", o.ClaudeSwitch[0].Name, o.ClaudeSwitch[0].Line)
	}
	p.linef(plain, "%s for Devin %s (%s). %s.", phrase.Count(len(o.Hooks), "hook"), o.DevinVersion, o.VersionOrigin, claude)
	if len(o.Hooks) == 0 {
		p.linef(plain, "Add one with hookctl add, or pick one from hookctl templates.")
	}
}

func hookRows(f workspace.SourceInfo, hooks []workspace.HookInfo, masker *mask.Masker) [][]cell {
	var rows [][]cell
	for _, h := range hooks {
		body := cmp.Or(h.Command, h.Type+": "+h.Prompt)
		status := string(h.Status)
		if h.Traced {
			status += ", traced"
		}
		rows = append(rows, []cell{
			{cyan, h.ID},
			{statusStyle(h.Status), status},
			{plain, oneLine(h.Event, 30)},
			{plain, oneLine(cmp.Or(h.Matcher, "(all)"), 32)},
			{plain, oneLine(masker.Text(body), 100)},
		})
		if h.Why != "" && h.Status != source.Off && f.Why == "" {
			rows = append(rows, []cell{{}, {dim, fmt.Sprintf("%s:%d:%d: %s", f.Name, h.Line, h.Column, h.Why)}})
		}
	}
	return rows
}

func statusStyle(status source.Status) style {
	switch status {
	case source.Active:
		return green
	case source.Off:
		return dim
	case source.Broken:
		return red
	default:
		return yellow
	}
}
