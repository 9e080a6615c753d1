package jsonc

import "strings"

// A gap is the text between two items, or between an item and a bracket, split
// by whom it belongs to:
//
//	item  beforeComma  ,  trail ⏎ lead  item
//
// The line break that ends trail is the start of lead.
type gap struct {
	beforeComma string
	comma       bool
	trail       string
	lead        string
}

// splitGap splits text, which holds only space, comments and at most one comma.
// Before a closing bracket, all the comments on the line belong to the last item.
func splitGap(text string, closing bool) gap {
	var g gap
	if i := indexOutsideComments(text, ","); i >= 0 {
		g.beforeComma, g.comma, text = text[:i], true, text[i+1:]
	}
	i := indexOutsideComments(text, "\r\n")
	if i < 0 && closing {
		i = len(strings.TrimRight(text, blank))
	}
	i = max(i, 0)
	g.trail, g.lead = text[:i], text[i:]
	return g
}

func indexOutsideComments(text, chars string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '/' {
			i += commentLength(text[i:]) - 1
		} else if strings.IndexByte(chars, text[i]) >= 0 {
			return i
		}
	}
	return -1
}

// commentLength measures the comment, known to be whole, that starts text.
func commentLength(text string) int {
	if strings.HasPrefix(text, "/*") {
		return strings.Index(text[2:], "*/") + len("/**/")
	}
	if n := strings.IndexAny(text, "\r\n"); n >= 0 {
		return n
	}
	return len(text)
}

// endsInLineComment reports whether anything written after text would be commented out.
func endsInLineComment(text string) bool {
	return hasComment(text) && indexOutsideComments(text+",", ",") < 0
}

func hasComment(text string) bool { return strings.Contains(text, "/") }

func breaksLine(text string) bool { return strings.Contains(text, "\n") }
