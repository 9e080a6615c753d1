package jsonc

import (
	"bytes"
	"fmt"
	"slices"
)

// blankExtras notes the comments and trailing commas of d.Src, enforces
// MaxDepth, and returns the text with those extras turned into spaces, so that
// a strict decoder reports the same offsets. Plain JSON is not copied.
func (d *Doc) blankExtras() ([]byte, error) {
	src := d.Src
	depth := 0
	comma := -1         // a comma after a value, with nothing but space since
	afterValue := false // the last token can end a value
	for i := 0; i < len(src); i++ {
		switch c := src[i]; c {
		case ' ', '\t', '\r', '\n':
		case '/':
			end, err := commentEnd(src, i)
			if err != nil {
				return nil, err
			}
			if len(d.Comments) == MaxValues {
				return nil, syntaxError(src, i, fmt.Sprintf("over the limit of %d comments", MaxValues))
			}
			d.Comments = append(d.Comments, Span{i, end})
			i = end - 1
		case ',':
			if comma = -1; afterValue {
				comma = i
			}
			afterValue = false
		case '{', '[':
			if depth++; depth > MaxDepth {
				return nil, syntaxError(src, i, fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth))
			}
			comma, afterValue = -1, false
		case '}', ']':
			if comma >= 0 {
				d.TrailingCommas = append(d.TrailingCommas, Span{comma, comma + 1})
			}
			depth--
			comma, afterValue = -1, true
		case '"':
			i = closingQuote(src, i)
			comma, afterValue = -1, true
		default:
			comma, afterValue = -1, c != ':'
		}
	}

	extras := slices.Concat(d.Comments, d.TrailingCommas)
	if len(extras) == 0 {
		return src, nil
	}
	plain := bytes.Clone(src)
	for _, extra := range extras {
		for i := extra.Start; i < extra.End; i++ {
			plain[i] = ' '
		}
	}
	return plain, nil
}

// commentEnd returns the end of the comment at start, without its line end.
func commentEnd(src []byte, start int) (int, error) {
	rest := src[start:]
	switch {
	case bytes.HasPrefix(rest, []byte("//")):
		if n := bytes.IndexAny(rest, "\r\n"); n >= 0 {
			return start + n, nil
		}
		return len(src), nil
	case bytes.HasPrefix(rest, []byte("/*")):
		if n := bytes.Index(rest[2:], []byte("*/")); n >= 0 {
			return start + n + len("/**/"), nil
		}
		return 0, syntaxError(src, start, "this comment is never closed")
	}
	return 0, syntaxError(src, start, "invalid character '/' outside a string")
}

// closingQuote returns the offset of the quote that ends the string at start.
// An unclosed string takes the rest of the text, and the decoder reports it.
func closingQuote(src []byte, start int) int {
	for i := start + 1; i < len(src); i++ {
		switch src[i] {
		case '\\':
			i++
		case '"':
			return i
		case '\n':
			return len(src)
		}
	}
	return len(src)
}
