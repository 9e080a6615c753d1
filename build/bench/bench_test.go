package main

import (
	"strings"
	"testing"
	"time"
)

func TestTableSaysWhichGoalsAreMet(t *testing.T) {
	got := table([]Row{
		{What: "a|b", Value: Time(3 * time.Millisecond), Against: "x", Reference: Time(time.Millisecond), Goal: 3},
		{What: "c", Value: Bytes(5e6), Against: "y", Reference: Bytes(2e6), Goal: 2},
		{What: "d", Value: Bytes(1e6), Against: "z", Reference: Bytes(4e6)},
	})
	for _, want := range []string{
		`| a\|b | 3.0 ms | x, 1.0 ms | 3.00× | ≤ 3× | yes |`,
		"| c | 5.0 MB | y, 2.0 MB | 2.50× | ≤ 2× | **no** |",
		"| d | 1.0 MB | z, 4.0 MB | 0.25× |  |  |",
		"1 of 2 goals met",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the table lacks %q:\n%s", want, got)
		}
	}
}

func TestAFailingCommandIsNotMeasured(t *testing.T) {
	for script, want := range map[string]string{"exit 3": "exited 3, not 0", "echo other": `did not print "done"`} {
		b := &Bench{Ctx: t.Context()}
		err := b.run(func(b *Bench) { b.CompareToFloor("x", b.EmptyProject().Shell(script).Prints("done"), 1) })
		if err == nil || !strings.Contains(err.Error(), want) || len(b.rows) > 0 {
			t.Errorf("%s: error %v and %d rows, want %q and none", script, err, len(b.rows), want)
		}
	}
}
