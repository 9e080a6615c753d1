package mask

import "strings"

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
