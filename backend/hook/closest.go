package hook

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the candidate that name is likely a misspelling of, or "".
// Case, underscores and hyphens do not count as differences.
func Closest(name string, candidates []string) string {
	const longestName = 64
	if len(name) > longestName {
		return ""
	}
	best, bestDistance := "", min(2, len(name)/3)+1
	for _, candidate := range candidates {
		if d := levenshtein.ComputeDistance(Fold(name), Fold(candidate)); d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// DidYouMean returns the end of a message that proposes the closest candidate, or "".
func DidYouMean(name string, candidates []string) string {
	if meant := Closest(name, candidates); meant != "" {
		return "; did you mean " + meant + "?"
	}
	return ""
}

// Fold makes spellings of one name equal: pre_tool_use, preToolUse and PreToolUse.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}
