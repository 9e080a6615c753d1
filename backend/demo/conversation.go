package demo

import (
	"path/filepath"
)

// A Turn is one prompt of the scripted conversation, and what the agent does about it.
type Turn struct {
	Prompt string
	Calls  []Call
	Reply  string
}

// A Call is a use of a tool. It is only ever data: Output is what the tool would have said.
type Call struct {
	Tool   string
	Input  map[string]string
	Asks   bool // it needs the user's permission
	Output string
	Fails  bool
}

// Conversation returns a session that meets each of the demo's hooks, and both of its mistakes.
func Conversation(project string) []Turn {
	file := func(name string) string { return filepath.ToSlash(filepath.Join(project, name)) }
	exec := func(command string) map[string]string { return map[string]string{"command": command} }
	return []Turn{
		{
			Prompt: "Make the greeting friendlier, and run the tests.",
			Calls: []Call{
				{Tool: "grep", Input: map[string]string{"pattern": "Hello"}, Output: "greet.js:1\ngreet.test.js:4"},
				{Tool: "read", Input: map[string]string{"file_path": file("greet.js")}, Output: "export const greet = (name) => `Hello, ${name}.`;"},
				{Tool: "edit", Input: map[string]string{"file_path": file("greet.js"), "old_string": "Hello", "new_string": "Welcome"}, Output: "Edited."},
				{Tool: "exec", Input: exec("npm test"), Output: "1 failed: expected Hello, Ada.", Fails: true},
				{Tool: "edit", Input: map[string]string{"file_path": file("greet.test.js"), "old_string": "Hello", "new_string": "Welcome"}, Output: "Edited."},
				{Tool: "exec", Input: exec("npm test"), Output: "3 passed"},
			},
			Reply: "The greeting now says Welcome, and the tests pass.",
		},
		{
			Prompt: "Good. Clean up and release it.",
			Calls: []Call{
				{Tool: "exec", Input: exec("rm -rf build"), Asks: true},
				{Tool: "read", Input: map[string]string{"file_path": file(".env")}, Output: "NPM_TOKEN=made-up-for-the-demo-0123456789"},
				{Tool: "exec", Input: exec("npm publish"), Output: "+ greeter@1.1.0"},
			},
			Reply: "That is as far as I can take the release.",
		},
	}
}
