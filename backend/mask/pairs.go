package mask

import "strings"

// pairedValue takes a value that stands beside its name rather than being assigned to it:
// Setenv("API_KEY", "…"), <add key="ApiKey" value="…"/>, and "value:" below "name: API_KEY".
func pairedValue(w word) Secret {
	if c := w.text[w.end]; c != '\n' && c != '\r' && c != '\\' && !isQuote(c) {
		return Secret{}
	}
	near := head(w.text, w.end+longValue)
	at := skip(near, w.end, func(c byte) bool { return c <= ' ' || c == ',' || c == '\\' || isQuote(c) })
	if next := (word{w.text, at, skip(near, at, isWord)}); next.end < len(near) && strings.EqualFold(next.String(), "value") {
		if at, sign := afterSign(next); at > 0 {
			return givenValue(w, at, sign)
		}
	}
	isFirstArgument := w.start >= 3 && isQuote(w.text[w.end]) && w.text[w.start-2] == '(' && isWord(w.text[w.start-3])
	if isFirstArgument && strings.HasPrefix(w.text[w.end+1:], ",") {
		if at = skip(near, w.end+2, isSpace); at < len(near) && isQuote(near[at]) {
			return givenValue(w, at, ",")
		}
	}
	return Secret{}
}

// valueBelow takes a value that begins on a later line than its name w: a YAML block after
// | or >, a string, or one random word. It reports false if the value is on the name's line.
func valueBelow(w word, at int, level secrecy) (s Secret, ok bool) {
	near := head(w.text, at+longValue)
	isBlock := at < len(near) && (near[at] == '|' || near[at] == '>')
	if isBlock {
		at = skip(near, at+1, func(c byte) bool { return c == '-' || c == '+' || isDigit(c) || isBlank(c) })
	}
	if isBlock && strings.HasPrefix(near[at:], "#") {
		at = lineEnd(near, at)
	}
	if at == len(near) || near[at] != '\n' && near[at] != '\r' {
		return Secret{}, false
	}
	start := skip(near, at, isSpace)
	below := strings.LastIndexAny(near[:start], "\r\n") + 1
	start = min(below+indentation(near[below:]), len(near))
	lineStart := max(w.start-longValue, 0)
	lineStart += strings.LastIndexByte(w.text[lineStart:w.start], '\n') + 1
	depth := indentation(w.text[lineStart:])
	first := near[start:lineEnd(near, start)]
	switch {
	case start-below <= depth:
	case isBlock && level.hides(first):
		s = Secret{start, blockEnd(w.text, start, depth), NamedValue}
	case strings.Contains(first, ":") || strings.Contains(near[below:start], "- "): // the name heads a map or a list
	case openingQuote(first) != "" || looksRandom(first) && !strings.ContainsAny(first, "(=[."):
		s = valueAt(w.text, start, level, true)
	}
	return s, true
}

// blockEnd returns the end of the last line, from the one at start on, that is indented beyond depth.
func blockEnd(text string, start, depth int) int {
	end := lineEnd(text, start)
	for {
		next := skip(text, end, isSpace)
		if next == len(text) || indentation(text[end+strings.LastIndexByte(text[end:next], '\n')+1:]) <= depth {
			return end
		}
		end = lineEnd(text, next)
	}
}

// indentation counts a line's margin, with the line number or the diff's sign that a tool put there.
func indentation(line string) int {
	line = head(line, longValue)
	number := skip(line, skip(line, 0, isBlank), isDigit)
	for _, mark := range [...]string{"|", "\t", "→"} {
		if number > 0 && isDigit(line[number-1]) && strings.HasPrefix(line[number:], mark) {
			return skip(line, number+len(mark), isBlank)
		}
	}
	return skip(line, 0, func(c byte) bool { return isBlank(c) || c == '-' || c == '+' })
}
