package diff

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// A Region identifies a text by checksum, and can find one stretch of it again
// after the rest has changed.
type Region struct {
	TextSum string `json:"text_sum"`
	Offset  int    `json:"offset"` // of the stretch in that text
	Lead    int    `json:"lead"`   // the margin before the stretch
	Length  int    `json:"length"` // of the stretch and both margins
	Hash    uint64 `json:"hash"`   // of the same
}

// Both count bytes that are not white space.
const (
	leastMargin = 8  // on each side: the brackets that say whose the stretch is
	leastRegion = 64 // a short stretch, such as a timeout, is known by what stands around it
)

// newRegion gives text[start:end] margins that are wide enough to make it unique.
func newRegion(text string, start, end int) Region {
	lines := framed(text)
	for margin := leastMargin; ; margin *= 2 {
		from, to := reach(lines, start+1, -1, margin), reach(lines, end, 1, margin)
		region := lines[from : to+1]
		unique := strings.Index(lines, region) == from && !strings.Contains(lines[from+1:], region)
		if len(region) == len(lines) || unique && reach(region, 0, 1, leastRegion) < len(region)-1 {
			return Region{TextSum: Sum(text), Offset: start, Lead: start + 1 - from, Length: len(region), Hash: hash(region)}
		}
	}
}

// framed puts a line end on both sides, so that a margin can tell where the first and the last line stop.
func framed(text string) string { return "\n" + text + "\n" }

// reach steps from i over n bytes that are not white space, or to the edge of text.
func reach(text string, i, step, n int) int {
	for n > 0 && i+step >= 0 && i+step < len(text) {
		if i += step; text[i] > ' ' {
			n--
		}
	}
	return i
}

// Identifies reports whether text is exactly the one that the region was taken from.
func (r Region) Identifies(text string) bool { return Sum(text) == r.TextSum }

// find returns where the stretch starts, if text holds it and its margins exactly once.
func (r Region) find(text string) (offset int, ok bool) {
	offset, found := r.Offset, 1
	if !r.Identifies(text) {
		lines := framed(text)
		var window uint64
		dropped := uint64(1) // what a byte weighs by the time it leaves the window
		found = 0
		for i := range len(lines) {
			if window = window*hashBase + uint64(lines[i]); i < r.Length {
				dropped *= hashBase
			} else {
				window -= dropped * uint64(lines[i-max(r.Length, 0)])
			}
			if i+1 >= r.Length && window == r.Hash {
				offset, found = i-r.Length+r.Lead, found+1
			}
		}
	}
	return offset, found == 1 && offset >= 0 && offset <= len(text)
}

const hashBase = 1099511628211

// hash is a polynomial, so that find can roll it along a text in one pass.
func hash(text string) uint64 {
	var h uint64
	for i := range len(text) {
		h = h*hashBase + uint64(text[i])
	}
	return h
}

// Sum returns a checksum that stands for text.
func Sum(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}
