package source

import (
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// A FaultKind is a way in which a file keeps hooks from loading.
type FaultKind int

// The kinds of fault.
const (
	NotRead        FaultKind = iota // Devin does not open the file; never among File.Faults
	Unreadable                      // no permission, not a regular file, or too large
	InvalidJSON                     // also text that is not UTF-8, and nesting past the limit
	WrappedHooks                    // Node is a "hooks" member at the top of a bare file
	MissingWrapper                  // Node is an event at the top of a file that needs "hooks"
	UnknownEvent                    // Node is the event's member
	DormantEvent                    // Node is the member of an event that is accepted but never loaded
	BadShape                        // Node is the wrong value, or the object that lacks a key
	ForeignType                     // Node is a handler's "type", and one that only Claude Code runs
	DuplicateKey                    // Node is the member that loses
)

// A Fault is a place in a file that Devin does not take as its author meant.
type Fault struct {
	Kind     FaultKind
	Node     *jsonc.Node // nil where the file did not parse
	Offset   int
	Message  string
	Evidence hook.Evidence
	Within   *Fault // an enclosing fault that had already cost this part, or nil
}
