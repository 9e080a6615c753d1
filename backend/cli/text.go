package cli

import (
	"fmt"
	"strings"
	"unicode"
)

// safeText spells out whatever a terminal would act on, but for line feeds and tabs.
func safeText(text string) string {
	return escapeControls(strings.ToValidUTF8(text, "\uFFFD"))
}

func escapeControls(text string) string {
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		if isControl(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// isControl includes the marks that reorder text, with which a command can pose as another.
func isControl(r rune) bool {
	return r != '\n' && r != '\t' && unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r)
}

// oneLine folds text into a line of at most limit characters.
func oneLine(text string, limit int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return string(runes)
}

// count returns a number with its noun, such as "1 hook" or "3 hooks".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
