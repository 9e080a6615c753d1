// Package diff compares two texts line by line: as a unified diff for people to
// read, and as a Patch that can be stored and applied in either direction.
package diff

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A change replaces the lines [oldStart, oldEnd) by [newStart, newEnd).
type change struct{ oldStart, oldEnd, newStart, newEnd int }

func (s change) size() int { return s.oldEnd - s.oldStart + s.newEnd - s.newStart }

// A comparison is two texts in lines, each with its line end, and how they differ.
type comparison struct {
	old, new []string
	changes  []change
}

func compare(before, after string) *comparison {
	c := &comparison{old: slices.Collect(strings.Lines(before)), new: slices.Collect(strings.Lines(after))}
	c.refine(change{0, len(c.old), 0, len(c.new)})
	return c
}

// exactLines bounds the stretches that get a minimal diff, which can take time
// in proportion to the square of their length.
const exactLines = 600

// refine records the differences within a stretch. A long one is first split at
// lines that occur once on each side, so that a change to every one of
// thousands of entries still takes linear time.
func (c *comparison) refine(s change) {
	s = c.trim(s)
	if s.size() > exactLines {
		for _, a := range c.anchors(s) {
			c.exact(c.trim(change{s.oldStart, a.old, s.newStart, a.new}))
			s.oldStart, s.newStart = a.old+1, a.new+1
		}
	}
	c.exact(c.trim(s))
}

func (c *comparison) trim(s change) change {
	for s.oldStart < s.oldEnd && s.newStart < s.newEnd && c.old[s.oldStart] == c.new[s.newStart] {
		s.oldStart, s.newStart = s.oldStart+1, s.newStart+1
	}
	for s.oldStart < s.oldEnd && s.newStart < s.newEnd && c.old[s.oldEnd-1] == c.new[s.newEnd-1] {
		s.oldEnd, s.newEnd = s.oldEnd-1, s.newEnd-1
	}
	return s
}

// An anchor is a line that stays, by its index on each side.
type anchor struct{ old, new int }

// anchors returns the longest run, in order on both sides, of the lines that
// occur exactly once on each.
func (c *comparison) anchors(s change) []anchor {
	type seen struct{ inOld, inNew, at int }
	lines := make(map[string]seen, s.oldEnd-s.oldStart)
	for i := s.oldStart; i < s.oldEnd; i++ {
		lines[c.old[i]] = seen{inOld: lines[c.old[i]].inOld + 1}
	}
	for i := s.newStart; i < s.newEnd; i++ {
		if l, ok := lines[c.new[i]]; ok {
			lines[c.new[i]] = seen{l.inOld, l.inNew + 1, i}
		}
	}

	type link struct {
		anchor
		prev *link
	}
	ends := []*link{nil} // the best end of a run of each length
	for i := s.oldStart; i < s.oldEnd; i++ {
		l := lines[c.old[i]]
		if l.inOld != 1 || l.inNew != 1 {
			continue
		}
		n, _ := slices.BinarySearchFunc(ends[1:], l.at, func(end *link, at int) int { return end.new - at })
		if n+1 == len(ends) {
			ends = append(ends, nil)
		}
		ends[n+1] = &link{anchor{i, l.at}, ends[n]}
	}
	var run []anchor
	for l := ends[len(ends)-1]; l != nil; l = l.prev {
		run = append(run, l.anchor)
	}
	slices.Reverse(run)
	return run
}

// exact records the differences within a stretch. One that is still too long is
// halved on both sides, which may cost a few lines more than the minimum.
func (c *comparison) exact(s change) {
	switch {
	case s.oldStart == s.oldEnd || s.newStart == s.newEnd:
		c.record(s)
	case s.size() > exactLines:
		oldMiddle, newMiddle := (s.oldStart+s.oldEnd)/2, (s.newStart+s.newEnd)/2
		c.exact(c.trim(change{s.oldStart, oldMiddle, s.newStart, newMiddle}))
		c.exact(c.trim(change{oldMiddle, s.oldEnd, newMiddle, s.newEnd}))
	default:
		step := change{s.oldStart, s.oldStart, s.newStart, s.newStart}
		for _, d := range diffLines(c.old[s.oldStart:s.oldEnd], c.new[s.newStart:s.newEnd]) {
			step.oldStart, step.newStart = step.oldEnd, step.newEnd
			if d.Type != diffmatchpatch.DiffInsert {
				step.oldEnd += utf8.RuneCountInString(d.Text)
			}
			if d.Type != diffmatchpatch.DiffDelete {
				step.newEnd += utf8.RuneCountInString(d.Text)
			}
			if d.Type != diffmatchpatch.DiffEqual {
				c.record(step)
			}
		}
	}
}

// diffLines returns a minimal diff in which each rune stands for a line.
func diffLines(old, new []string) []diffmatchpatch.Diff {
	codes := map[string]rune{}
	encode := func(lines []string) []rune {
		runes := make([]rune, len(lines))
		for i, line := range lines {
			if codes[line] == 0 {
				codes[line] = rune(len(codes) + 1)
			}
			runes[i] = codes[line]
		}
		return runes
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // the same diff on every machine
	return differ.DiffMainRunes(encode(old), encode(new), false)
}

func (c *comparison) record(s change) {
	if s.size() == 0 {
		return
	}
	if n := len(c.changes) - 1; n >= 0 && c.changes[n].oldEnd == s.oldStart && c.changes[n].newEnd == s.newStart {
		c.changes[n].oldEnd, c.changes[n].newEnd = s.oldEnd, s.newEnd
		return
	}
	c.changes = append(c.changes, s)
}
