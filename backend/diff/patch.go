package diff

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// A Patch turns one text into another. It holds only the bytes that differ, and
// knows their surroundings by checksum, so storing it copies nothing else.
type Patch struct {
	From    Region   `json:"from"`
	To      Region   `json:"to"`
	Splices []Splice `json:"splices"`
}

// A Region identifies a text, and the lines of it from just above the first
// difference to just below the last.
type Region struct {
	TextSum string `json:"text_sum"`
	Sum     string `json:"sum"`
	Offset  int    `json:"offset"`
	Length  int    `json:"length"`
	Lines   int    `json:"lines"`
}

// A Splice passes over Skip bytes of a Region, then replaces Old by New.
type Splice struct {
	Skip int    `json:"skip"`
	Old  []byte `json:"old,omitempty"`
	New  []byte `json:"new,omitempty"`
}

// NewPatch returns the patch from before to after.
func NewPatch(before, after string) Patch {
	c := compare(before, after)
	var region change
	if len(c.changes) > 0 {
		region = c.withContext(c.changes)
	}
	p := Patch{
		From: newRegion(before, c.old, region.oldStart, region.oldEnd),
		To:   newRegion(after, c.new, region.newStart, region.newEnd),
	}
	next, skip := region.oldStart, 0
	for _, s := range c.changes {
		old, new := strings.Join(c.old[s.oldStart:s.oldEnd], ""), c.newText(s)
		head, tail := commonEnds(old, new)
		skip += length(c.old[next:s.oldStart]) + head
		p.Splices = append(p.Splices, Splice{skip, []byte(old[head : len(old)-tail]), []byte(new[head : len(new)-tail])})
		next, skip = s.oldEnd, tail
	}
	return p
}

// Reverse returns the patch that takes p back.
func (p Patch) Reverse() Patch {
	back := Patch{From: p.To, To: p.From}
	for _, s := range p.Splices {
		back.Splices = append(back.Splices, Splice{s.Skip, s.New, s.Old})
	}
	return back
}

// Apply returns text with the patch made. The text may have changed outside the
// patch's region, and those changes stay; ok is false if the region itself did,
// or can no longer be told from another.
func (p Patch) Apply(text string) (patched string, ok bool) {
	if len(p.Splices) == 0 {
		return text, true
	}
	start, ok := p.From.find(text)
	if !ok {
		return "", false
	}
	var out strings.Builder
	out.WriteString(text[:start])
	rest := text[start:]
	for _, s := range p.Splices {
		if s.Skip < 0 || s.Skip > len(rest) || !strings.HasPrefix(rest[s.Skip:], string(s.Old)) {
			return "", false
		}
		out.WriteString(rest[:s.Skip])
		out.Write(s.New)
		rest = rest[s.Skip+len(s.Old):]
	}
	out.WriteString(rest)
	return out.String(), true
}

// Identifies reports whether text is exactly the one that the region was taken from.
func (r Region) Identifies(text string) bool { return Sum(text) == r.TextSum }

func (r Region) find(text string) (offset int, ok bool) {
	if r.Identifies(text) {
		return r.Offset, r.Offset >= 0 && r.Offset <= len(text)
	}
	starts := []int{0}
	for line := range strings.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	var found []int
	for i := 0; r.Lines > 0 && i+r.Lines < len(starts); i++ {
		if lines := text[starts[i]:starts[i+r.Lines]]; len(lines) == r.Length && Sum(lines) == r.Sum {
			found = append(found, starts[i])
		}
	}
	if len(found) != 1 {
		return 0, false
	}
	return found[0], true
}

func newRegion(text string, lines []string, start, end int) Region {
	offset, size := length(lines[:start]), length(lines[start:end])
	return Region{TextSum: Sum(text), Sum: Sum(text[offset : offset+size]), Offset: offset, Length: size, Lines: end - start}
}

// Sum returns a checksum that stands for text.
func Sum(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

func length(lines []string) int {
	n := 0
	for _, line := range lines {
		n += len(line)
	}
	return n
}

// commonEnds counts the bytes that a and b share at the start, and then at the end.
func commonEnds(a, b string) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}
