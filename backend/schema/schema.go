// Package schema describes the two forms of a hook file as JSON Schema. It is
// made from the table in package hook, so it says what the loader does. The
// raw editor takes its completion and help from it.
package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/hook"
)

// A node is the part of JSON Schema (draft 7) that hook files need.
type node struct {
	Dialect     string           `json:"$schema,omitzero"`
	Title       string           `json:"title,omitzero"`
	Ref         string           `json:"$ref,omitzero"`
	Description string           `json:"description,omitzero"`
	Type        []string         `json:"type,omitzero"`
	Enum        []string         `json:"enum,omitzero"`
	Examples    []string         `json:"examples,omitzero"`
	MinLength   int              `json:"minLength,omitzero"`
	Items       *node            `json:"items,omitzero"`
	Required    []string         `json:"required,omitzero"`
	Properties  map[string]*node `json:"properties,omitzero"`
	Others      *bool            `json:"additionalProperties,omitzero"`
	AnyOf       []*node          `json:"anyOf,omitzero"`
	Definitions map[string]*node `json:"definitions,omitzero"`
}

func of(kind, description string) *node { return &node{Type: []string{kind}, Description: description} }

func listOf(definition, description string) *node {
	list := of("array", description)
	list.Items = &node{Ref: "#/definitions/" + definition}
	return list
}

// For returns the schema of a hook file as that version of Devin reads it: of
// hooks.v1.json if bare is set, and else of a config with a "hooks" member.
func For(version hook.Version, bare bool) ([]byte, error) {
	root, form := events(version), "hooks.v1.json"
	if !bare {
		root, form = config(root), "config.json"
	}
	root.Dialect = "http://json-schema.org/draft-07/schema#"
	root.Title = fmt.Sprintf("Hooks in %s, for Devin CLI %s", form, version)
	root.Definitions = map[string]*node{"handler": handler(version)}
	for _, event := range version.Events() {
		root.Definitions[groupName(event.Subject)] = group(version, event.Subject)
	}
	text, err := json.Marshal(root, json.Deterministic(true), jsontext.WithIndent("  "))
	return append(text, '\n'), err
}

func config(events *node) *node {
	imports := of("object", "Which other agents' configuration Devin reads.")
	imports.Properties = map[string]*node{
		"claude": of("boolean", "Whether Devin reads Claude Code's hooks, CLAUDE.md, skills, commands and MCP servers. On when absent."),
	}
	root := of("object", "")
	root.Properties = map[string]*node{"hooks": events, "read_config_from": imports}
	return root
}

func events(version hook.Version) *node {
	events := of("object", "The hooks, by the event on which they fire.")
	events.Properties, events.Others = map[string]*node{}, new(false)
	for _, event := range version.Events() {
		about := "Fires " + event.Fires + ". A hook cannot block it."
		if event.CanBlock() {
			about = "Fires " + event.Fires + ". When a hook blocks, " + event.Block + "."
		}
		events.Properties[event.Name] = listOf(groupName(event.Subject), about+" The event has "+strings.Join(event.Fields, ", ")+".")
	}
	return events
}

func groupName(subject hook.Subject) string {
	if subject == hook.SubjectNone {
		return "group"
	}
	return string(subject) + "Group"
}

func group(version hook.Version, subject hook.Subject) *node {
	matcher := of("string", "This event has no tool, so leave the matcher out.")
	switch subject {
	case hook.SubjectTool:
		matcher.Description = "A regular expression for the tool's name: case-sensitive, and unanchored unless it has ^ and $. Empty matches every tool."
		matcher.Examples = toolMatchers()
	case hook.SubjectTrigger:
		matcher.Description, matcher.Examples = "A regular expression for what caused the compaction.", hook.Triggers
	case hook.SubjectNone:
	}
	if version.Has(hook.MatcherList) {
		matcher.Type, matcher.Items = append(matcher.Type, "array"), of("string", "")
	}
	group := of("object", "Hooks that share a matcher.")
	group.Required = []string{"hooks"}
	group.Properties = map[string]*node{"matcher": matcher, "hooks": listOf("handler", "The commands and prompts to run, in order.")}
	return group
}

func toolMatchers() []string {
	var matchers, changeFiles []string
	for _, tool := range hook.Tools {
		if tool.ChangesFiles {
			changeFiles = append(changeFiles, tool.Name)
		}
		if tool.Name != hook.SampleMCPTool {
			matchers = append(matchers, hook.Exactly(tool.Name))
		}
	}
	return slices.Insert(matchers, 1, hook.Exactly(changeFiles...), "^"+hook.MCPPrefix)
}

func handler(version hook.Version) *node {
	h := of("object", "One hook.")
	h.Required = []string{"type"}
	h.Properties = map[string]*node{
		"type":           of("string", "Whether a shell runs the command, or a model evaluates the prompt."),
		hook.TypeCommand: of("string", "Run by sh in the project's root, which $"+hook.DevinProjectDir+" names, with the event on stdin. Exit status 2 blocks, with stderr as the reason."),
		hook.TypePrompt:  of("string", "The text that a model evaluates."),
		"timeout":        of("number", "The seconds, not milliseconds, after which the hook is killed and the action goes ahead."),
	}
	if version.Has(hook.FailClosed) {
		h.Properties["fail_closed"] = of("boolean", "Block the action when the hook itself fails or times out.")
	}
	for _, kind := range []string{hook.TypeCommand, hook.TypePrompt} {
		h.Properties["type"].Enum = append(h.Properties["type"].Enum, kind)
		h.Properties[kind].MinLength = 1
		h.AnyOf = append(h.AnyOf, &node{Required: []string{kind}, Properties: map[string]*node{"type": {Enum: []string{kind}}}})
	}
	return h
}
