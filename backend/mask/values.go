package mask

import "strings"

// A value of longValue bytes is taken whatever it looks like, so that no stretch of text
// is read many times over.
const longValue = 256

// assignedValue takes the value in name=value, "name": "value", name := value and <name>value.
func assignedValue(w word) Secret {
	at, sign := afterSign(w)
	if at == 0 {
		return pairedValue(w)
	}
	return givenValue(w, at, sign)
}

// givenValue takes the value at text[at], as far as its name w makes it a secret.
func givenValue(w word, at int, sign string) Secret {
	level := secrecyOf(w.String())
	switch {
	case level == public:
		return Secret{}
	case level == header:
		return headerValue(w.text, at)
	case level == doubtful && sign == "=" && strings.EqualFold(w.String(), "pass"):
		level = password // but not "PASS: TestName"
	}
	if strings.HasPrefix(w.text[at:], "[") && openingQuote(w.text[at+1:]) != "" {
		return listedValues(w.text, at+1, level)
	}
	if s, ok := valueBelow(w, at, level); ok {
		return s
	}
	mayBeCode := sign != "=" || isBlank(w.text[at-1])
	s := valueAt(w.text, at, level, mayBeCode)
	if s.Start == at && isOrdinary(w, s) {
		return Secret{}
	}
	if s.Start == at && level == password && mayBeCode && strings.HasPrefix(w.text[s.End:], " ") && startsLine(w) {
		s.End = lineEnd(w.text, s.End) // in YAML and INI files, a password with spaces needs no quotes
	}
	return s
}

// listedValues takes the strings of a list from the first to the last, if the first is a secret.
func listedValues(text string, at int, level secrecy) Secret {
	s := valueAt(text, at, level, true)
	for s.Start < s.End && strings.HasPrefix(text[min(s.End+1, len(text)):], ",") {
		_, end, quoted := quotedAt(text, skip(text, s.End+len(`",`), isSpace))
		if !quoted {
			break
		}
		s.End = end
	}
	return s
}

// isOrdinary reports whether the bare value s of the name w is code or prose after all:
// "password=None,", "self.token = token", "invalid token: unexpected end".
func isOrdinary(w word, s Secret) bool {
	value, rest := strings.TrimRight(w.text[s.Start:s.End], ",):"), w.text[s.End:]
	if isKeyword(value) || strings.EqualFold(value, w.String()) {
		return true
	}
	isSentence := strings.HasPrefix(w.rest(), ": ") && len(value) <= 10 && skip(value, 0, isLower) == len(value) &&
		len(rest) > 1 && rest[0] == ' ' && isLetter(rest[1])
	return isSentence && (w.String() == "token" || w.String() == "auth")
}

// afterSign returns where the value begins if the word is being given one, else 0.
func afterSign(w word) (at int, sign string) {
	if w.text[w.end] == '>' && w.start > 0 && w.text[w.start-1] == '<' {
		return w.end + 1, ">"
	}
	at = skip(w.text, w.end, func(c byte) bool { return c == '\\' || c == '[' || c == ']' || isQuote(c) })
	at = skip(w.text, at, isBlank)
	if strings.HasPrefix(w.text[at:], "string = ") { // Go's declaration
		at += len("string ")
	}
	if at == len(w.text) || !isSign(w.text[at]) {
		return 0, ""
	}
	end := skip(w.text, at, isSign)
	switch sign = w.text[at:end]; sign {
	case "=":
		if at == w.end && end < len(w.text) && isBlank(w.text[end]) {
			return 0, "" // "TOKEN= make" clears the variable
		}
	case ":":
		// In a typed declaration, such as password: str = "…", the value comes after the type.
		typeStart := skip(w.text, end, func(c byte) bool { return isBlank(c) || c == '&' })
		typeEnd := skip(w.text, typeStart, isLetter)
		if isKeyword(w.text[typeStart:typeEnd]) && strings.HasPrefix(w.text[typeEnd:], " = ") {
			end = typeEnd + len(" =")
		}
	case ":=", "=>", "?=":
	case "==", "===":
		if openingQuote(w.text[skip(w.text, end, isBlank):]) == "" {
			return 0, ""
		}
	default:
		return 0, ""
	}
	return skip(w.text, end, isBlank), sign
}

func isSign(c byte) bool { return c == '=' || c == ':' || c == '>' || c == '?' }

// valueAt takes the quoted or bare value that begins at text[at]. Where the text may be
// source code, a bare value ends at punctuation, and calls and the like are left alone.
func valueAt(text string, at int, level secrecy, mayBeCode bool) Secret {
	start, end, quoted := quotedAt(text, at)
	if !quoted {
		end = bareEnd(text, at)
		if isExpression(text[start:end], mayBeCode) {
			return Secret{}
		}
		if mayBeCode {
			end = start + len(strings.TrimRight(text[start:end], ",)}]"))
		}
	}
	if end-start < longValue && !level.hides(text[start:end]) {
		return Secret{}
	}
	return Secret{start, end, NamedValue}
}

// isExpression reports whether a bare value is code that yields a secret: getToken(), env["KEY"], cfg.token.
func isExpression(value string, mayBeCode bool) bool {
	if value == "" || len(value) >= longValue {
		return false
	}
	name := skip(value, 0, func(c byte) bool { return isLetter(c) || c == '_' || c == '.' })
	if name < len(value) && (value[name] == '(' || value[name] == '[' || value[name] == '{') {
		// A password may hold a bracket, and ODBC quotes one with braces.
		isUnlikeCode := !strings.ContainsAny(value[len(value)-1:], "()[]{},;") || value[0] == '{' && !mayBeCode
		if isUnlikeCode && looksRandom(value) {
			return false
		}
		return mayBeCode || name == 0 && value[0] != '(' || strings.Contains(value[:name], ".")
	}
	if !mayBeCode || strings.Trim(value[name:], ",;)}]") != "" {
		return false
	}
	// "token = config.token" passes a variable on.
	last := value[strings.LastIndexByte(value[:name], '.')+1 : name]
	return name == 0 || len(last) < name && secrecyOf(last) != public
}

// headerValue takes what follows the scheme in an Authorization header, or all of a Cookie.
func headerValue(text string, at int) Secret {
	start, end, quoted := quotedAt(text, at)
	if !quoted {
		end = skip(text, at, func(c byte) bool { return c != '\n' && c != '\r' && c != '\\' && !isQuote(c) })
	}
	value := text[start:end]
	if scheme, rest, ok := strings.Cut(value, " "); ok && (isScheme(scheme) || isReference(rest)) {
		start, value = end-len(rest), rest
	}
	value = strings.TrimSpace(value)
	first, _, _ := strings.Cut(value, " ")
	if len(value) < longValue && (!key.hides(first) || !quoted && isExpression(first, true)) {
		return Secret{}
	}
	return Secret{start, end, Authorization}
}

func isScheme(word string) bool {
	switch strings.ToLower(head(word, 16)) {
	case "bearer", "basic", "token", "digest", "apikey", "oauth", "bot", "negotiate", "ntlm":
		return true
	}
	return false
}
