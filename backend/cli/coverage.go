package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"hookbench/backend/phrase"
	"hookbench/backend/suite"
)

func coverageCommand(e *env) *cobra.Command {
	var (
		flags      jobFlags
		failOnGaps bool
	)
	cmd := &cobra.Command{
		Use:   "coverage",
		Short: "Run the saved tests, and show the hooks that none reaches and the guards that none sees block",
		Example: `  hookctl coverage
  hookctl coverage --trust --fail-on-gaps`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			w, err := e.open()
			if err != nil {
				return err
			}
			job, err := w.Tests()
			if err != nil {
				return err
			}
			return runJob(cmd.Context(), e, w, job, flags, jobView[suite.Result, suite.Summary]{
				list:    "failed_tests",
				shows:   func(r suite.Result) bool { return !r.Passed },
				row:     func(suite.Result) {},
				summary: func(s suite.Summary) { printCoverage(e.out, s) },
				ok: func(s suite.Summary) bool {
					return !failOnGaps || !slices.ContainsFunc(s.Coverage, func(c suite.Coverage) bool { return c.Gap != suite.NoGap })
				},
			})
		},
	}
	flags.declare(cmd)
	cmd.Flags().BoolVar(&failOnGaps, "fail-on-gaps", false, "exit 1 when a hook is unreached or a guard never blocks")
	return cmd
}

func printCoverage(p *printer, s suite.Summary) {
	words := map[suite.Gap]cell{
		suite.NoGap:        {green, "covered"},
		suite.Unreached:    {yellow, "no test reaches it"},
		suite.NeverBlocked: {yellow, "never seen to block"},
	}
	var rows [][]cell
	covered := 0
	for _, c := range s.Coverage {
		rows = append(rows, []cell{
			{cyan, c.ID}, words[c.Gap], {dim, fmt.Sprintf("%s, %s", phrase.Count(c.Tests, "test"), phrase.Count(c.Blocks, "block"))},
			{plain, c.Event}, {plain, oneLine(c.Command, 70)},
		})
		if c.Why != "" {
			rows = append(rows, []cell{{plain, ""}, {dim, c.Why}})
		}
		if c.Gap == suite.NoGap {
			covered++
		}
	}
	p.table("", rows)
	p.linef(bold, "\n%d of %s covered by %s.", covered, phrase.Count(len(s.Coverage), "hook"), phrase.Count(s.Passed+s.Failed, "test"))
	if s.Failed > 0 {
		p.linef(red, "%d failed; see hookctl test.", s.Failed)
	}
}
