package workspace

import (
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// An Overview is every source and every declared hook of a project.
type Overview struct {
	Project       string        `json:"project"`
	Demo          bool          `json:"demo"`
	DevinVersion  string        `json:"devin_version"`
	VersionOrigin VersionOrigin `json:"devin_version_origin"`
	ReadClaude    bool          `json:"read_claude"`
	ClaudeSwitch  []SwitchInfo  `json:"read_claude_settings"` // the one that decides, then those that it overrules
	Sources       []SourceInfo  `json:"sources"`
	Hooks         []HookInfo    `json:"hooks"`
}

// SwitchInfo is the value that one file gives read_config_from.claude.
type SwitchInfo struct {
	Source string       `json:"source"`
	Name   string       `json:"name"`
	Line   int          `json:"line"`
	Scope  source.Scope `json:"scope"`
	On     bool         `json:"on"`
}

// SourceInfo describes a hook file.
type SourceInfo struct {
	Path   string       `json:"path"`
	Name   string       `json:"name"`
	Scope  source.Scope `json:"scope"`
	Claude bool         `json:"claude"` // Claude Code reads it too
	State  source.State `json:"state"`
	Why    string       `json:"why"`
	Hooks  int          `json:"hooks"`
}

// HookInfo describes a hook, with its command unwrapped.
type HookInfo struct {
	ID         string        `json:"id"`
	Source     string        `json:"source"`
	Line       int           `json:"line"`
	Column     int           `json:"column"`
	Scope      source.Scope  `json:"scope"`
	Event      string        `json:"event"`
	Matcher    string        `json:"matcher"`
	Type       string        `json:"type"`
	Command    string        `json:"command"`
	Prompt     string        `json:"prompt"`
	Timeout    float64       `json:"timeout"`
	FailClosed bool          `json:"fail_closed"`
	Traced     bool          `json:"traced"`
	Observer   bool          `json:"observer"` // it is there to record events
	Status     source.Status `json:"status"`
	Why        string        `json:"why"`
	Other      []KeyInfo     `json:"other"` // the handler's further keys, such as args and if
}

// KeyInfo is a member of a handler, with its value as JSON text.
type KeyInfo struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// Overview describes the current snapshot.
func (w *Workspace) Overview() Overview {
	w.mu.Lock()
	s, origin := w.snapshot, w.origin
	w.mu.Unlock()

	o := Overview{
		Project: w.dir, Demo: w.demo, DevinVersion: s.Version.String(), VersionOrigin: origin, ReadClaude: s.Claude.On,
		ClaudeSwitch: make([]SwitchInfo, len(s.Claude.Settings)),
		Sources:      make([]SourceInfo, len(s.Files)),
		Hooks:        make([]HookInfo, len(s.Hooks)),
	}
	for i, setting := range s.Claude.Settings {
		f := setting.File
		o.ClaudeSwitch[i] = SwitchInfo{Source: f.Path, Name: f.Name, Line: f.Position(setting.Node.Start).Line, Scope: f.Scope, On: setting.Node.True()}
	}
	for i, f := range s.Files {
		o.Sources[i] = SourceInfo{Path: f.Path, Name: f.Name, Scope: f.Scope, Claude: f.Claude, State: f.State, Why: f.Why, Hooks: len(f.Hooks)}
	}
	broken, masker := w.findBroken(s), w.Masker()
	for i, h := range s.Hooks {
		o.Hooks[i] = describe(h)
		if problem := broken[h]; problem != nil {
			why := masker.Text(problem.Message)
			if h.Status == source.NeverFires {
				why = h.Why + "; and " + why
			}
			o.Hooks[i].Status, o.Hooks[i].Why = source.Broken, why
		}
	}
	return o
}

func describe(h *source.Hook) HookInfo {
	at := h.Position()
	info := HookInfo{
		ID: h.ID, Source: h.File.Path, Line: at.Line, Column: at.Column, Scope: h.File.Scope,
		Event: h.Event, Matcher: h.Matcher.String(), Type: h.Type, Command: h.Command, Prompt: h.Prompt,
		Timeout: h.Timeout, FailClosed: h.FailClosed, Traced: h.Traced, Status: h.Status, Why: h.Why,
		Observer: h.IsObserver(), Other: []KeyInfo{},
	}
	for _, member := range h.Handler.Children {
		if !slices.Contains(hook.HandlerKeys, member.Key) {
			info.Other = append(info.Other, KeyInfo{Key: member.Key, Value: string(member.Raw())})
		}
	}
	return info
}
