package diff

import "strings"

// Merge returns base with the changes of both mine and theirs. ok is false if
// they change the same or adjacent lines in different ways.
func Merge(base, mine, theirs string) (merged string, ok bool) {
	a, b := compare(base, mine), compare(base, theirs)
	var out strings.Builder
	next := 0
	for len(a.changes)+len(b.changes) > 0 {
		if len(a.changes) == 0 || len(b.changes) > 0 && b.changes[0].oldStart < a.changes[0].oldStart {
			a, b = b, a
		}
		s := a.changes[0]
		if len(b.changes) > 0 && b.changes[0].oldStart <= s.oldEnd {
			other := b.changes[0]
			if other.oldStart != s.oldStart || other.oldEnd != s.oldEnd || b.newText(other) != a.newText(s) {
				return "", false
			}
			b.changes = b.changes[1:]
		}
		out.WriteString(strings.Join(a.old[next:s.oldStart], "") + a.newText(s))
		next, a.changes = s.oldEnd, a.changes[1:]
	}
	out.WriteString(strings.Join(a.old[next:], ""))
	return out.String(), true
}

func (c *comparison) newText(s change) string { return strings.Join(c.new[s.newStart:s.newEnd], "") }
