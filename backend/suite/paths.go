package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
)

// Placeholders stand for folders in a saved test, so that it means the same on
// every machine. In an event, `\u007b{PROJECT_DIR}}` is the literal text.
const (
	ProjectDir = "{{PROJECT_DIR}}"
	HomeDir    = "{{HOME_DIR}}"
)

// Folders are what the placeholders stand for on this machine.
type Folders struct{ Project, Home string }

// Expand replaces the placeholders in a JSON value and keeps every other byte.
func (f Folders) Expand(value jsontext.Value) jsontext.Value {
	if !bytes.Contains(value, []byte("{{")) {
		return value
	}
	return jsontext.Value(strings.NewReplacer(ProjectDir, jsonc.Escape(f.Project), HomeDir, jsonc.Escape(f.Home)).Replace(string(value)))
}

// ExpandText replaces the placeholders in plain text.
func (f Folders) ExpandText(text string) string {
	if !strings.Contains(text, "{{") {
		return text
	}
	return strings.NewReplacer(ProjectDir, f.Project, HomeDir, f.Home).Replace(text)
}

// Portable is the reverse of Expand: it puts placeholders for the two folders.
func (f Folders) Portable(value jsontext.Value) (jsontext.Value, error) {
	// NUL cannot stand in JSON text, so it marks a placeholder's literal text for the while.
	keepLiteral := strings.NewReplacer(ProjectDir, "\x00"+ProjectDir[1:], HomeDir, "\x00"+HomeDir[1:])
	return rewriteStrings(value, func(_ jsontext.Pointer, text string) string {
		var quoted strings.Builder
		for literal, placeholder := range f.split(text) {
			quoted.WriteString(keepLiteral.Replace(jsonc.Escape(literal)))
			quoted.WriteString(placeholder)
		}
		return strings.ReplaceAll(quoted.String(), "\x00", `\u007b`)
	})
}

// PortableText is the reverse of ExpandText.
func (f Folders) PortableText(text string) string {
	var out strings.Builder
	for literal, placeholder := range f.split(text) {
		out.WriteString(literal)
		out.WriteString(placeholder)
	}
	return out.String()
}

// split yields each stretch of text that comes before one of the folders, with
// that folder's placeholder, and then the rest.
func (f Folders) split(text string) iter.Seq2[string, string] {
	return func(yield func(literal, placeholder string) bool) {
		from := 0
		for at := 0; at < len(text); at++ {
			// The project comes first because it usually lies inside the home.
			folder, placeholder := f.Project, ProjectDir
			if !namesFolder(text, at, folder) {
				folder, placeholder = f.Home, HomeDir
			}
			if !namesFolder(text, at, folder) {
				continue
			}
			if !yield(text[from:at], placeholder) {
				return
			}
			from = at + len(folder)
			at = from - 1
		}
		yield(text[from:], "")
	}
}

// namesFolder reports whether folder stands in text at the offset as a whole
// path: /srv/app is in "cd /srv/app/src", but not in /srv/app2 or /old/srv/app.
func namesFolder(text string, at int, folder string) bool {
	if len(folder) < 2 || !strings.HasPrefix(text[at:], folder) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	rest := strings.TrimLeft(text[at+len(folder):], ".") // a full stop may end a sentence
	after, _ := utf8.DecodeRuneInString(rest)
	return !inFileName(before) && before != '.' && !inFileName(after)
}

func inFileName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-'
}

// rewriteStrings copies a JSON value, with each string value replaced by what
// rewrite returns: escaped text, without the quotes.
func rewriteStrings(value jsontext.Value, rewrite func(at jsontext.Pointer, text string) string) (jsontext.Value, error) {
	var out []byte
	dec, copied := jsonc.NewLenientDecoder(value), 0
	for {
		before := int(dec.InputOffset())
		token, err := dec.ReadToken()
		if errors.Is(err, io.EOF) {
			return append(out, value[copied:]...), nil
		} else if err != nil {
			return nil, fmt.Errorf("read the event: %w", err)
		}
		parent, read := dec.StackIndex(dec.StackDepth())
		if token.Kind() != jsontext.KindString || parent == jsontext.KindBeginObject && read%2 == 1 {
			continue
		}
		text := token.String()
		opening := before + bytes.IndexByte(value[before:], '"')
		out = append(append(out, value[copied:opening+1]...), rewrite(dec.StackPointer(), text)...)
		copied = int(dec.InputOffset()) - 1
	}
}
