package phrase_test

import (
	"strings"
	"testing"

	"hookbench/backend/phrase"
)

func TestCount(t *testing.T) {
	for n, want := range []string{"0 hooks", "1 hook", "2 hooks"} {
		if got := phrase.Count(n, "hook"); got != want {
			t.Errorf("Count(%d) = %q, want %q", n, got, want)
		}
	}
}

func TestList(t *testing.T) {
	for words, want := range map[string]string{"": "", "a": "a", "a b": "a and b", "a b c": "a, b and c"} {
		if got := phrase.List(strings.Fields(words)); got != want {
			t.Errorf("List(%q) = %q, want %q", words, got, want)
		}
	}
}
