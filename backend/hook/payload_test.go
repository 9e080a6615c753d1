package hook_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

func TestParsePayloadNamesPlaceAndCause(t *testing.T) {
	for raw, want := range map[string]string{
		"":                                     "the event is empty",
		"[]":                                   `line 1, column 1: an event is an object with a string "hook_event_name"`,
		`{"hook_event_name": "pre_tool_use"}`:  `line 1, column 21: Devin has no event "pre_tool_use"; did you mean PreToolUse?`,
		`{"hook_event_name": "Notification"}`:  "loads no hooks for it",
		`{"hook_event_name": "SubagentStart"}`: "an event of Claude Code's",
		`{"hook_event_name": "Stop",}`:         "line 1, column 27: an event is plain JSON",
		`{"hook_event_name": "PreToolUse", "tool_name": 1}`: `"tool_name" must be a string`,
	} {
		if _, err := hook.ParsePayload([]byte(raw)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParsePayload(%s): %v, want %s", raw, err, want)
		}
	}
}

func TestParsePayloadKeepsEveryByteButABOM(t *testing.T) {
	const raw = "{ \"hook_event_name\":\"PreToolUse\",\r\n\"tool_name\":\"exec\", \"n\": 1e400 }\r\n"
	if p, err := hook.ParsePayload([]byte(jsonc.BOM + raw)); err != nil || string(p.Raw) != raw || p.Subject() != "exec" {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestEverySampleIsAnEventWithTheProjectsPaths(t *testing.T) {
	for _, event := range hook.Newest.Events() {
		for _, tool := range hook.Tools {
			sample, err := hook.NewSample(event.Name, tool.Name, `/my "odd" project`)
			if err != nil {
				t.Fatal(err)
			}
			if p, err := hook.ParsePayload([]byte(sample.JSON)); err != nil || p.Event.Name != event.Name || strings.Contains(sample.JSON, "$ROOT") {
				t.Errorf("%v in %s", err, sample.JSON)
			}
			if (sample.Shape == hook.Assumed) != (sample.Note != "") {
				t.Errorf("%s %s is %s with the note %q", event.Name, tool.Name, sample.Shape, sample.Note)
			}
		}
	}
}

func TestSamplesHaveTheKeysOfTheReferenceEvents(t *testing.T) {
	keys := func(text []byte) []string {
		var members map[string]any
		if err := json.Unmarshal(text, &members); err != nil {
			t.Fatal(err)
		}
		return slices.Sorted(maps.Keys(members))
	}
	paths, _ := filepath.Glob(filepath.Join(fixture.Shared(t, "events"), "*.json"))
	for _, path := range paths {
		raw, _ := os.ReadFile(path)
		p, err := hook.ParsePayload(raw)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		if sample, _ := hook.NewSample(p.Event.Name, p.Tool, "/p"); !slices.Equal(keys([]byte(sample.JSON)), keys(raw)) {
			t.Errorf("%s has the keys %v, and the sample is %s", path, keys(raw), sample.JSON)
		}
	}
}
