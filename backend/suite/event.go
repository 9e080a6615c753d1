package suite

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// parseEvent checks an event and puts it on one line, as agents send it, so
// that the layout of a test's file never decides its result.
func parseEvent(event jsontext.Value) (hook.Payload, error) {
	p, err := hook.ParsePayload(event)
	if err != nil {
		return hook.Payload{}, err
	}
	compact := jsontext.Value(bytes.Clone(p.Raw))
	if err := compact.Compact(); err != nil {
		return hook.Payload{}, fmt.Errorf("read the event: %w", err)
	}
	p.Raw = compact
	return p, nil
}

// textAt returns the string that the keys lead to in a parsed event, if there is one.
func textAt(event []byte, keys ...string) (string, bool) {
	node := nodeAt(event, keys...)
	return node.Text(), node.Is(jsonc.String)
}

func nodeAt(event []byte, keys ...string) *jsonc.Node {
	doc, err := jsonc.Parse(event)
	if err != nil {
		return nil
	}
	node := doc.Root
	for _, key := range keys {
		node = node.Get(key)
	}
	return node
}

// withText returns a parsed event in which the keys lead to text. The last key
// is added if it is missing; the objects above it must exist.
func withText(event []byte, text string, keys ...string) []byte {
	value, last := `"`+jsonc.Escape(text)+`"`, len(keys)-1
	object := nodeAt(event, keys[:last]...)
	if old := object.Get(keys[last]); old != nil {
		return slices.Concat(event[:old.Start], []byte(value), event[old.End:])
	}
	member := `"` + jsonc.Escape(keys[last]) + `":` + value
	if len(object.Children) > 0 {
		member = "," + member
	}
	return slices.Concat(event[:object.End-1], []byte(member), event[object.End-1:])
}
