package mask

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

var jsonCases = []struct{ in, want string }{
	{`{ "b": 12345678901234567890, "a": "x && y" }`, `{ "b": 12345678901234567890, "a": "x && y" }`},
	{`{"z": 1.0, "password": "a b", "a": "<&>"}`, `{"z":1.0,"password":"[masked]","a":"<&>"}`},
	{`{"pass\u0077ord":1234,"max_tokens":4096}`, `{"password":"[masked]","max_tokens":4096}`},
	{`{"c":"x\n\u0067` + githubToken[1:] + `"}`, `{"c":"x\n[masked]"}`},
	{`{"` + githubToken + `":true}`, `{"[masked]":true}`},
	{`{"token":"a","token":"b"}`, `{"token":"[masked]","token":"[masked]"}`},
	{`{"api_key":["a","b"]}`, `{"api_key":["[masked]","[masked]"]}`},
	{`{"credentials":{"user":"me","x":"` + random + `"}}`, `{"credentials":{"user":"me","x":"[masked]"}}`},
	{`["--token","abc","run"]`, `["--token","[masked]","run"]`},
	{`{"name":"DB_PASSWORD","value":"abc"}`, `{"name":"DB_PASSWORD","value":"[masked]"}`},
	{`{"headers":{"Authorization":"Bearer abc"}}`, `{"headers":{"Authorization":"[masked]"}}`},
	{`{"src/token":"x","token":null,"secret":"$S"}`, `{"src/token":"x","token":null,"secret":"$S"}`},
	{`hello {"password": "abc"`, `hello {"password": "[masked]"`},
}

func TestJSON(t *testing.T) {
	for _, c := range jsonCases {
		got, changed := Default().JSON([]byte(c.in))
		if string(got) != c.want || changed != (c.in != c.want) {
			t.Errorf("JSON(%s)\n got %s, %v\nwant %s", c.in, got, changed, c.want)
		}
	}
}

func TestFitKeepsSmallFieldsAfterHugeOnes(t *testing.T) {
	for name, huge := range map[string]string{
		"string": `"` + strings.Repeat(`汉\n\u0001`, 50_000) + `"`,
		"list":   "[" + strings.Repeat("0,", 200_000) + "0]",
		"number": strings.Repeat("1", 100_000),
		"depth":  strings.Repeat("[", 5000) + strings.Repeat("]", 5000),
	} {
		r, ok := Default().FitObject([]byte(`{"a":{"big":`+huge+`},"id":"kept"}`), 16<<10)
		if !ok || !r.Cut || len(r.Data) > 16<<10 || !json.Valid(r.Data) || !strings.HasSuffix(string(r.Data), `"id":"kept"}`) {
			t.Errorf("%s: ok %v, cut %v, %d bytes, ending %q", name, ok, r.Cut, len(r.Data), r.Data[max(len(r.Data)-40, 0):])
		}
	}
}

func TestFitObjectClosesWhatBreaksOff(t *testing.T) {
	r, ok := Default().FitObject([]byte("\uFEFF"+`{"a":1,"b":{"c":[2,"unfinis`), 100)
	if want := `{"a":1,"b":{"c":[2]}}`; !ok || !r.Cut || string(r.Data) != want {
		t.Errorf("got %s, cut %v; want %s, cut", r.Data, r.Cut, want)
	}
	for _, data := range []string{"", "\x00\xff", "[1]", `"a"`, "{", "{junk"} {
		if _, ok := Default().FitObject([]byte(data), 100); ok {
			t.Errorf("%q passed for an object", data)
		}
	}
}

func TestCutNeverLeavesPartOfASecret(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		secret := rapid.SampledFrom([]string{githubToken, pemKey, "x://u:" + random + "@h", "password=" + random}).Draw(t, "secret")
		filler := rapid.SampledFrom([]string{"a ", "é\n", "\x01", "token=1a "}).Draw(t, "filler")
		text := strings.Repeat(filler, rapid.IntRange(0, 40).Draw(t, "before")) + " " + secret + " " + strings.Repeat(filler, 30_000)
		quoted, _ := json.Marshal([]string{text})
		limit := rapid.IntRange(20, 300).Draw(t, "limit")
		for _, data := range [][]byte{quoted, []byte(text)} {
			r := Default().Fit(data, limit)
			if !r.Cut || len(r.Data) > limit || strings.Contains(string(r.Data), random[:3]) ||
				!utf8.Valid(r.Data) || json.Valid(data) && !json.Valid(r.Data) {
				t.Fatalf("Fit = %q, cut %v", r.Data, r.Cut)
			}
		}
	})
}

func FuzzFitObject(f *testing.F) {
	for _, c := range jsonCases {
		f.Add([]byte(c.in), uint16(40))
	}
	f.Fuzz(func(t *testing.T, data []byte, n uint16) {
		limit := int(n) + len("{}")
		r, ok := Default().FitObject(data, limit)
		if ok && (len(r.Data) > limit || !json.Valid(r.Data) || !utf8.Valid(r.Data)) {
			t.Errorf("FitObject(%d) = %q", limit, r.Data)
		}
	})
}
