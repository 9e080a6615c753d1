package mask

import "strings"

// quotedAt finds the inside of the string that opens at text[at], if one does. A string
// that is never closed ends with its line.
func quotedAt(text string, at int) (start, end int, ok bool) {
	open := at
	if at+1 < len(text) && strings.IndexByte("bfru$@", text[at]) >= 0 && isQuote(text[at+1]) {
		open++ // as in b"…" and $'…'
	}
	quote := openingQuote(text[open:])
	if quote == "" {
		return at, at, false
	}
	start = open + len(quote)
	if rest := text[start:]; strings.HasPrefix(rest, " ") || strings.HasPrefix(rest, ", ") {
		return start, start, true // the quote closes a string, as in grep 'token=' file
	}
	for end = start; end < len(text) && text[end] != '\n' && !strings.HasPrefix(text[end:], quote); end++ {
		if text[end] == '\\' {
			end++
		}
	}
	return start, min(end, len(text)), true
}

// openingQuote returns the quote that text begins with. It may be tripled, escaped as in JSON
// inside JSON, or spelt as the shell spells one inside single quotes.
func openingQuote(text string) string {
	if text == "" || text[0] != '\\' && !isQuote(text[0]) {
		return ""
	}
	for _, long := range [...]string{`"""`, `'''`, `'\''`, `'\\''`} {
		if strings.HasPrefix(text, long) {
			return long
		}
	}
	if n := skip(text, 0, func(c byte) bool { return c == '\\' }); n < len(text) && isQuote(text[n]) {
		return text[:n+1]
	}
	return ""
}

// startsLine reports whether only indentation, a list's dash or a line number comes before the word.
func startsLine(w word) bool {
	before := strings.TrimRight(w.text[max(w.start-64, 0):w.start], " \t-+|→0123456789")
	return before == "" || before[len(before)-1] == '\n'
}

func lineEnd(text string, at int) int {
	return skip(text, at, func(c byte) bool { return c != '\n' && c != '\r' })
}

func bareEnd(text string, at int) int {
	for i := at; i < len(text); i++ {
		switch c := text[i]; {
		case c <= ' ' || isQuote(c):
			return i
		case c == '\\' && (i+1 == len(text) || isQuote(text[i+1]) || text[i+1] == '\n'):
			return i
		case c == '\\' && text[i+1] == ' ':
			i++
		case c == '<' && (i == at || strings.HasPrefix(text[i:], "</")):
			return i
		case (c == '&' || c == ';' || c == '|') && startsNext(text[i+1:]):
			return i
		}
	}
	return len(text)
}

// startsNext reports whether the separator before rest ends a value or, as in p&ss, is part of it.
func startsNext(rest string) bool {
	name := skip(head(rest, 40), 0, isWord)
	return name == 0 && (rest == "" || rest[0] <= ' ' || rest[0] == '&' || rest[0] == '|' || isQuote(rest[0])) ||
		name > 0 && strings.HasPrefix(rest[name:], "=")
}
