package cli

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// safeText spells out whatever a terminal would act on, but for line feeds and tabs.
func safeText(text string) string {
	if text = strings.ToValidUTF8(text, "\uFFFD"); !strings.ContainsFunc(text, isControl) {
		return text
	}
	var safe strings.Builder
	_, _ = controlEscaper{&safe}.Write([]byte(text)) // A Builder never fails.
	return safe.String()
}

// A controlEscaper spells control characters as JSON escapes, which suits text and
// JSON alike: JSON lets some through as they are. Each write must hold whole characters.
type controlEscaper struct{ to io.Writer }

func (e controlEscaper) Write(text []byte) (int, error) {
	for rest := text; ; {
		at := bytes.IndexFunc(rest, isControl)
		if at < 0 {
			_, err := e.to.Write(rest)
			return len(text), err
		}
		r, size := utf8.DecodeRune(rest[at:])
		if _, err := fmt.Fprintf(e.to, `%s\u%04x`, rest[:at], r); err != nil {
			return 0, err
		}
		rest = rest[at+size:]
	}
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
