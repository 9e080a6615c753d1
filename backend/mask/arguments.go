package mask

import "strings"

// argument takes a secret that follows its flag, scheme or program after a space.
func argument(w word) Secret {
	if w.text[w.end] == ':' {
		if w.end-w.start > 2 && strings.HasPrefix(w.String(), "-u") { // as in curl -uadmin:…
			return userPassword(w.text, w.start+len("-u"))
		}
		return Secret{}
	}
	at := skip(w.text, w.end+1, isBlank)
	if strings.HasPrefix(w.text[at:], "\\\n") {
		at = skip(w.text, at+1, isSpace)
	}
	switch name := w.String(); name {
	case "Bearer", "bearer", "Basic":
		end := skip(w.text, at, func(c byte) bool { return isDotted(c) || strings.IndexByte("+/=~", c) >= 0 })
		if looksRandom(w.text[at:end]) || end-at >= 24 {
			return Secret{at, end, Authorization}
		}
	case "-u", "--user", "--proxy-user":
		return userPassword(w.text, at)
	case "mysql", "mysqldump", "mysqladmin", "mariadb":
		return shortFlag(w, " -p", false)
	case "sshpass", "login":
		return shortFlag(w, " -p", true)
	case "redis-cli":
		return shortFlag(w, " -a", true)
	case "IDENTIFIED", "identified":
		if strings.EqualFold(head(w.text[at:], 4), "by '") {
			return valueAt(w.text, at+len("by "), password, false)
		}
	default:
		if at == len(w.text) || w.text[at] == '-' || w.text[w.end] == '=' {
			break
		}
		if name[0] == '-' && !strings.HasPrefix(name, "--no-") {
			if level := secrecyOf(name); level != public {
				return valueAt(w.text, at, level, false)
			}
		} else if namesInProse(name) || name == "key" && w.start >= 4 && strings.EqualFold(w.text[w.start-4:w.start], "API ") {
			return valueInProse(w, at)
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

// valueInProse takes the random word in "the password is …", and the string of SQL's PASSWORD '…'.
func valueInProse(w word, at int) Secret {
	if w.String() == "PASSWORD" && w.text[at] == '\'' {
		return valueAt(w.text, at, password, false)
	}
	if strings.HasPrefix(w.text[at:], "is ") {
		at += len("is ")
	}
	return valueAt(w.text, at, doubtful, true)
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

// shortFlag takes the value of a flag among the arguments of the program w.
func shortFlag(w word, flag string, spaceAllowed bool) Secret {
	args := head(w.rest(), 160)
	if end := strings.IndexAny(args, "\n;|&"); end >= 0 {
		args = args[:end]
	}
	found := strings.Index(args, flag)
	if found < 0 {
		return Secret{}
	}
	at := w.end + found + len(flag)
	if spaceAllowed {
		at = skip(w.text, at, isBlank)
	}
	return valueAt(w.text, at, password, false)
}
