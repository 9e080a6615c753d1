// Package phrase puts numbers and lists into English, for messages.
package phrase

import (
	"strconv"
	"strings"
)

// Count returns a number with its noun, whose plural must be regular: "1 hook", "3 hooks".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List joins words as a sentence does: "a, b and c".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
