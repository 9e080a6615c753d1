package mask

import "strings"

// A value of longValue bytes is taken whatever it looks like, so that no stretch of text
// is read many times over.
const longValue = 256

// assignedValue takes the value in name=value, "name": "value", name := value and <name>value.
func assignedValue(w word) Secret {
	at, sign := afterSign(w)
	if at == 0 {
		return Secret{}
	}
	level := secrecyOf(w.String())
	switch {
	case level == public:
		return Secret{}
	case level == header:
		return headerValue(w.text, at)
	case level == doubtful && sign == "=" && strings.EqualFold(w.String(), "pass"):
		level = password // but not "PASS: TestName"
	}
	return valueAt(w.text, at, level, sign != "=" || isBlank(w.text[at-1]))
}

// afterSign returns where the value begins if the word is being given one, else 0.
func afterSign(w word) (at int, sign string) {
	if w.text[w.end] == '>' && w.start > 0 && w.text[w.start-1] == '<' {
		return w.end + 1, ">"
	}
	at = skip(w.text, w.end, func(c byte) bool { return c == '\\' || c == ']' || isQuote(c) })
	at = skip(w.text, at, isBlank)
	if at == len(w.text) || w.text[at] != '=' && w.text[at] != ':' {
		return 0, ""
	}
	end := skip(w.text, at, func(c byte) bool { return c == '=' || c == ':' || c == '>' })
	switch sign = w.text[at:end]; sign {
	case "=":
		if at == w.end && end < len(w.text) && isBlank(w.text[end]) {
			return 0, "" // "TOKEN= make" clears the variable
		}
	case ":":
		// In a typed declaration, such as password: str = "…", the value comes after the type.
		typeStart := skip(w.text, end, isBlank)
		typeEnd := skip(w.text, typeStart, isLetter)
		if isKeyword(w.text[typeStart:typeEnd]) && strings.HasPrefix(w.text[typeEnd:], " = ") {
			end = typeEnd + len(" =")
		}
	case ":=", "=>":
	default:
		return 0, ""
	}
	return skip(w.text, end, isBlank), sign
}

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

// quotedAt finds the inside of the string that opens at text[at], if one does. Its quotes
// may be escaped, as in JSON inside JSON. A string that is never closed ends with its line.
func quotedAt(text string, at int) (start, end int, ok bool) {
	open := skip(text, at, func(c byte) bool { return c == '\\' })
	if open == len(text) || !isQuote(text[open]) {
		return at, at, false
	}
	quote := text[at : open+1]
	for end = open + 1; end < len(text) && text[end] != '\n' && !strings.HasPrefix(text[end:], quote); end++ {
		if text[end] == '\\' {
			end++
		}
	}
	return open + 1, min(end, len(text)), true
}

func bareEnd(text string, at int) int {
	for i := at; i < len(text); i++ {
		switch c := text[i]; {
		case c <= ' ' || isQuote(c):
			return i
		case c == '\\' && (i+1 == len(text) || isQuote(text[i+1]) || text[i+1] == '\n'):
			return i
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

// isExpression reports whether a bare value is code that yields a secret: getToken(), env["KEY"], cfg.token.
func isExpression(value string, mayBeCode bool) bool {
	if value == "" || len(value) >= longValue {
		return false
	}
	name := skip(value, 0, func(c byte) bool { return isLetter(c) || c == '_' || c == '.' })
	if name < len(value) && (value[name] == '(' || value[name] == '[' || value[name] == '{') {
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
	if scheme, rest, ok := strings.Cut(value, " "); ok && skip(scheme, 0, isLetter) == len(scheme) {
		start, value = end-len(rest), rest
	}
	value = strings.TrimSpace(value)
	first, _, _ := strings.Cut(value, " ")
	if len(value) < longValue && (!key.hides(first) || !quoted && isExpression(first, true)) {
		return Secret{}
	}
	return Secret{start, end, Authorization}
}

// argument takes a secret that follows its flag, scheme or program after a space.
func argument(w word) Secret {
	at := skip(w.text, w.end+1, isBlank)
	switch name := w.String(); name {
	case "Bearer", "bearer", "Basic":
		end := skip(w.text, at, func(c byte) bool { return isDotted(c) || strings.IndexByte("+/=~", c) >= 0 })
		if looksRandom(w.text[at:end]) || end-at >= 24 {
			return Secret{at, end, Authorization}
		}
	case "-u", "--user", "--proxy-user":
		return userPassword(w.text, at)
	case "mysql", "mysqldump", "mysqladmin", "mariadb":
		return shortFlag(w, false)
	case "sshpass", "login":
		return shortFlag(w, true)
	default:
		if at == len(w.text) || w.text[at] == '-' || w.text[w.end] != ' ' {
			break
		}
		if name[0] == '-' && !strings.HasPrefix(name, "--no-") {
			if level := secrecyOf(name); level != public {
				return valueAt(w.text, at, level, false)
			}
		} else if namesInProse(name) {
			return valueAt(w.text, at, doubtful, true)
		}
	}
	return Secret{}
}

// namesInProse reports whether a random value after this word is its secret, as in a .netrc
// or in "aws configure set aws_secret_access_key …".
func namesInProse(name string) bool {
	switch name[len(name)-1] | 0x20 { // spares most words of a text the full test
	case 'd', 'n', 't', 'y':
		return len(name) >= 5 && secrecyOf(name) >= key
	}
	return false
}

// userPassword takes the password of curl's -u user:password, but not docker's -u 1000:1000.
func userPassword(text string, at int) Secret {
	text = head(text, at+longValue)
	start, end, quoted := quotedAt(text, at)
	if !quoted {
		end = bareEnd(text, at)
	}
	user, pass, _ := strings.Cut(text[start:end], ":")
	if pass == user || strings.HasPrefix(pass, "//") || strings.HasPrefix(pass, "%") || !key.hides(pass) {
		return Secret{}
	}
	return Secret{end - len(pass), end, NamedValue}
}

// shortFlag takes the value of a -p among the arguments of the program w.
func shortFlag(w word, spaceAllowed bool) Secret {
	args := head(w.rest(), 160)
	if end := strings.IndexAny(args, "\n;|&"); end >= 0 {
		args = args[:end]
	}
	flag := strings.Index(args, " -p")
	if flag < 0 {
		return Secret{}
	}
	at := w.end + flag + len(" -p")
	if spaceAllowed {
		at = skip(w.text, at, isBlank)
	}
	return valueAt(w.text, at, password, false)
}
