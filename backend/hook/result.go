package hook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// An Outcome is what Devin makes of one hook's run. The first three are also verdicts.
type Outcome string

// The outcomes.
const (
	Allow        Outcome = "allow" // the hook decided nothing
	Approve      Outcome = "approve"
	Block        Outcome = "block"
	Error        Outcome = "error"
	Timeout      Outcome = "timeout"
	NotEvaluated Outcome = "not-evaluated" // a test could not, or would not, run it
)

// blockStatus is the one exit status that blocks.
const blockStatus = 2

// A Firing is the setting in which a hook ran.
type Firing struct {
	Event      Event
	Version    Version
	FailClosed bool
	Timeout    time.Duration // the hook's own; zero when it has none
}

// An Ending is how a hook's process ended.
type Ending struct {
	ExitCode       int
	Signal         string // what killed it, unless its timeout did
	TimedOut       bool
	Stdout, Stderr string
	Cut            bool // only the start of the output was kept
	CutAt          int  // how many bytes of each stream that is, if known
	HeldOutput     bool // a child kept the output open after the hook exited
	LeftChild      bool // a child ran on, its output sent elsewhere
}

// A Result is what Devin makes of one hook's run.
type Result struct {
	Outcome Outcome `json:"outcome"`
	// Blocks is set for the outcome Block, and for a failure under fail_closed.
	Blocks     bool      `json:"blocks"`
	Reason     string    `json:"reason"`
	Context    string    `json:"context"`
	Rewrites   []Rewrite `json:"rewrites"`
	ToolOutput *string   `json:"updated_tool_output,omitempty"`
	EndsTurn   bool      `json:"ends_turn"`
	StopReason string    `json:"stop_reason"`
	// Unanswered marks a hook that the test got no answer from, though Devin may.
	Unanswered bool   `json:"unanswered"`
	Notes      []Note `json:"notes"`
	// Assumed lists the guesses about Devin that this result rests on.
	Assumed []string `json:"assumed"`
}

// A Rewrite is one key of updatedInput.
type Rewrite struct {
	Key   string `json:"key"`
	Value string `json:"value"` // as JSON
}

// Failed reports whether the hook ended without having decided: it crashed, timed
// out, printed what Devin discards, or blocked by accident.
func (r Result) Failed() bool {
	return r.Outcome == Error || r.Outcome == Timeout || r.Has(NoteAccidentalBlock)
}

// Has reports whether the result has a note with that code.
func (r Result) Has(code NoteCode) bool {
	return slices.ContainsFunc(r.Notes, func(n Note) bool { return n.Code == code })
}

// Notef adds a note.
func (r *Result) Notef(code NoteCode, format string, args ...any) {
	r.Notes = append(r.Notes, Note{Code: code, Message: fmt.Sprintf(format, args...)})
}

// Assume adds a guess about Devin that the result rests on.
func (r *Result) Assume(guess string) {
	if !slices.Contains(r.Assumed, guess) {
		r.Assumed = append(r.Assumed, guess)
	}
}

// A judge builds the Result of one Firing.
type judge struct {
	Firing
	Result
}

func newJudge(f Firing) *judge {
	return &judge{f, Result{Outcome: Allow, Rewrites: []Rewrite{}, Notes: []Note{}, Assumed: []string{}}}
}

// Judge says what Devin makes of a command hook's ending, be it from a test or
// from a traced run. Its notes never quote the output, which may hold secrets.
func Judge(f Firing, end Ending) Result {
	j := newJudge(f)
	switch {
	case end.TimedOut:
		j.timedOut()
	case end.ExitCode == 0:
		j.succeeded(end)
	case end.ExitCode == blockStatus:
		j.refused(end)
	default:
		j.crashed(end)
	}

	if end.Cut {
		j.noteCut(end.CutAt)
	}
	switch {
	case end.HeldOutput:
		j.Notef(NoteBackgroundChild, "The hook exited, but a child kept its output open and was ended after a second. "+
			"Devin may wait for that child; start it with >/dev/null 2>&1 &.")
		j.Assume("A hook whose child keeps the output open is judged by its own exit status.")
	case end.LeftChild:
		j.Notef(NoteChildEnded, "A child was still running a second after the hook exited. This test ended it; under Devin it may run on.")
	}
	return j.Result
}

// JudgeDecision says what Devin makes of a model's decision on a prompt hook.
func JudgeDecision(f Firing, block bool, reason string) Result {
	j := newJudge(f)
	if block {
		j.block(reason)
	} else {
		j.approve(reason)
	}
	return j.Result
}

// JudgeUnanswered gives the result of a hook that a test could get no answer from,
// for a reason that need not hold under Devin. The outcome is NotEvaluated, Timeout or Error.
func JudgeUnanswered(f Firing, outcome Outcome, why Note) Result {
	j := newJudge(f)
	j.Outcome, j.Unanswered, j.Notes = outcome, true, []Note{why}
	if outcome != NotEvaluated {
		j.fail(outcome)
	}
	return j.Result
}

