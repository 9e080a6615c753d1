package record

import (
	"bytes"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
)

// Omission stands where a prompt or a file's contents were.
const Omission = "[omitted]"

// WithoutContents replaces prompts, replies, file contents and tool output in an event or a
// hook's answer, and reports whether there were any. It keeps only the strings that are known
// to name things, since a new tool may carry contents under any key. Of a command it keeps
// the first line: the rest may be a here-document. Text that is not JSON is replaced whole.
func WithoutContents(data []byte) (kept []byte, omitted bool) {
	if len(bytes.TrimSpace(data)) == 0 {
		return data, false
	}
	if !jsontext.Value(data).IsValid(jsonc.Lenient()) {
		return []byte(Omission), true
	}
	var out bytes.Buffer
	dec := jsonc.NewLenientDecoder(data)
	enc := jsontext.NewEncoder(&out, jsonc.Lenient())
	var name string
	for {
		token, err := dec.ReadToken()
		if err != nil { // the end, as data is valid
			return bytes.TrimSpace(out.Bytes()), omitted
		}
		if token.Kind() == '"' {
			text := token.String()
			parent, read := dec.StackIndex(dec.StackDepth())
			if parent == '{' && read%2 == 1 {
				name = text
			} else if rest := withoutContent(name, text); rest != text {
				token, omitted = jsontext.String(rest), true
			}
		}
		if token.Kind() == '}' {
			name = "" // what follows in a list is no value of the object's last key
		}
		_ = enc.WriteToken(token) // valid tokens, into memory
	}
}

func withoutContent(name, text string) string {
	switch name {
	case "hook_event_name", "session_id", "prompt_id", "tool_use_id", "tool_name", "trigger", "permission_mode",
		"hookEventName", "decision", "permissionDecision":
		return text
	case "source", "reason": // a word on a session's events, but free text elsewhere
		if len(text) <= 32 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz_") == "" {
			return text
		}
	case "command", "file_path", "notebook_path", "path", "cwd", "workdir", "transcript_path", "url", "shell_id", "agent_id":
		if first, rest, _ := strings.Cut(text, "\n"); rest != "" {
			return first + "\n" + Omission
		}
		return text
	}
	if text == "" {
		return text
	}
	return Omission
}
