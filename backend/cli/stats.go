package cli

import (
	"cmp"
	"strconv"

	"github.com/spf13/cobra"

	"hookbench/backend/phrase"
	"hookbench/backend/workspace"
)

func statsCommand(e *env) *cobra.Command {
	var query recordFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show each traced hook's runs, failures, blocks and latency, slowest first",
		Example: `  hookctl stats
  hookctl stats --agent devin --tool exec
  hookctl stats --json | jq -r '.hooks[0].id'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return e.withHistory(func(w *workspace.Workspace) error {
				st, err := w.Statistics(cmd.Context(), query.query(), 0)
				if err != nil {
					return err
				}
				if asJSON {
					err = e.out.json(st)
				} else {
					printStatistics(e.out, st)
				}
				return cmp.Or(err, e.warnOfLosses(cmd.Context(), w))
			})
		},
	}
	jsonFlag(cmd, &asJSON)
	query.declare(cmd, e)
	return cmd
}

func printStatistics(p *printer, st workspace.Statistics) {
	if len(st.Hooks) == 0 {
		p.linef(plain, "%s and no traced run. To time every hook: hookctl trace on --all", phrase.Count(st.Events, "event"))
		return
	}
	tally := func(n int, s style) cell {
		if n == 0 {
			s = dim
		}
		return cell{s, strconv.Itoa(n)}
	}
	rows := [][]cell{{{bold, "hook"}, {bold, "runs"}, {bold, "blocks"}, {bold, "failures"}, {bold, "median"}, {bold, "p95"}, {bold, "event"}, {bold, "command"}}}
	for _, h := range st.Hooks {
		rows = append(rows, []cell{
			{cyan, cmp.Or(h.ID, "(gone)")},
			tally(h.Runs, plain),
			tally(h.Blocks, red),
			tally(h.Failures, yellow),
			{plain, milliseconds(h.MedianMS)},
			{plain, milliseconds(h.P95MS)},
			{plain, oneLine(h.Event, 30)},
			{plain, oneLine(h.Command, 80)},
		})
	}
	p.table("", rows)
	p.line()
	p.linef(plain, "%s and %s.", phrase.Count(st.Events, "event"), phrase.Count(st.Runs, "traced run"))
	if calls := st.ToolCalls; calls.Count > 0 {
		p.linef(plain, "Traced hooks add %s to a tool call (median of %d), and %s at the 95th percentile.",
			milliseconds(calls.MedianMS), calls.Count, milliseconds(calls.P95MS))
	}
}
