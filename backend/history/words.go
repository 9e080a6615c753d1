package history

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hookbench/backend/jsonc"
)

// maxWordBytes keeps a run of base64 from becoming one huge index entry. A longer
// word is indexed, and searched for, by its beginning.
const maxWordBytes = 64

// appendWords adds the searchable words of text to dst, each followed by a space.
//
// Records and searches both pass through here, so SQLite only ever splits on spaces.
// Case and accents are folded. Scripts that are written without spaces, and emoji,
// give a word for each character, which a search then finds as a phrase.
func appendWords(dst []byte, text string) []byte {
	length := 0
	endWord := func() {
		if length > 0 {
			dst, length = append(dst, ' '), 0
		}
	}
	for _, r := range norm.NFKD.String(text) {
		switch {
		case isAccent(r):
		case standsAlone(r):
			endWord()
			dst = append(utf8.AppendRune(dst, r), ' ')
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r >= utf8.RuneSelf && unicode.IsMark(r):
			if length < maxWordBytes {
				dst = utf8.AppendRune(dst, unicode.ToLower(unicode.ToUpper(r)))
				length += utf8.RuneLen(r)
			}
		default:
			endWord()
		}
	}
	endWord()
	return dst
}

func isAccent(r rune) bool {
	return r >= '\u0300' && r <= '\u036f' || r == '\ufe0f' // the last one picks an emoji's style
}

func standsAlone(r rune) bool {
	return r >= '\u0e00' && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.So)
}

func words(text string) []string {
	return strings.Fields(string(appendWords(nil, text)))
}

// fragmentLength is the least that is found inside a word. Shorter fragments are in
// too many words for the index to skip any records.
const fragmentLength = 4

// appendFragments adds each run of fragmentLength characters of a word, so that "lint"
// finds "eslint". Hashes, ids and base64 have none: they would swell the index.
func appendFragments(dst, word []byte) []byte {
	digits := 0
	for _, c := range word {
		if c-'0' < 10 {
			digits++
		}
	}
	if digits > 2 {
		return dst
	}
	var starts [fragmentLength]int // of the latest characters
	for n, end := 0, 0; end < len(word); n++ {
		starts[n%fragmentLength] = end
		_, size := utf8.DecodeRune(word[end:])
		if end += size; n+1 >= fragmentLength {
			dst = append(append(append(dst, "__"...), word[starts[(n+1)%fragmentLength]:end]...), ' ')
		}
	}
	return dst
}

// eachValue calls visit with every string and number in a JSON text, unescaped.
// Keys are left out: every record has the same ones.
func eachValue(payload []byte, visit func(string)) {
	dec := jsonc.NewLenientDecoder(payload)
	for {
		token, err := dec.ReadToken()
		if err != nil {
			return
		}
		container, read := dec.StackIndex(dec.StackDepth())
		isKey := container == '{' && read%2 == 1
		if kind := token.Kind(); !isKey && (kind == '"' || kind == '0') {
			visit(token.String())
		}
	}
}
