package jsonc_test

import (
	"slices"
	"testing"

	"hookbench/backend/jsonc"
)

func mustParse(t interface{ Fatalf(string, ...any) }, src string) *jsonc.Doc {
	doc, err := jsonc.Parse([]byte(src))
	if err != nil {
		t.Fatalf("%v in\n%s", err, src)
	}
	return doc
}

func item(v *jsonc.Value, i int) *jsonc.Value { return slices.Collect(v.Items())[i] }

func TestEditorFollowsTheDocumentsStyle(t *testing.T) {
	pair := func() *jsonc.Value {
		return jsonc.NewObject().Set("c", jsonc.NewString("x && <y>")).Set("t", jsonc.NewNumber(1.5))
	}
	set := func(root *jsonc.Value) { root.Set("n", jsonc.NewArray(pair())) }
	push := func(root *jsonc.Value) { root.Get("a").Append(pair()) }
	remove := func(i int) func(*jsonc.Value) {
		return func(root *jsonc.Value) { item(root, i).Remove() }
	}
	for _, c := range []struct {
		name, src string
		edit      func(root *jsonc.Value)
		want      string
	}{
		{"empty", "", set, "{\n  \"n\": [\n    {\n      \"c\": \"x && <y>\",\n      \"t\": 1.5\n    }\n  ]\n}\n"},
		{"only a comment", "// c", func(*jsonc.Value) {}, "// c\n{}\n"},
		{
			"tabs and CRLF", "{\r\n\t\"a\": 1 // one\r\n}", set,
			"{\r\n\t\"a\": 1, // one\r\n\t\"n\": [\r\n\t\t{\r\n\t\t\t\"c\": \"x && <y>\",\r\n\t\t\t\"t\": 1.5\r\n\t\t}\r\n\t]\r\n}",
		},
		{"minified", `{"a":[]}`, push, `{"a":[{"c":"x && <y>","t":1.5}]}`},
		{"one padded line", `{ "a": 1 }`, set, `{ "a": 1, "n": [{ "c": "x && <y>", "t": 1.5 }] }`},
		{
			"a line for each element", "{\n    \"a\": [\n        {\"c\": 1},\n    ]\n}", push,
			"{\n    \"a\": [\n        {\"c\": 1},\n        {\"c\": \"x && <y>\", \"t\": 1.5},\n    ]\n}",
		},
		{
			"hugging brackets", "{\n  \"a\": [{\n    \"c\": 1\n  }]\n}", push,
			"{\n  \"a\": [{\n    \"c\": 1\n  }, {\n    \"c\": \"x && <y>\",\n    \"t\": 1.5\n  }]\n}",
		},
		{
			"a list of comments", "{\n \"a\": [ // none yet\n ]\n}", push,
			"{\n \"a\": [ // none yet\n  {\n   \"c\": \"x && <y>\",\n   \"t\": 1.5\n  }\n ]\n}",
		},
		{"remove the first", "[1, 2, 3]", remove(0), "[2, 3]"},
		{"remove the last", "[\n  1, // one\n  2\n]", remove(1), "[\n  1 // one\n]"},
		{"remove the only", "[\n  1,\n]", remove(0), "[]"},
		{"remove beside comments", "[\n  // a\n  1, // b\n  // c\n  2\n]", remove(0), "[\n  // a\n  // b\n  // c\n  2\n]"},
		{"remove after a comment", "[1,\n// c\n2]", remove(1), "[1\n// c\n]"},
		{"rename", `{"a" /* c */ : 1}`, func(root *jsonc.Value) { root.Get("a").Rename("b") }, `{"b" /* c */ : 1}`},
		{
			"reorder with comments", "[\n  1,\n\n  // two\n  2 // too\n]",
			func(root *jsonc.Value) { item(root, 0).InsertBefore("", item(root, 1)) },
			"[\n  // two\n  2, // too\n  1\n]",
		},
		{
			"unwrap", "{\n  \"w\": {\n    // c\n    \"a\": [\n      1\n    ]\n  }\n}",
			func(root *jsonc.Value) { root.Replace(root.Get("w")) },
			"{\n  // c\n  \"a\": [\n    1\n  ]\n}",
		},
		{
			"wrap", "{\n  // c\n  \"a\": [\n    1\n  ]\n}",
			func(root *jsonc.Value) { root.Set("w", jsonc.NewObject()).Get("w").Append(root.Get("a")) },
			"{\n  \"w\": {\n    // c\n    \"a\": [\n      1\n    ]\n  }\n}",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			e := jsonc.NewEditor(mustParse(t, c.src))
			c.edit(e.Root())
			if got := string(e.Bytes()); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestCutLeavesNoEmptyLines(t *testing.T) {
	doc := mustParse(t, jsonc.BOM+"// top\r\n{\r\n  // own line\r\n  /* lead */ \"a\": [1,], // trail\r\n}")
	e := jsonc.NewEditor(doc)
	for _, extra := range slices.Concat(doc.Comments, doc.TrailingCommas) {
		e.Cut(extra)
	}
	e.Root().Get("a").Append(jsonc.NewNumber(2))
	if got, want := string(e.Bytes()), jsonc.BOM+"{\r\n  \"a\": [1, 2]\r\n}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEditTextKeepsEscapes(t *testing.T) {
	e := jsonc.NewEditor(mustParse(t, `["\u0026\/é\ud83d\ude00\ud83d\u0027x"]`))
	s := item(e.Root(), 0)
	afterQuote := len(s.Text()) - 1
	s.Replace(s.EditText([]jsonc.TextEdit{
		{Span: jsonc.Span{Start: 0, End: 0}, Text: "\n"},
		{Span: jsonc.Span{Start: afterQuote, End: afterQuote + 1}, Text: "&"},
	}))
	if got, want := string(e.Bytes()), `["\n\u0026\/é\ud83d\ude00\ud83d\u0027&"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
