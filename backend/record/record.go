// Package record defines what is recorded about an agent, and the spool that carries it
// from hooktap to the history. Any number of processes may append at once; a reader that
// keeps a Ledger receives each record exactly once, even when it is killed midway.
// Records come from a Recorder, which masks them, so no secret reaches the spool.
package record

import (
	"hash/fnv"
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"
)

// A Kind says what a record tells of.
type Kind string

const (
	// KindEvent is an event that the observer saw.
	KindEvent Kind = "event"
	// KindStart is a traced hook that began. The KindRun record with the same Run.ID
	// replaces it; if none ever comes, the hook was killed.
	KindStart Kind = "start"
	// KindRun is a traced hook that ended. It is complete without its KindStart.
	KindRun Kind = "run"
)

// An Agent is the program that fired an event.
type Agent string

// The agents. Simulated stands for whatever Hookbench fired itself.
const (
	Devin     Agent = "devin"
	Claude    Agent = "claude"
	Simulated Agent = "simulated"
)

// ModeVariable is the environment variable by which Hookbench tells hooktap that no
// agent fired the event: ModeOff records nothing, ModeSimulated records it as Simulated.
const (
	ModeVariable  = "HOOKBENCH_RECORD"
	ModeOff       = "off"
	ModeSimulated = "simulated"
)

// A Record is one event, or one run of a traced hook on an event.
type Record struct {
	Kind    Kind      `json:"kind"`
	Time    time.Time `json:"time"` // for a run, when it began
	Agent   Agent     `json:"agent"`
	Project string    `json:"project"` // absolute, with symlinks resolved

	// Copies of the payload's fields, empty where it has none.
	Event     string `json:"event"`
	Tool      string `json:"tool,omitzero"`
	SessionID string `json:"session_id,omitzero"`
	PromptID  string `json:"prompt_id,omitzero"`
	ToolUseID string `json:"tool_use_id,omitzero"`

	// Payload is always a JSON object of at most MaxPayload bytes.
	Payload jsontext.Value `json:"payload"`
	// How the payload differs from what the agent sent.
	Masked  bool `json:"masked,omitzero"`  // secrets were replaced
	Cut     bool `json:"cut,omitzero"`     // it was shortened
	Omitted bool `json:"omitted,omitzero"` // prompts and file contents were left out

	Run *Run `json:"run,omitzero"` // nil for KindEvent
}

// A Run is what a traced hook did. A KindStart record has only the first four fields.
type Run struct {
	ID         string `json:"id"`
	PID        int    `json:"pid"`         // of hooktap: a start whose process is gone was killed
	Command    string `json:"command"`     // unwrapped and masked, for showing
	CommandKey string `json:"command_key"` // CommandKey of the real command, for finding the hook

	ExitCode   int     `json:"exit_code"`       // 128+n after signal n
	Signal     string  `json:"signal,omitzero"` // such as "terminated": how agents end a hook at its timeout
	DurationMS float64 `json:"duration_ms"`
	Stdout     string  `json:"stdout,omitzero"` // JSON stays valid when masked or cut
	Stderr     string  `json:"stderr,omitzero"`
	OutputCut  bool    `json:"output_cut,omitzero"`
}

// CommandKey identifies an unwrapped command without holding its text, which masking may change.
func CommandKey(command string) string {
	h := fnv.New64a()
	_, _ = h.Write([]byte(command)) // a hash never fails
	return strconv.FormatUint(h.Sum64(), 16)
}
