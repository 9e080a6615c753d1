package jsonc

import (
	"strings"
	"unicode/utf8"
)

// A TextEdit replaces a Span of a string's value, counted in decoded bytes.
type TextEdit struct {
	Span
	Text string
}

// EditText returns the string v with the edits made. They are in order and do
// not overlap. Every other character keeps its spelling, such as \u0026 or \/,
// so an edit and its reverse give back the same bytes.
func (v *Value) EditText(edits []TextEdit) *Value {
	rest := v.spelling()[1:]
	offset := 0
	take := func(end int) string {
		from := rest
		for offset < end && len(rest) > 1 {
			spelt, decoded := nextCharacter(rest)
			rest, offset = rest[spelt:], offset+decoded
		}
		return from[:len(from)-len(rest)]
	}

	var literal strings.Builder
	literal.WriteByte('"')
	for _, edit := range edits {
		literal.WriteString(take(edit.Start))
		take(edit.End)
		quoted := Quote(edit.Text)
		literal.WriteString(quoted[1 : len(quoted)-1])
	}
	literal.WriteString(rest)
	return NewLiteral(String, literal.String())
}

// nextCharacter measures the first byte or escape of the inside of a string.
func nextCharacter(s string) (spelt, decoded int) {
	const escape = len(`\u0000`)
	switch {
	case s[0] != '\\':
		return 1, 1
	case s[1] != 'u':
		return 2, 1
	}
	if strings.HasPrefix(s[escape:], `\u`) {
		if pair := unquote([]byte(`"` + s[:2*escape] + `"`)); utf8.RuneCountInString(pair) == 1 {
			return 2 * escape, len(pair)
		}
	}
	return escape, len(unquote([]byte(`"` + s[:escape] + `"`)))
}
