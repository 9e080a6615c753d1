package suite

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const goodTest = `{"name": "a", "event": {}, "expect": {"verdict": "allow"}}`

func TestFormat1StillOpens(t *testing.T) {
	clean, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	want := []Entry{
		{File: "f", Line: 2, Test: Test{
			Name: "blocks a force push", Event: []byte(`{ "hook_event_name": "PreToolUse" }`),
			Expect: Expect{Verdict: "block", ReasonContains: "force", ContextContains: "…"},
		}},
		{File: "f", Line: 4, Test: Test{
			Version: 1, Name: "uses every key", Hook: "guard.sh", Include: []string{"local", "user"}, Agent: "claude",
			Event:  []byte(`{ "hook_event_name": "PreToolUse", "tool_name": "read", "tool_input": { "file_path": "{{PROJECT_DIR}}/.env" } }`),
			Expect: Expect{VerdictNot: "approve", UpdatedInput: []byte(`{ "limit": 10 }`), Ran: []string{"guard.sh"}, Failure: Crash},
		}},
	}
	for name, text := range map[string]string{
		"clean":        string(clean),
		"comments":     strings.Replace(strings.Replace(string(clean), "[", "[ // why", 1), "}\n]", "},\n]", 1),
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n"),
	} {
		if diff := cmp.Diff(want, slices.Collect(Decode("f", []byte(text)))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

var faultyFiles = map[string]string{
	``:             "f:1:1: the file holds no test",
	`[]`:           "the file holds no test",
	`"x"`:          "a test is an object",
	`null`:         `no "name"`,
	"{\n\"name\":": "f:2:8: not valid JSON",
	goodTest + "{": "text follows the tests",
	"[" + goodTest: "not valid JSON",
	"{\"name\": \"a\", \"event\": {},\n \"expect\": {\"verdikt\": \"block\"}}":       `f:2:13: unknown key "verdikt"; the keys here are verdict, `,
	`{"name": "a", "event": {}, "Expect": {"verdict": "block"}}`:                     `unknown key "Expect"`,
	`{"name": "a", "event": {}, "expect": {"verdict": "block", "verdict": "x"}}`:     `"verdict": duplicate`,
	`{"name": "a", "event": {}}`:                                                     "expects nothing",
	`{"name": "a", "event": {}, "expect": {"reason_contains": "", "ran": []}}`:       "expects nothing",
	`{"name": "a", "event": {}, "expect": {"ran": [""]}}`:                            "empty name",
	`{"name": "a", "event": {}, "expect": {"ran": "x"}}`:                             `"expect/ran" must be a list of strings`,
	`{"name": "a", "event": {}, "expect": {"verdict": "deny"}}`:                      `"verdict" is "deny"`,
	`{"name": "a", "event": {}, "expect": {"updated_input": null}}`:                  `"updated_input" must be an object`,
	`{"name": "a", "event": "Stop", "expect": {"verdict": "block"}}`:                 `"event" must be an object`,
	`{"name": "a", "include": ["all"], "event": {}, "expect": {"verdict": "allow"}}`: `"include" is "all"`,
	`{"name": "a", "from_the_future": true, "version": 2}`:                           "has format 2",
}

func TestDecodeNamesEachFault(t *testing.T) {
	for text, want := range faultyFiles {
		entries := slices.Collect(Decode("f", []byte(text)))
		if err := entries[len(entries)-1].Err; err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestFaultyTestHidesNoNeighbour(t *testing.T) {
	var faulty []bool
	for e := range Decode("f", []byte(`[`+goodTest+`, {"name": "b", "oops": 1}, `+goodTest+`]`)) {
		faulty = append(faulty, e.Err != nil)
	}
	if want := []bool{false, true, false}; !slices.Equal(faulty, want) {
		t.Errorf("faulty = %v, want %v", faulty, want)
	}
}

// No text is read as an empty, passing file, and what is read can be written and read again.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(goodTest))
	for text := range faultyFiles {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		entries := slices.Collect(Decode("f", text))
		if len(entries) == 0 {
			t.Fatal("neither a test nor a fault")
		}
		if entries[0].Err != nil {
			return
		}
		written, err := Encode(entries[0].Test)
		if err != nil {
			t.Fatal(err)
		}
		if again := slices.Collect(Decode("f", written)); len(again) != 1 || again[0].Err != nil || again[0].Name != entries[0].Name {
			t.Fatalf("%s reads as %+v", written, again)
		}
	})
}