func (j *judge) noteCut(at int) {
	kept := "its start"
	if at > 0 {
		kept = fmt.Sprintf("the first %g MiB of each stream", float64(at)/(1<<20))
	}
	j.Notef(NoteOutputCut, "The output was cut: Hookbench kept and judged only %s.", kept)
	j.Assume("Devin reads output of any length.")
}

func (j *judge) succeeded(end Ending) {
	switch {
	case isBlank(end.Stdout):
	case end.Cut && breaksOff(end.Stdout):
		j.Outcome, j.Unanswered = NotEvaluated, true // Devin reads the rest, which may well be sound.
	default:
		j.readOutput(end.Stdout)
	}
	if j.Outcome == Allow && lacksProgram(end.Stderr) {
		j.Notef(NoteProgramMissing, "A program that the hook calls was not found, yet the hook exited 0. A guard like this lets everything pass.")
	}
}

func (j *judge) refused(end Ending) {
	accident, isAccident := findAccident(end.Stderr)
	if accident.notStarted {
		j.Notef(NoteNotStarted, "The hook did not start: %s.", accident.cause)
	}
	if isAccident && !j.Event.CanBlock() {
		j.Outcome = Error
		j.Notef(NoteCannotBlock, "Status 2 came from a failure (%s), and %s ignores it.", accident.cause, j.Event.Name)
		return
	}

	reason := strings.TrimSpace(end.Stderr)
	if !j.Version.Has(StderrReason) {
		reason = ""
	}
	if isAccident {
		j.Notef(NoteAccidentalBlock, "Status 2 came from a failure, not from a decision: %s. Devin takes it as a block all the same.", accident.cause)
	}
	if strings.TrimSpace(end.Stdout) != "" && j.Event.CanBlock() {
		j.Notef(NoteStdoutIgnored, "With status 2, stdout is ignored and stderr is the reason.")
		j.Assume("Stdout does not count together with status 2.")
	}
	j.block(reason)
}

func (j *judge) crashed(end Ending) {
	j.fail(Error)
	ended := fmt.Sprintf("Status %d", end.ExitCode)
	if end.Signal != "" {
		ended = fmt.Sprintf("Ending by a signal (%s)", end.Signal)
	}
	switch cause := startFailure(end); {
	case cause != "":
		j.Notef(NoteNotStarted, "The hook did not start: %s.", cause)
	case j.Blocks:
	case j.Event.CanBlock():
		j.Notef(NoteExitDoesNotBlock, "%s is a hook error: Devin logs it, discards the output and goes on. Only status 2 blocks.", ended)
	default:
		j.Notef(NoteExitDoesNotBlock, "%s is a hook error: Devin logs it, discards the output and goes on.", ended)
	}
}

func (j *judge) timedOut() {
	j.Notef(NoteTimedOut, "The hook was killed at its timeout of %g s, and its output is ignored.", cmp.Or(j.Timeout, DefaultTimeout).Seconds())
	if j.Timeout == 0 {
		j.Assume(fmt.Sprintf("The default timeout is %g s.", DefaultTimeout.Seconds()))
	}
	j.fail(Timeout)
}

// fail records a hook error, which blocks only under fail_closed.
func (j *judge) fail(outcome Outcome) {
	j.Outcome = outcome
	switch {
	case !j.FailClosed:
	case !j.Version.Has(FailClosed):
		j.Notef(NoteFieldIgnored, "Devin %s ignores fail_closed, which arrived in %s.", j.Version, FailClosed.Since)
	case !j.Event.CanBlock():
		j.Notef(NoteCannotBlock, "fail_closed has no effect, since %s cannot be blocked.", j.Event.Name)
	default:
		j.Blocks, j.Reason = true, fmt.Sprintf("Blocked: a required %s hook failed", j.Event.Name)
		j.Notef(NoteFailClosed, "The hook failed, and fail_closed turns that into a block.")
		if j.Event.Name != PreToolUse {
			j.Assume("fail_closed works on " + j.Event.Name + " as it does on PreToolUse.")
		}
	}
}

func (j *judge) block(reason string) {
	if j.Event.BlockEvidence == Assumed {
		j.Assume("A block has no effect on " + j.Event.Name + ".")
	}
	if !j.Event.CanBlock() {
		j.Notef(NoteCannotBlock, "%s cannot be blocked: Devin ignores the refusal, and its reason reaches nobody.", j.Event.Name)
		return
	}
	j.Outcome, j.Blocks, j.Reason = Block, true, reason
	if reason == "" && !j.Has(NoteNoReason) {
		j.Notef(NoteNoReason, "The block gives no reason, so the agent cannot know what to do instead.")
	}
}

func (j *judge) approve(reason string) {
	if j.Blocks || !j.Event.CanBlock() {
		return
	}
	j.Outcome, j.Reason = Approve, reason
	if j.Event.Name == PreToolUse {
		j.Assume("An approval on PreToolUse lets the call run without asking.")
	}
}
