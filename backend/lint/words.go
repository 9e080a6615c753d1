package lint

import (
	"fmt"
	"strings"

	"hookbench/backend/hook"
)

// listed joins names as a sentence does: "a, b and c".
func listed(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// didYouMean returns the end of a message that proposes a name, or "".
func didYouMean(name string, candidates []string) string {
	if meant := hook.Closest(name, candidates); meant != "" {
		return "; did you mean " + meant + "?"
	}
	return ""
}
