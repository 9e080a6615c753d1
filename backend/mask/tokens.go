package mask

import "strings"

// shortestToken is the length below which a word cannot begin a token of any format.
// SendGrid's and Vault's begin with a shorter word; see dottedToken.
const shortestToken = 14

// A format is a well-known token: a prefix and at least length characters after it.
type format struct {
	prefix string
	length int
	in     func(byte) bool
	// A prefix that ordinary names contain too, as "task-" holds "sk-", counts only at
	// the start of a word and before something that looks random.
	common bool
}

var formats = [...]format{
	{"ghp_", 20, isAlnum, false}, {"gho_", 20, isAlnum, false}, {"ghu_", 20, isAlnum, false}, // GitHub
	{"ghs_", 20, isAlnum, false}, {"ghr_", 20, isAlnum, false}, {"github_pat_", 20, isWord, false},
	{"glpat-", 16, isDotted, false}, {"glrt-", 16, isDotted, false}, {"gldt-", 16, isDotted, false}, // GitLab
	{"AKIA", 16, isUpperOrDigit, false}, {"ASIA", 16, isUpperOrDigit, true}, // AWS
	{"AIza", 30, isWord, false}, {"GOCSPX-", 20, isWord, false}, // Google
	{"sk-ant-", 16, isWord, false}, {"sk-proj-", 16, isWord, false}, {"sk-", 20, isWord, true}, // model APIs
	{"xai-", 40, isAlnum, true}, {"gsk_", 40, isAlnum, true}, {"hf_", 30, isAlnum, true},
	{"apk_", 24, isWord, true}, {"cog_", 24, isWord, true},
	{"sk_live_", 10, isAlnum, false}, {"sk_test_", 10, isAlnum, false}, // Stripe
	{"rk_live_", 10, isAlnum, false}, {"rk_test_", 10, isAlnum, false}, {"whsec_", 20, isAlnum, false},
	{"xoxb-", 10, isWord, false}, {"xoxp-", 10, isWord, false}, {"xoxa-", 10, isWord, false}, // Slack
	{"xoxs-", 10, isWord, false}, {"xoxr-", 10, isWord, false}, {"xapp-", 20, isWord, true},
	{"npm_", 30, isAlnum, false}, {"pypi-", 40, isWord, true}, {"dckr_pat_", 20, isWord, false}, // registries
	{"dop_v1_", 40, isAlnum, false}, {"shpat_", 30, isAlnum, false}, {"sbp_", 30, isAlnum, true},
	{"lin_api_", 30, isAlnum, false}, {"ntn_", 30, isAlnum, true}, {"tskey-", 20, isWord, false},
	{"ATATT", 40, isWord, false}, {"AGE-SECRET-KEY-", 40, isAlnum, false},
}

func isUpperOrDigit(c byte) bool { return isUpper(c) || isDigit(c) }
func isDotted(c byte) bool       { return isWord(c) || c == '.' }

// formatStarts has a bit for the first two letters of each prefix, folded to five bits
// each, which rules out nearly every position of a long word at once.
var formatStarts = func() (starts [32]uint32) {
	for i := range formats {
		starts[formats[i].prefix[0]%32] |= 1 << (formats[i].prefix[1] % 32)
	}
	starts['e'%32] |= 1 << ('y' % 32) // a JSON Web Token
	return starts
}()

// appendTokens adds the tokens that begin in the word. They may begin anywhere in it,
// since a colour code or a percent escape joins the word that follows.
func appendTokens(found []Secret, w word) []Secret {
	for i := w.start; i+shortestToken <= w.end; i++ {
		if formatStarts[w.text[i]%32]&(1<<(w.text[i+1]%32)) == 0 {
			continue
		}
		if end := tokenEnd(w, i); end > i {
			found = append(found, Secret{i, end, Token})
			i = end - 1
		}
	}
	return found
}

// tokenEnd returns the end of the token that begins at i, or 0.
func tokenEnd(w word, i int) int {
	text := w.text[i:]
	if strings.HasPrefix(text, "eyJ") && strings.HasPrefix(w.rest(), ".ey") {
		return skipDotted(w.text, i)
	}
	for n := range formats {
		f := &formats[n]
		if f.prefix[0] != text[0] || !strings.HasPrefix(text, f.prefix) {
			continue
		}
		// Judging by the token's beginning keeps a word full of near misses linear.
		body := head(text[len(f.prefix):], 64)
		body = body[:skip(body, 0, f.in)]
		if len(body) >= f.length && (!f.common || startsWord(w, i) && hasRandomRun(body)) {
			return skip(w.text, i+len(f.prefix), f.in)
		}
	}
	return 0
}

func startsWord(w word, i int) bool {
	if i == w.start || !isLetter(w.text[i-1]) {
		return true
	}
	return w.start > 0 && i-w.start <= 3 && strings.IndexByte("[;%", w.text[w.start-1]) >= 0 // as in \e[1m or %3D
}

// hasRandomRun tells "sk-3fA9…" from a name such as "sk-learn-model-version-2".
func hasRandomRun(body string) bool {
	for part := range strings.FieldsFuncSeq(body, func(r rune) bool { return r == '-' || r == '_' }) {
		if len(part) >= 20 || looksRandom(part) {
			return true
		}
	}
	return false
}

// dottedToken takes the tokens whose prefix is a word of its own.
func dottedToken(w word) Secret {
	switch w.String() {
	case "SG", "hvs", "ya29": // SendGrid, Vault, Google OAuth
		if skip(w.text, w.end+1, isWord)-w.end > 20 {
			return Secret{w.start, skipDotted(w.text, w.start), Token}
		}
	}
	return Secret{}
}

// skipDotted passes words joined by dots, but not the full stop after them.
func skipDotted(text string, i int) int {
	return i + len(strings.TrimRight(text[i:skip(text, i, isDotted)], "."))
}
