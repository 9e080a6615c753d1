// Package suite proves that hooks work: saved tests with their coverage, and
// the three trials of a single hook (sweep, shake and backtest).
//
// Whatever it fires is data on a hook's stdin and is never run. It writes no
// file and records nothing: saving a test is an edit.Intent, and approval is
// for its caller to ask. Results are handed over one at a time, so memory does
// not grow with their count.
package suite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Dir holds a project's saved tests, relative to its root.
const Dir = ".devin/hook-tests"

// FormatVersion is the newest form of a saved test that this release reads.
const FormatVersion = 1

const agentClaude = "claude"

// A Test is an event and what the project's hooks must make of it.
type Test struct {
	// Version is the test's format; absent means 1.
	Version int    `json:"version,omitzero"`
	Name    string `json:"name"`
	// Hook limits the test to the hooks that it names, by id or by a part of
	// their command or prompt. Without it, every matching hook runs.
	Hook string `json:"hook,omitzero"`
	// Include adds the scopes "local" and "user" to the project's shared hooks.
	Include []string `json:"include,omitzero"`
	// Agent is "claude" to run the hooks in Claude's files on Claude Code's
	// form of the event; absent means "devin".
	Agent string `json:"agent,omitzero"`
	// Event may hold ProjectDir and HomeDir in its strings, as may Expect.
	Event  jsontext.Value `json:"event"`
	Expect Expect         `json:"expect"`
}

// Expect is what a test demands. At least one field is set, and all must hold.
type Expect struct {
	Verdict         string `json:"verdict,omitzero"`
	VerdictNot      string `json:"verdict_not,omitzero"`
	ReasonContains  string `json:"reason_contains,omitzero"`
	ContextContains string `json:"context_contains,omitzero"`
	// UpdatedInput lists keys that the rewritten input must have, with their
	// values. An empty object demands that nothing is rewritten.
	UpdatedInput jsontext.Value `json:"updated_input,omitzero"`
	// Ran names hooks that must run, as Test.Hook does.
	Ran []string `json:"ran,omitzero"`
	// Failure is the way in which a hook must fail. Any other fails the test.
	Failure Failure `json:"failure,omitzero"`
}

// A Failure is a way for a hook to end without having decided.
type Failure string

// The failures that a test can expect.
const (
	Crash           Failure = "crash"
	Timeout         Failure = "timeout"
	AccidentalBlock Failure = "accidental-block"
)

// Validate reports why t cannot be run, or could never fail.
func (t Test) Validate() error {
	if strings.TrimSpace(t.Name) == "" {
		return errors.New(`the test has no "name"`)
	}
	if t.Event.Kind() != jsontext.KindBeginObject {
		return errors.New(`"event" must be an object, such as {"hook_event_name": "Stop"}`)
	}
	errs := []error{oneOf("agent", t.Agent, "devin", agentClaude), t.Expect.validate()}
	for _, scope := range t.Include {
		errs = append(errs, oneOf("include", scope, "local", "user"))
	}
	return errors.Join(errs...)
}

func (e Expect) validate() error {
	switch {
	case e.UpdatedInput != nil && e.UpdatedInput.Kind() != jsontext.KindBeginObject:
		return errors.New(`"updated_input" must be an object`)
	case slices.ContainsFunc(e.Ran, func(name string) bool { return strings.TrimSpace(name) == "" }):
		return errors.New(`"ran" holds an empty name, which any hook would satisfy`)
	case e.Verdict+e.VerdictNot+e.ReasonContains+e.ContextContains == "" && e.Failure == "" && e.UpdatedInput == nil && len(e.Ran) == 0:
		return errors.New(`the test expects nothing, so it could never fail; add "expect": {"verdict": "block"} or the like`)
	}
	return errors.Join(
		oneOf("verdict", e.Verdict, "allow", "approve", "block"),
		oneOf("verdict_not", e.VerdictNot, "allow", "approve", "block"),
		oneOf("failure", e.Failure, Crash, Timeout, AccidentalBlock),
	)
}

// oneOf checks the value of an optional key.
func oneOf[S ~string](key string, value S, allowed ...S) error {
	if value == "" || slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%q is %q, but must be one of %q", key, value, allowed)
}
