package hook

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
)

// A Sample is an invented event in the shape that Devin sends.
type Sample struct {
	JSON  string   `json:"json"`
	Shape Evidence `json:"shape"`
	Note  string   `json:"note"` // which part is a guess, if any
}

// sampleFields holds the fields that do not depend on a tool.
var sampleFields = map[string]string{
	"source":                 `"startup"`,
	"prompt":                 `"Change the greeting and run the tests."`,
	"tool_use_id":            `"call_5d2b83f6e1a04c017a41c09e"`,
	"text":                   `"Subagent report: greet() has one caller."`,
	"trigger":                `"auto"`,
	"summary":                `"The greeting was changed, and the tests pass."`,
	"stop_hook_active":       `false`,
	"last_assistant_message": `"I changed the greeting. The tests pass."`,
	"reason":                 `"prompt_input_exit"`,
}

// NewSample returns a sample of the event with paths inside project. toolName
// counts on the events that have a tool: it defaults to exec, and may be any name.
func NewSample(eventName, toolName, project string) (Sample, error) {
	event, known := Lookup(eventName)
	if !known || event.Dormant {
		return Sample{}, fmt.Errorf("no sample: %s", UnknownEvent(eventName, Newest))
	}
	tool := sampleTool(cmp.Or(toolName, "exec"))
	root := filepath.ToSlash(project)

	members := []string{`"hook_event_name":` + jsonc.Quote(event.Name)}
	for _, field := range event.Fields {
		value := sampleFields[field]
		switch field {
		case "tool_name":
			value = jsonc.Quote(tool.Name)
		case "tool_input":
			value = strings.ReplaceAll(tool.input, `"$ROOT`, strings.TrimSuffix(jsonc.Quote(root), `"`))
		case "tool_response":
			output := strings.ReplaceAll(cmp.Or(tool.output, "Done."), "$ROOT", root)
			value = `{"success":true,"output":` + jsonc.Quote(output) + `,"error":null}`
		}
		members = append(members, jsonc.Quote(field)+":"+value)
	}
	members = append(members, `"session_id":"quiet-harbor"`)
	if event.Name != SessionStart {
		members = append(members, `"prompt_id":"3d425b0c-7e1a-4f86-9a17-f031c2e8d4b6"`)
	}
	text := jsontext.Value("{" + strings.Join(members, ",") + "}")
	if err := text.Indent(jsontext.WithIndent("  ")); err != nil {
		return Sample{}, fmt.Errorf("format the sample of %s: %w", event.Name, err)
	}

	sample := Sample{JSON: string(text) + "\n", Shape: event.Shape}
	switch {
	case event.Shape == Assumed:
		sample.Note = fmt.Sprintf("The fields of %s are not published, so %q is a guess.", event.Name, event.Fields[0])
	case event.Subject == SubjectTool && tool.Shape == Assumed:
		sample.Shape, sample.Note = Assumed, fmt.Sprintf("The input of %s is not published, so its keys are a guess.", tool.Name)
	case event.Subject == SubjectTool && tool.Shape == Documented:
		sample.Shape = Documented
	}
	return sample, nil
}

func sampleTool(name string) Tool {
	if tool, known := LookupTool(name); known {
		return tool
	}
	return Tool{Name: name, Shape: Assumed, input: `{}`}
}
