package hook

// A Note says what a run means, where that is not what its author would expect.
type Note struct {
	Code    NoteCode `json:"code"`
	Message string   `json:"message"`
}

// A NoteCode names a kind of note. The names are part of hookctl's JSON.
type NoteCode string

// Notes on how the process ended.
const (
	NoteNotStarted       NoteCode = "not-started"
	NoteExitDoesNotBlock NoteCode = "exit-does-not-block"
	NoteAccidentalBlock  NoteCode = "accidental-block"
	NoteTimedOut         NoteCode = "timed-out"
	NoteBackgroundChild  NoteCode = "background-child"
	NoteChildEnded       NoteCode = "child-ended"
	NoteFailClosed       NoteCode = "fail-closed"
	NoteProgramMissing   NoteCode = "program-missing"
)

// Notes on where a test differs from Devin.
const (
	NoteNotApplied NoteCode = "not-applied"
	NoteRunsEvent  NoteCode = "runs-event"
	NoteNeverFires NoteCode = "never-fires"
)

// Notes on what the hook answered.
const (
	NoteCannotBlock    NoteCode = "cannot-block"
	NoteOutputNotJSON  NoteCode = "output-not-json"
	NoteWrongEventName NoteCode = "wrong-event-name"
	NoteMisplacedField NoteCode = "misplaced-field"
	NoteContextIgnored NoteCode = "context-ignored"
	NoteAskIgnored     NoteCode = "ask-ignored"
	NoteFieldIgnored   NoteCode = "field-ignored"
	NoteUnknownField   NoteCode = "unknown-field"
	NoteBadValue       NoteCode = "bad-value"
	NoteNoReason       NoteCode = "no-reason"
	NoteStdoutIgnored  NoteCode = "stdout-ignored"
	NoteOutputCut      NoteCode = "output-cut"
)

// Notes on prompt hooks.
const (
	NoteNoModel       NoteCode = "no-model"
	NoteModelFailed   NoteCode = "model-failed"
	NoteFencedReply   NoteCode = "fenced-reply"
	NoteApproximation NoteCode = "approximation"
	NoteUnstable      NoteCode = "unstable"
)

// Notes on several hooks together.
const (
	NoteDisagreement NoteCode = "hooks-disagree"
	NoteSameInput    NoteCode = "same-input-rewritten"
)

// Discards reports whether the note tells of an answer that Devin threw away, in
// whole or in part.
func (c NoteCode) Discards() bool {
	switch c {
	case NoteCannotBlock, NoteOutputNotJSON, NoteWrongEventName, NoteMisplacedField,
		NoteContextIgnored, NoteAskIgnored, NoteUnknownField, NoteBadValue:
		return true
	default:
		return false
	}
}
