package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"hookbench/backend/command"
)

// observer times the very command that "record start" installs.
func observer(b *Bench) {
	p := b.EmptyProject()
	p.Hookctl("record", "start").Output()
	var list struct{ Hooks []struct{ Command string } }
	b.Must(json.Unmarshal(p.Hookctl("list", "--json").Output(), &list))

	for _, size := range []struct {
		name  string
		bytes int
		goal  Goal
	}{{"300 bytes", 300, 1.75}, {"1 MiB of source text", 1 << 20, 6}, {"10 MiB of source text", 10 << 20, 6}} {
		event := sourceEvent(p, size.bytes)
		b.CompareToFloor("the observer, "+size.name, p.Shell(list.Hooks[0].Command).Stdin(event), size.goal)
		mustHaveRecorded(p, "event")
	}
	b.CompareToFloor("`hookctl record status`", p.Hookctl("record", "status").Prints("Recording"), 10)
}

// tracing wraps the floor itself, so that two floors added make three.
func tracing(b *Bench) {
	p := b.EmptyProject()
	traced := p.Shell(command.Wrapped{Command: "cat >/dev/null", Traced: true}.Text())
	for _, size := range []struct {
		name  string
		bytes int
	}{{"300 bytes", 300}, {"3 KB", 3000}, {"1 MiB of source text", 1 << 20}} {
		b.CompareToFloor("the floor, traced, "+size.name, traced.Stdin(sourceEvent(p, size.bytes)), 3)
		mustHaveRecorded(p, "run")
	}

	all := func(hooks int) Command {
		return b.Project(hooks).Hookctl("trace", "on", "--all", "--dry-run").Prints("hooktap")
	}
	b.Compare("`hookctl trace on --all --dry-run`, 400 hooks", all(400), "40 hooks", all(40), 11)
}

// mustHaveRecorded keeps a recorder that silently does nothing from looking fast.
func mustHaveRecorded(p *Project, kind string) {
	last := p.Hookctl("log", "--json", "--limit", "1", "--kind", kind).Output()
	if !bytes.Contains(last, []byte("[masked]")) {
		p.bench.Must(fmt.Errorf("no masked %s was recorded: %.200s", kind, last))
	}
	p.Hookctl("log", "clear").Output()
}

// sourceEvent is an event of about that size, whose text is full of the words that masking looks for.
func sourceEvent(p *Project, size int) []byte {
	lines := []string{
		"func login%d(user, password string) (token string, err error) {",
		"\tsecret := os.Getenv(\"API_SECRET_%d\") // the password and the token are checked",
		"\tif password == \"\" || len(token) < %d {",
		"\tcfg := Config{Password: password, Token: sign(secret, user), APIKey: \"k%d\"}",
		"\treq.Header.Set(\"Authorization\", \"Bearer \"+tokens[%d])",
		"\t// See https://example.com/docs/%d for how the private key and the secret are rotated.",
	}
	var text strings.Builder
	for text.WriteString("password = \"hunter2\"\n"); text.Len() < size-250; text.WriteByte('\n') {
		fmt.Fprintf(&text, lines[p.Rand.IntN(len(lines))], p.Rand.IntN(1e6))
	}
	event, err := json.Marshal(map[string]any{
		"hook_event_name": "PreToolUse", "tool_name": "write", "session_id": "quiet-harbor", "tool_use_id": "call_7a41c09e5d2b",
		"tool_input": map[string]string{"file_path": "/project/auth.go", "content": text.String()},
	})
	p.bench.Must(err)
	return event
}
