package lint

import (
	"hookbench/backend/hook"
)

// didYouMean returns the end of a message that proposes a name, or "".
func didYouMean(name string, candidates []string) string {
	if meant := hook.Closest(name, candidates); meant != "" {
		return "; did you mean " + meant + "?"
	}
	return ""
}
