package workspace

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A RecordDetail is one record, and what today's hooks make of its event.
type RecordDetail struct {
	RecordInfo
	Output *RunBody `json:"output,omitempty"`
	// StdoutParts is a run's stdout with its stray bytes marked, where it has any.
	StdoutParts []hook.OutputPart `json:"stdout_parts"`

	Payload string        `json:"payload"` // indented
	Tree    []PayloadNode `json:"tree"`
	// Altered says how Payload differs from what the agent sent, if it does.
	Altered string `json:"altered"`

	// Unfit says why the event cannot be fired at hooks, if it cannot.
	Unfit   string         `json:"unfit"`
	Matches []runner.Label `json:"matches"`
	Skipped []runner.Skip  `json:"skipped"`
}

// A PayloadNode is a member of an object or an item of a list.
type PayloadNode struct {
	Key      string        `json:"key"`
	Kind     string        `json:"kind"` // object, list, string or literal
	Text     string        `json:"text"` // a string decoded; a number as written, however large
	Children []PayloadNode `json:"children"`
}

// RecordDetail returns the record with that seq.
func (w *Workspace) RecordDetail(ctx context.Context, seq int64) (RecordDetail, error) {
	e, err := w.history.Get(ctx, seq)
	if err != nil {
		return RecordDetail{}, err
	}
	owners := newRunOwners(w.Snapshot())
	d := RecordDetail{
		RecordInfo: owners.info(&e), Output: owners.logLine(&e).RunBody, Altered: alteration(e.Masked, e.Cut, e.Omitted),
		StdoutParts: []hook.OutputPart{}, Tree: []PayloadNode{}, Matches: []runner.Label{}, Skipped: []runner.Skip{},
	}
	if d.Output != nil && (hook.Result{Notes: d.Output.Notes}).Has(hook.NoteOutputNotJSON) {
		d.StdoutParts = hook.SplitOutput(d.Output.Stdout)
	}
	indented := e.Payload.Clone()
	_ = indented.Indent(jsontext.WithIndent("  ")) // on failure it stays as recorded
	d.Payload = string(indented) + "\n"
	if doc, err := jsonc.Parse(e.Payload); err == nil && doc.Root != nil {
		d.Tree = payloadTree(doc.Root)
	}

	payload, err := hook.ParsePayload(e.Payload)
	if err != nil {
		d.Unfit = err.Error()
		if syntax, ok := errors.AsType[*jsonc.SyntaxError](err); ok {
			d.Unfit = syntax.Cause
		}
		return d, nil
	}
	hooks := owners.snapshot.Hooks
	if !slices.Contains(owners.projects, e.Project) {
		hooks = keep(hooks, func(h *source.Hook) bool { return h.File.Scope == source.User })
	}
	matched, skipped := runner.Select(hooks, payload)
	d.Skipped = skipped
	for _, h := range matched {
		d.Matches = append(d.Matches, runner.NewLabel(h))
	}
	return d, nil
}

func payloadTree(parent *jsonc.Node) []PayloadNode {
	nodes := make([]PayloadNode, len(parent.Children))
	for i, child := range parent.Children {
		node := PayloadNode{Key: child.Key, Children: payloadTree(child)}
		if parent.Is(jsonc.Array) {
			node.Key = strconv.Itoa(i)
		}
		switch {
		case child.Is(jsonc.Object):
			node.Kind = "object"
		case child.Is(jsonc.Array):
			node.Kind = "list"
		case child.Is(jsonc.String):
			node.Kind, node.Text = "string", child.Text()
		default:
			node.Kind, node.Text = "literal", string(child.Raw())
		}
		nodes[i] = node
	}
	return nodes
}

func alteration(masked, cut, omitted bool) string {
	var ways []string
	if masked {
		ways = append(ways, "secrets were masked")
	}
	if cut {
		ways = append(ways, "long parts were cut")
	}
	if omitted {
		ways = append(ways, "prompts and file contents were left out")
	}
	if len(ways) == 0 {
		return ""
	}
	return "This is not quite the event that the agent sent: " + strings.Join(ways, ", and ") + ". A hook may answer it differently."
}
