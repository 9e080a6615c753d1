package workspace

import "hookbench/backend/hook"

// A Vocabulary is what the modelled Devin version knows, for forms and pictures.
type Vocabulary struct {
	Events     []EventInfo `json:"events"` // in the order of a session
	Tools      []ToolInfo  `json:"tools"`
	FailClosed bool        `json:"fail_closed"`
}

// EventInfo describes an event that Devin runs hooks for.
type EventInfo struct {
	Name     string       `json:"name"`
	Fires    string       `json:"fires"`
	Subject  hook.Subject `json:"subject"`
	Block    string       `json:"block"` // what a block does; empty where it is ignored
	Context  bool         `json:"context"`
	InClaude bool         `json:"in_claude"`
}

// ToolInfo describes one of Devin's tools.
type ToolInfo struct {
	Name  string        `json:"name"`
	Does  string        `json:"does"`
	Shape hook.Evidence `json:"shape"`
}

// Vocabulary returns the events and tools of the modelled Devin version.
func (w *Workspace) Vocabulary() Vocabulary {
	version := w.Snapshot().Version
	v := Vocabulary{FailClosed: version.Has(hook.FailClosed)}
	for _, e := range version.Events() {
		v.Events = append(v.Events, EventInfo{
			Name: e.Name, Fires: e.Fires, Subject: e.Subject, Block: e.Block,
			Context: e.Reads(hook.OutputContext), InClaude: hook.IsClaudeEvent(e.Name),
		})
	}
	for _, tool := range hook.Tools {
		v.Tools = append(v.Tools, ToolInfo{Name: tool.Name, Does: tool.Does, Shape: tool.Shape})
	}
	return v
}

// Sample returns an invented event with this project's paths. tool counts on events that have one.
func (w *Workspace) Sample(event, tool string) (hook.Sample, error) {
	return hook.NewSample(event, tool, w.dir)
}
