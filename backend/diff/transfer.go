package diff

import (
	"slices"
	"strings"
)

// Transfer carries an edit back to a text that was edited in another form.
// view is original with the same lines, each spelt differently, and edited is
// what became of view. Untouched lines keep their original bytes, and respell
// gives the others the original's form.
func Transfer(original, view, edited string, respell func(line string) string) string {
	lines := slices.Collect(strings.Lines(original))
	c := compare(view, edited)
	var out strings.Builder
	next := 0
	for _, s := range c.changes {
		out.WriteString(strings.Join(lines[next:s.oldStart], ""))
		for _, line := range c.new[s.newStart:s.newEnd] {
			out.WriteString(respell(line))
		}
		next = s.oldEnd
	}
	out.WriteString(strings.Join(lines[next:], ""))
	return out.String()
}
