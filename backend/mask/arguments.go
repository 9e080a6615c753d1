package mask

import (
	"cmp"
	"strings"
)

// argument takes a secret that follows its flag, scheme or program after a space.
func argument(w word) Secret {
	if w.text[w.end] == ':' {
		if w.end-w.start > 2 && strings.HasPrefix(w.String(), "-u") { // as in curl -uadmin:…
			return userPassword(w.text, w.start+len("-u"))
		}
		return afterColon(w)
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
	case "gh":
		if strings.HasPrefix(w.text[at:], "secret set ") {
			return cmp.Or(shortFlag(w, " --body ", true), shortFlag(w, " -b ", true))
		}
	case "echo":
		return pipedPassword(w.text, at)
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

// afterColon takes a Telegram bot's token, and the password of user:password@tcp(host).
func afterColon(w word) Secret {
	start := w.end + 1
	near := head(w.text, start+64)
	if isDigit(w.text[w.end-1]) && strings.HasPrefix(near[start:], "AA") && skip(near, start, isWord)-start >= 34 {
		return Secret{start, skip(w.text, start, isWord), Token}
	}
	pass, _, isAddress := strings.Cut(near[start:skip(near, start, func(c byte) bool { return !isSpace(c) })], "@tcp(")
	if isAddress && password.hides(pass) && !strings.ContainsAny(pass, `"'`) {
		return Secret{start, start + len(pass), URLPassword}
	}
	return Secret{}
}

// pipedPassword takes what echo hands to a program that reads a password on stdin.
func pipedPassword(text string, at int) Secret {
	_, reader, _ := strings.Cut(text[at:lineEnd(head(text, at+longValue), at)], "|")
	for _, flag := range [...]string{"--password-stdin", "--with-token", "sudo -S"} {
		if strings.Contains(reader, flag) {
			return valueAt(text, len(text)-len(strings.TrimPrefix(text[at:], "-n ")), password, false)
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
