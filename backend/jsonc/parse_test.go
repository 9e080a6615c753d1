package jsonc_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"hookbench/backend/jsonc"
)

func TestParseReadsFilesAsPeopleSaveThem(t *testing.T) {
	for name, src := range map[string]string{
		"plain":          `{"a": ["x//y", 2]}`,
		"BOM and CRLF":   jsonc.BOM + "{\r\n\t\"a\": [\"x//y\", 2]\r\n}\r\n",
		"comments":       "// top\n{/* \"a\": 1, */ \"a\": [\"x//y\", /* ] */ 2]} // no newline",
		"trailing comma": "{\"a\": [\"x//y\", 2, // last\n],}",
		"duplicate key":  `{"a": 1, "\u0061": ["x\/\/y", 2]}`,
	} {
		t.Run(name, func(t *testing.T) {
			doc, err := jsonc.Parse([]byte(src))
			if err != nil {
				t.Fatal(err)
			}
			list := doc.Root.Get("a").Children
			if len(list) != 2 || list[0].Text() != "x//y" || list[1].Float() != 2 {
				t.Errorf("read %q", doc.Root.Get("a").Raw())
			}
		})
	}
}

func TestParseFindsNoRootInAnEmptyText(t *testing.T) {
	for _, src := range []string{"", " \n", jsonc.BOM, "// nothing yet"} {
		if doc, err := jsonc.Parse([]byte(src)); err != nil || doc.Root != nil {
			t.Errorf("Parse(%q) = %v, %v", src, doc, err)
		}
	}
}

func TestParseNamesPlaceAndCause(t *testing.T) {
	for src, want := range map[string]string{
		"{\n  \"é\": 1 \"b\": 2}":     "line 2, column 10: invalid character '\"' after object value",
		jsonc.BOM + `{"a": tru}`:      "line 1, column 10: invalid character '}' in literal true",
		"{\"a\": [1,\n":               "line 1, column 10: the text ends before",
		"[,]":                         "line 1, column 2: invalid character ','",
		`{"a": ,}`:                    "line 1, column 7: invalid character ','",
		"[1,,]":                       "line 1, column 4: invalid character ','",
		"{} {}":                       "line 1, column 4: more text follows",
		"{} /* open":                  "line 1, column 4: this comment is never closed",
		"{\"a\": \"x,\n\"b\": \"/\"}": "line 1, column 10: invalid character '\\n' in string",
		"{\"a\": \"caf\xe9\"}":        "line 1, column 11: the text is not UTF-8",
		strings.Repeat("//\n", 3e6):   "line 2000001, column 1: over the limit of 2000000 comments",
		strings.Repeat("[", 1e6):      "line 1, column 201: nested deeper than the limit of 200",
	} {
		_, err := jsonc.Parse([]byte(src))
		if _, ok := errors.AsType[*jsonc.SyntaxError](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Parse(%.30q): %v, want %s", src, err, want)
		}
	}
}

func TestParseOnlyChecksWhatItSkips(t *testing.T) {
	want := func(key string) bool { return key == "hooks" }
	doc, err := jsonc.ParseOnly([]byte(`{"big": {"a": 1}, "hooks": {"b": {"c": true}}}`), want)
	if err != nil {
		t.Fatal(err)
	}
	if big := doc.Root.Get("big"); big.Children != nil || string(big.Raw()) != `{"a": 1}` {
		t.Errorf("big = %+v", big)
	}
	if !doc.Root.Get("hooks").Get("b").Get("c").True() {
		t.Error("the wanted member was not read")
	}
	if _, err := jsonc.ParseOnly([]byte(`{"big": {"a" 1}}`), want); err == nil {
		t.Error("a fault in a skipped member passed")
	}
}

func TestLocatorAgreesWithCounting(t *testing.T) {
	text := strings.Repeat("漢字 é\r\n"+strings.Repeat("語x", 400), 4)
	locator := jsonc.NewLocator([]byte(jsonc.BOM + text))
	want := jsonc.Position{Line: 1, Column: 1}
	for offset, r := range text {
		if got := locator.Position(len(jsonc.BOM) + offset); got != want {
			t.Fatalf("offset %d is at %v, want %v", offset, got, want)
		}
		if want.Column++; r == '\n' {
			want = jsonc.Position{Line: want.Line + 1, Column: 1}
		}
	}
}

// Plain JSON parses exactly when encoding/json accepts it, and every span is a whole value.
func FuzzParseAgreesWithTheStandardLibrary(f *testing.F) {
	for _, seed := range []string{`{"a":[1,"\"",{}]}`, "[1,] // x", `{"a":1,"a":"\ud83d"}`, "[1}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		doc, err := jsonc.Parse(src)
		if err != nil {
			if json.Valid(src) && utf8.Valid(src) && !strings.Contains(err.Error(), "limit") {
				t.Fatalf("refused valid JSON: %v", err)
			}
			return
		}
		if doc.Root == nil || len(doc.Comments)+len(doc.TrailingCommas) > 0 {
			return
		}
		for todo := []*jsonc.Node{doc.Root}; len(todo) > 0; todo = append(todo[1:], todo[0].Children...) {
			if !json.Valid(todo[0].Raw()) {
				t.Fatalf("%q is not a value", todo[0].Raw())
			}
		}
	})
}
