package record

import (
	"encoding/json"
	"strings"
	"testing"
)

func BenchmarkRecordLargeEvent(b *testing.B) {
	const source = "func login(user, password string) (token string, err error) {\n" +
		"\tsecret := os.Getenv(\"API_SECRET\") // the password and the token are checked\n" +
		"\tcfg := Config{Password: password, Token: sign(secret, user), APIKey: \"abc123\"}\n}\n"
	event, err := json.Marshal(map[string]any{
		"hook_event_name": "PostToolUse",
		"tool_response":   map[string]string{"output": strings.Repeat(source, 1<<20/len(source))},
	})
	if err != nil {
		b.Fatal(err)
	}
	r := newRecorder(b, false)
	for b.Loop() {
		if err := r.Event(r.Read(event, "/project", "")); err != nil {
			b.Fatal(err)
		}
	}
}
