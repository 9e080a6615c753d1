package schema_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/schema"
)

func accepts(t *testing.T, version hook.Version, bare bool, text string) bool {
	t.Helper()
	must := func(value any, err error) any {
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	generated, err := schema.For(version, bare)
	must(nil, err)
	compiler := jsonschema.NewCompiler()
	must(nil, compiler.AddResource("hooks.json", must(jsonschema.UnmarshalJSON(bytes.NewReader(generated)))))
	compiled, err := compiler.Compile("hooks.json")
	must(nil, err)
	return compiled.Validate(must(jsonschema.UnmarshalJSON(strings.NewReader(text)))) == nil
}

func TestSchemaAgreesWithTheLoader(t *testing.T) {
	const good = `{"type": "command", "command": "x", "timeout": 5, "statusMessage": "kept"}`
	accepted := 0
	for _, events := range []string{
		`{"PreToolUse": [{"matcher": "^exec$", "hooks": [` + good + `]}]}`,
		`{"PreToolUse": [{"matcher": ["exec", "read"], "hooks": [` + good + `]}]}`,
		`{"PreCompact": [{"hooks": [{"type": "prompt", "prompt": "x"}]}]}`,
		`{"pre_tool_use": [{"hooks": [` + good + `]}]}`,
		`{"Stop": [` + good + `]}`,
		`{"Stop": {"hooks": [` + good + `]}}`,
		`{"Stop": [{"hooks": [{"type": "prompt", "command": "x"}]}]}`,
		`{"Stop": [{"hooks": [{"type": "command", "command": "x", "timeout": "5"}]}]}`,
	} {
		for _, version := range []hook.Version{{3000, 10, 0}, hook.Newest} {
			p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": events})
			hooks := p.LoadAs(version).Hooks
			loads := len(hooks) == 1 && hooks[0].Fault == nil
			if accepts(t, version, true, events) != loads || accepts(t, version, false, `{"theme": 1, "hooks": `+events+`}`) != loads {
				t.Errorf("Devin %s: loads is %v, and a schema disagrees: %s", version, loads, events)
			}
			if loads {
				accepted++
			}
		}
	}
	if accepted != 4 {
		t.Errorf("%d of the files load, want 4", accepted)
	}
}
