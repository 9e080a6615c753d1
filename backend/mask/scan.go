package mask

import (
	"strings"
	"unicode"
)

// scan applies the built-in rules at each word of text. The secrets may overlap.
func scan(text string) []Secret {
	var found []Secret
	for i := 0; i < len(text); {
		if !isWord(text[i]) {
			i++
			continue
		}
		w := word{text: text, start: i, end: skip(text, i, isWord)}
		if i > 0 && text[i-1] == '\\' && strings.IndexByte("nrt", text[i]) >= 0 && w.end > i+1 {
			w.start++ // the n of a spelled-out \n belongs to no word
		}
		i = w.end
		if w.end-w.start >= shortestToken {
			before := len(found)
			if found = appendTokens(found, w); len(found) > before {
				i = max(i, found[len(found)-1].End)
				continue
			}
		}
		if s := w.introduces(); s.Start < s.End {
			found = append(found, s)
			i = resume(w, s)
		}
	}
	return found
}

// resume returns where scanning goes on after the word w has introduced the secret s.
func resume(w word, s Secret) int {
	switch {
	case s.Kind == PrivateKey || s.Start < w.end:
		return s.End
	case s.Start-w.end > 4 && s.End-s.Start < longValue:
		return w.end // what lies between, such as a URL's user, may be another secret
	}
	// A value may end with the first line of a private key, which runs on past it.
	tail := max(s.Start, s.End-pemLine)
	if at := strings.LastIndex(w.text[tail:s.End], pemBegin); at >= 0 {
		return tail + at
	}
	return s.End
}

// A word is a run of letters, digits, dashes and underscores in a text.
type word struct {
	text       string
	start, end int
}

func (w word) String() string { return w.text[w.start:w.end] }
func (w word) rest() string   { return w.text[w.end:] }

// introduces returns the secret that follows the word, or an empty one.
func (w word) introduces() Secret {
	switch {
	case w.end == len(w.text):
		return Secret{}
	case w.text[w.end] == '.':
		return dottedToken(w)
	case strings.HasPrefix(w.rest(), "://"):
		return urlSecret(w)
	case strings.HasSuffix(w.String(), pemBegin):
		return privateKey(w)
	}
	if s := assignedValue(w); s.Start < s.End {
		return s
	}
	if isBlank(w.text[w.end]) || w.text[w.end] == ':' || w.text[w.end] == '=' {
		return argument(w)
	}
	return Secret{}
}

const (
	pemBegin = "--BEGIN"
	pemLine  = 48 // at most this long
)

// privateKey takes a PEM or PGP block. Without its last line it takes the rest of the text.
func privateKey(w word) Secret {
	label, _, _ := strings.Cut(head(w.rest(), pemLine), "-")
	if !strings.Contains(label, "PRIVATE KEY") {
		return Secret{}
	}
	start := w.end - len(pemBegin)
	for start > w.start && w.text[start-1] == '-' {
		start--
	}
	end := len(w.text)
	if at := strings.Index(w.rest(), "--END"); at >= 0 {
		end = skip(w.text, w.end+at+len("--END"), func(c byte) bool { return c == ' ' || isUpper(c) })
		end = skip(w.text, end, func(c byte) bool { return c == '-' })
	}
	return Secret{start, end, PrivateKey}
}

// urlSecret takes the password of scheme://user:password@host, and the path of a webhook
// whose address is its key.
func urlSecret(w word) Secret {
	start := w.end + len("://")
	for _, hook := range [...]string{"hooks.slack.com/services/", "discord.com/api/webhooks/", "discordapp.com/api/webhooks/"} {
		if strings.HasPrefix(w.text[start:], hook) {
			start += len(hook)
			return Secret{start, skip(w.text, start, func(c byte) bool { return isWord(c) || c == '/' }), Token}
		}
	}
	inAddress := func(c byte) bool { return c > ' ' && strings.IndexByte("\"`<>\\", c) < 0 }
	end := skip(w.text, start, func(c byte) bool { return c != '/' && inAddress(c) })
	at := strings.LastIndexByte(w.text[start:end], '@')
	if _, port, _ := strings.Cut(w.text[start:end], ":"); at < 0 && strings.ContainsFunc(port, unicode.IsLetter) && !strings.ContainsAny(port, "${]") {
		// No port has letters, so the slash may be part of a password.
		at = strings.IndexByte(w.text[start:skip(head(w.text, end+64), end, inAddress)], '@')
	}
	if at < 0 {
		return Secret{}
	}
	user, password, hasPassword := strings.Cut(w.text[start:start+at], ":")
	switch {
	case hasPassword && !isReference(password):
		if looksRandom(user) && len(user) >= 32 { // a token as the user, with a dummy password
			return Secret{start, start + at, URLPassword}
		}
		return Secret{start + len(user) + 1, start + at, URLPassword}
	case !hasPassword && looksRandom(user) && len(user) >= 20:
		return Secret{start, start + at, URLPassword}
	}
	return Secret{}
}

func skip(text string, i int, in func(byte) bool) int {
	for i < len(text) && in(text[i]) {
		i++
	}
	return i
}

func head(s string, n int) string { return s[:min(n, len(s))] }

func isUpper(c byte) bool  { return c-'A' < 26 }
func isLower(c byte) bool  { return c-'a' < 26 }
func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }
func isWord(c byte) bool   { return isAlnum(c) || c == '_' || c == '-' }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }
func isSpace(c byte) bool  { return c <= ' ' }
func isQuote(c byte) bool  { return c == '"' || c == '\'' || c == '`' }
