package diff

import "strings"

// A Patch turns one text into another. It holds only the bytes that differ, and
// knows their surroundings by checksum, so storing it copies nothing else.
type Patch struct {
	From    Region   `json:"from"`
	To      Region   `json:"to"`
	Splices []Splice `json:"splices"`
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
	var p Patch
	start, next, skip := 0, 0, 0
	oldLength, newLength := 0, 0 // from the first difference to the last
	for i, s := range c.changes {
		old, new := strings.Join(c.old[s.oldStart:s.oldEnd], ""), c.newText(s)
		head, tail := commonEnds(old, new)
		old, new = old[head:len(old)-tail], new[head:len(new)-tail]
		if skip += length(c.old[next:s.oldStart]) + head; i == 0 {
			start, skip = skip, 0
		}
		p.Splices = append(p.Splices, Splice{skip, []byte(old), []byte(new)})
		oldLength, newLength = oldLength+skip+len(old), newLength+skip+len(new)
		next, skip = s.oldEnd, tail
	}
	p.From, p.To = newRegion(before, start, start+oldLength), newRegion(after, start, start+newLength)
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
