package main

import (
	"fmt"
	"strings"
	"time"
)

// A Row sets one measurement against a reference of the same kind.
type Row struct {
	What      string
	Value     Quantity
	Against   string
	Reference Quantity
	Goal      Goal
}

// A Goal is the highest acceptable ratio of a row.
type Goal float64

// NoGoal marks a row that is only reported.
const NoGoal Goal = 0

// A Quantity is a Time or Bytes.
type Quantity interface {
	fmt.Stringer
	amount() float64
}

type (
	// Time is how long something took.
	Time time.Duration
	// Bytes is a size.
	Bytes int64
)

func (t Time) amount() float64  { return float64(t) }
func (b Bytes) amount() float64 { return float64(b) }

func (t Time) String() string {
	if d := time.Duration(t); d >= time.Second {
		return fmt.Sprintf("%.2f s", d.Seconds())
	}
	return fmt.Sprintf("%.1f ms", t.amount()/1e6)
}

func (b Bytes) String() string { return fmt.Sprintf("%.1f MB", b.amount()/1e6) }

// table gives the rows as Markdown, and a count of the goals that are met.
func table(rows []Row) string {
	var out strings.Builder
	out.WriteString("| What | Measured | Against | Ratio | Goal | Met |\n|---|--:|---|--:|--:|---|\n")
	cell := strings.NewReplacer("|", `\|`).Replace
	goals, met := 0, 0
	for _, r := range rows {
		ratio, goal, verdict := r.Value.amount()/r.Reference.amount(), "", ""
		if r.Goal != NoGoal {
			goals++
			goal, verdict = fmt.Sprintf("≤ %g×", r.Goal), "**no**"
			if ratio <= float64(r.Goal) {
				met++
				verdict = "yes"
			}
		}
		fmt.Fprintf(&out, "| %s | %s | %s, %s | %.2f× | %s | %s |\n", cell(r.What), r.Value, cell(r.Against), r.Reference, ratio, goal, verdict)
	}
	fmt.Fprintf(&out, "\n%d of %d goals met. The floor is `sh -c 'cat >/dev/null'`.\n", met, goals)
	return out.String()
}
