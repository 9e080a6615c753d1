package diff

import (
	"fmt"
	"strings"
)

// contextLines is how many unchanged lines stand around a change.
const contextLines = 3

// Unified returns the diff from before to after in the form that patch and Git
// read, or "" if they are equal.
func Unified(oldName, newName, before, after string) string {
	c := compare(before, after)
	if len(c.changes) == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "--- %s\n+++ %s\n", oldName, newName)
	for rest := c.changes; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].oldStart-rest[n-1].oldEnd <= 2*contextLines {
			n++
		}
		c.writeHunk(&out, rest[:n])
		rest = rest[n:]
	}
	return out.String()
}

// withContext returns the stretch that covers changes and the lines around them.
func (c *comparison) withContext(changes []change) change {
	first, last := changes[0], changes[len(changes)-1]
	above, below := min(contextLines, first.oldStart), min(contextLines, len(c.old)-last.oldEnd)
	return change{first.oldStart - above, last.oldEnd + below, first.newStart - above, last.newEnd + below}
}

func (c *comparison) writeHunk(out *strings.Builder, changes []change) {
	hunk := c.withContext(changes)
	fmt.Fprintf(out, "@@ -%s +%s @@\n", lineRange(hunk.oldStart, hunk.oldEnd), lineRange(hunk.newStart, hunk.newEnd))
	next := hunk.oldStart
	for _, s := range changes {
		writeLines(out, ' ', c.old[next:s.oldStart])
		writeLines(out, '-', c.old[s.oldStart:s.oldEnd])
		writeLines(out, '+', c.new[s.newStart:s.newEnd])
		next = s.oldEnd
	}
	writeLines(out, ' ', c.old[next:hunk.oldEnd])
}

func lineRange(start, end int) string {
	if start == end {
		return fmt.Sprintf("%d,0", start)
	}
	return fmt.Sprintf("%d,%d", start+1, end-start)
}

func writeLines(out *strings.Builder, mark byte, lines []string) {
	for _, line := range lines {
		out.WriteByte(mark)
		out.WriteString(line)
		if !strings.HasSuffix(line, "\n") {
			out.WriteString("\n\\ No newline at end of file\n")
		}
	}
}
