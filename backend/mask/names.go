package mask

import (
	"path"
	"strings"
)

// A secrecy says what a key, flag or variable's name tells about its value.
type secrecy int

const (
	public   secrecy = iota
	doubtful         // secret if it looks random: STRIPE_KEY, tokens
	key              // secret unless it is a number or a path: api_key, GITHUB_TOKEN
	password         // secret whatever it looks like
	header           // Authorization or Cookie, whose value may hold spaces
)

// secrecyOf judges a name in any style: DB_PASSWORD, --api-key, clientSecret, PGPASSWORD.
func secrecyOf(name string) secrecy {
	if len(name) < 3 || len(name) > 80 || name == "PWD" {
		return public
	}
	var buf [80]byte
	lower := buf[:len(name)]
	for i := range len(name) {
		lower[i] = name[i] | 0x20
	}
	found, previous := public, ""
	for start, end := nextPart(name, 0); start < end; {
		part := string(lower[start:end])
		nextStart, nextEnd := nextPart(name, end)
		isLast := nextStart == nextEnd
		if isLast && previous == "secret" && part == "id" {
			return doubtful // Vault's is a credential, and AWS's a name
		}
		if isLast && found != public && describesSecret(part) {
			return public
		}
		found = max(found, partSecrecy(previous, part, isLast))
		previous, start, end = part, nextStart, nextEnd
	}
	return found
}

// nextPart finds the next run of letters, ending it before a capital that follows a small letter.
func nextPart(name string, i int) (start, end int) {
	start = skip(name, i, func(c byte) bool { return !isLetter(c) })
	return start, skip(name, skip(name, start, isUpper), isLower)
}

func partSecrecy(previous, part string, isLast bool) secrecy {
	switch part {
	case "authorization", "cookie":
		if isLast {
			return header
		}
	case "pass", "pwd", "pw":
		if isLast && previous != "" {
			return password
		}
		return doubtful
	case "auth":
		if isLast {
			return key
		}
	case "pat", "tokens", "passwords", "secrets", "creds", "sig", "signature":
		if isLast {
			return doubtful
		}
	case "key", "keys":
		return keySecrecy(previous)
	case "credential", "credentials":
		return key
	}
	for _, ending := range [...]string{"password", "passwd", "passphrase", "passcode"} {
		if strings.HasSuffix(part, ending) {
			return password
		}
	}
	for _, ending := range [...]string{"token", "secret", "apikey", "secretkey", "accesskey", "privatekey"} {
		if strings.HasSuffix(part, ending) {
			return key
		}
	}
	return public
}

func keySecrecy(previous string) secrecy {
	switch previous {
	case "api", "access", "private", "secret", "signing", "encryption", "master", "license", "account", "auth", "subscription":
		return key
	case "public", "cache", "primary", "foreign", "idempotency", "partition", "sort":
		return public
	}
	return doubtful
}

// describesSecret reports whether a name that ends so is about a secret, as TOKEN_FILE is, but holds none.
func describesSecret(lastPart string) bool {
	switch lastPart {
	case "file", "path", "dir", "url", "uri", "endpoint", "name", "id", "arn", "ref", "type", "kind",
		"count", "length", "len", "size", "limit", "budget", "usage", "index", "ttl", "expiry", "at", "in",
		"env", "var", "stdin", "helper", "provider", "field", "label", "prompt", "policy", "pattern",
		"regex", "header", "prefix", "enabled", "required", "error", "rate", "command", "test":
		return true
	}
	return false
}

// hides reports whether a value under a name of this secrecy is to be masked.
func (s secrecy) hides(value string) bool {
	if s == public || value == "" || isReference(value) || isKeyword(value) {
		return false
	}
	switch s {
	case doubtful:
		return looksRandom(value) && !isPath(value) && !isRelativePath(value)
	case key:
		return !isPath(value) && !isNumber(value)
	}
	return true
}

// isReference reports whether a value only points at a secret: $TOKEN, ${{ secrets.X }}, <your key>.
func isReference(value string) bool {
	if name, ok := strings.CutPrefix(value, "$"); ok && name != "" {
		isName := skip(name, 0, func(c byte) bool { return isUpperOrDigit(c) || c == '_' }) == len(name) ||
			skip(name, 0, func(c byte) bool { return isLower(c) || c == '_' }) == len(name)
		return isName || name[0] == '{' || name[0] == '(' || strings.HasPrefix(name, "env:")
	}
	for _, pair := range [...][2]string{{"<", ">"}, {"{{", "}}"}, {"%", "%"}} {
		if strings.HasPrefix(value, pair[0]) && strings.HasSuffix(value, pair[1]) {
			return true
		}
	}
	return value == Placeholder || strings.HasPrefix(value, "process.env.")
}

// isKeyword reports whether a value is a constant or a type, as in "password: string".
func isKeyword(value string) bool {
	switch value {
	case "true", "false", "True", "False", "null", "nil", "None", "none", "undefined",
		"string", "String", "str", "number", "int", "bool", "boolean", "await", "new", "read", "write":
		return true
	}
	return false
}

// isPath tells a file's name from a Base64 key that begins with a slash.
func isPath(value string) bool {
	for _, start := range [...]string{"./", "../", "~/", "$HOME/"} {
		if strings.HasPrefix(value, start) {
			return true
		}
	}
	first := skip(value, 1, isLower)
	return value[0] == '/' && first > 3 && first < len(value) && value[first] == '/' || strings.HasPrefix(value, "/Users/")
}

// isRelativePath reports whether a value has a folder and an extension, as no Base64 key has.
func isRelativePath(value string) bool {
	extension := path.Ext(value)
	return len(extension) > 1 && len(extension) <= 5 && strings.Contains(value, "/")
}

// isNumber reports whether a value is a count, a line number or a version: 4096, 12:, ^4.24.5.
func isNumber(value string) bool {
	return len(value) <= 7 && strings.Trim(value, "0123456789.:^~") == ""
}

// looksRandom reports whether a value is long and mixes letters with digits.
func looksRandom(value string) bool {
	var letter, digit bool
	for i := range len(value) {
		if value[i] <= ' ' {
			return false
		}
		letter = letter || isLetter(value[i])
		digit = digit || isDigit(value[i])
	}
	return len(value) >= 10 && letter && digit
}
