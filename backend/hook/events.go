package hook

import "slices"

// The events that Devin runs hooks for.
const (
	SessionStart      = "SessionStart"
	UserPromptSubmit  = "UserPromptSubmit"
	PreToolUse        = "PreToolUse"
	PermissionRequest = "PermissionRequest"
	PostToolUse       = "PostToolUse"
	ContextInput      = "ContextInput"
	PreCompact        = "PreCompact"
	PostCompact       = "PostCompact"
	PostCompaction    = "PostCompaction"
	Stop              = "Stop"
	SessionEnd        = "SessionEnd"
)

// The fields of hookSpecificOutput that count on some event.
const (
	OutputContext    = "additionalContext"
	OutputInput      = "updatedInput"
	OutputToolOutput = "updatedToolOutput"
	OutputPermission = "permissionDecision"
)

// A Subject is what an event's matchers are tried on.
type Subject string

// The subjects.
const (
	SubjectNone    Subject = "none"    // the empty string, by assumption
	SubjectTool    Subject = "tool"    // tool_name
	SubjectTrigger Subject = "trigger" // one of Triggers
)

// Triggers are the causes of a compaction.
var Triggers = []string{"manual", "auto"}

// An Event is a point in the agent's lifecycle, and what a hook can do there.
type Event struct {
	Name    string
	Fires   string  // completes "It fires …"
	Since   Version // the first release that accepts the name; zero for the eight oldest
	Dormant bool    // the name is accepted, but its hooks are never loaded
	Subject Subject
	Fields  []string // in the payload, beside hook_event_name, session_id and prompt_id

	Block         string // what a block does; empty where it is ignored
	BlockEvidence Evidence
	Outputs       []string // the fields of hookSpecificOutput that count

	Shape Evidence // for Fields
}

// Events lists every name that some release accepts, in the order of a session.
var Events = []Event{
	{
		Name: SessionStart, Fires: "when a session begins or resumes",
		Subject: SubjectNone, Fields: []string{"source"}, Shape: Observed,
		BlockEvidence: Observed, Outputs: []string{OutputContext},
	},
	{
		Name: UserPromptSubmit, Fires: "when the user sends a message",
		Subject: SubjectNone, Fields: []string{"prompt"}, Shape: Observed,
		Block: "no turn starts", BlockEvidence: Observed, Outputs: []string{OutputContext},
	},
	{
		Name: PreToolUse, Fires: "before a tool runs",
		Subject: SubjectTool, Fields: []string{"tool_name", "tool_input", "tool_use_id"}, Shape: Observed,
		Block: "the tool does not run", BlockEvidence: Observed, Outputs: []string{OutputPermission, OutputInput},
	},
	{
		Name: PermissionRequest, Fires: "when a tool call needs the user's approval",
		Subject: SubjectTool, Fields: []string{"tool_name", "tool_input"}, Shape: Documented,
		Block: "the call is denied", BlockEvidence: Observed,
	},
	{
		Name: PostToolUse, Fires: "after a tool ran",
		Subject: SubjectTool, Fields: []string{"tool_name", "tool_input", "tool_use_id", "tool_response"}, Shape: Observed,
		BlockEvidence: Observed, Outputs: []string{OutputContext, OutputToolOutput},
	},
	{
		Name: ContextInput, Fires: "when relayed text arrives, such as a subagent's report", Since: Version{3000, 12, 17},
		Subject: SubjectNone, Fields: []string{"text"}, Shape: Assumed,
		BlockEvidence: Assumed,
	},
	{
		Name: PreCompact, Fires: "before the conversation is compacted", Since: Version{3000, 11, 92},
		Subject: SubjectTrigger, Fields: []string{"trigger"}, Shape: Assumed,
		BlockEvidence: Documented,
	},
	{
		Name: PostCompact, Fires: "after the conversation was compacted", Since: Version{3000, 11, 92},
		Subject: SubjectTrigger, Fields: []string{"trigger"}, Shape: Assumed,
		BlockEvidence: Documented,
	},
	{
		Name: PostCompaction, Fires: "after a compaction succeeded",
		Subject: SubjectNone, Fields: []string{"summary"}, Shape: Documented,
		BlockEvidence: Assumed,
	},
	{
		Name: Stop, Fires: "when the agent wants to end its turn",
		Subject: SubjectNone, Fields: []string{"stop_hook_active", "last_assistant_message"}, Shape: Observed,
		Block: "the agent carries on", BlockEvidence: Observed,
	},
	{
		Name: SessionEnd, Fires: "when a session ends",
		Subject: SubjectNone, Fields: []string{"reason"}, Shape: Observed,
		BlockEvidence: Observed,
	},
	{Name: "Notification", Since: Version{3000, 11, 92}, Dormant: true, Subject: SubjectNone},
	{Name: "SubagentStop", Since: Version{3000, 11, 92}, Dormant: true, Subject: SubjectNone},
}

// Lookup returns the event of that name, if any release accepts it.
func Lookup(name string) (Event, bool) {
	for i := range Events {
		if Events[i].Name == name {
			return Events[i], true
		}
	}
	return Event{}, false
}

// CanBlock reports whether a hook's refusal has any effect on this event.
func (e Event) CanBlock() bool { return e.Block != "" }

// Reads reports whether a field of hookSpecificOutput counts on this event.
func (e Event) Reads(output string) bool { return slices.Contains(e.Outputs, output) }

// Accepts reports whether this release's parser knows the event name.
func (v Version) Accepts(name string) bool {
	event, ok := Lookup(name)
	return ok && !v.Before(event.Since)
}

// Events returns the events that this release runs hooks for.
// The zero Version gives the eight oldest, which are safe in anyone's file.
func (v Version) Events() []Event {
	return slices.DeleteFunc(slices.Clone(Events), func(e Event) bool { return e.Dormant || v.Before(e.Since) })
}

// EventNames returns the names of v.Events.
func (v Version) EventNames() []string {
	var names []string
	for _, event := range v.Events() {
		names = append(names, event.Name)
	}
	return names
}
