package hook

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
	"hookbench/backend/phrase"
)

// An Answer is the result of the hook with that id.
type Answer struct {
	ID string `json:"id"`
	Result
}

// A Verdict is what Devin does about an event once all its hooks have answered.
type Verdict struct {
	Outcome    Outcome   `json:"verdict"`  // Allow, Approve or Block
	Headline   string    `json:"headline"` // the verdict in words
	Reason     string    `json:"reason"`
	Context    []string  `json:"context"`
	Rewrites   []Rewrite `json:"rewrites"`
	ToolOutput *string   `json:"updated_tool_output,omitempty"`
	EndsTurn   bool      `json:"ends_turn"`
	Told       []Message `json:"told"`
	// Failed is set when some hook ended without having decided.
	Failed bool `json:"failed"`
	// Ignored is set when Devin throws away an answer, in whole or in part.
	Ignored bool `json:"ignored"`
	// Incomplete is set when some hook is Unanswered, so Devin's verdict may differ.
	Incomplete bool     `json:"incomplete"`
	Notes      []Note   `json:"notes"`
	Assumed    []string `json:"assumed"` // beside those of each answer
}

// A Message is text that reaches the agent or the user, exactly as it does.
type Message struct {
	Lead string `json:"lead"` // such as "The agent is told"
	Text string `json:"text"`
}

// Combine gives the verdict on an event from its hooks' answers, in load order.
func Combine(p Payload, answers ...Answer) Verdict {
	v := Verdict{Outcome: Allow, Context: []string{}, Notes: []Note{}, Assumed: []string{}}
	var blockers, approvers []string
	for _, a := range answers {
		switch {
		case a.Blocks:
			v.Outcome, v.Reason = Block, a.Reason
			blockers = append(blockers, a.ID)
		case a.Outcome == Approve:
			if v.Outcome != Block {
				v.Outcome, v.Reason = Approve, a.Reason
			}
			approvers = append(approvers, a.ID)
		}
		if a.Context != "" {
			v.Context = append(v.Context, a.Context)
		}
		if a.ToolOutput != nil {
			v.ToolOutput = a.ToolOutput
		}
		v.Rewrites = append(v.Rewrites, a.Rewrites...)
		v.EndsTurn = v.EndsTurn || a.EndsTurn
		v.Failed = v.Failed || a.Failed()
		v.Ignored = v.Ignored || slices.ContainsFunc(a.Notes, func(n Note) bool { return n.Code.Discards() })
		v.Incomplete = v.Incomplete || a.Unanswered
	}
	v.Rewrites = lastOfEachKey(v.Rewrites)

	v.noteConflicts(blockers, approvers)
	v.noteRewrites(answers)
	if v.EndsTurn && v.Outcome == Block && p.Event.Name == Stop {
		v.Outcome, v.Reason = Allow, ""
		v.Assumed = append(v.Assumed, "Ending the turn wins over a block on Stop.")
	}
	v.Headline = v.headline(p, answers)
	v.Told = v.messages(p.Event, answers)
	return v
}

func (v *Verdict) noteConflicts(blockers, approvers []string) {
	if len(blockers) > 0 && len(approvers) > 0 {
		v.Notes = append(v.Notes, Note{NoteDisagreement, fmt.Sprintf(
			"The hooks disagree: %s approved and %s blocked. The block wins.", phrase.List(approvers), phrase.List(blockers))})
		v.Assumed = append(v.Assumed, "A block wins over an approval.")
	}
	if len(blockers) > 1 {
		v.Assumed = append(v.Assumed, "Hooks run in load order, and the reason is that of the last one to block.")
	}
	if len(v.Context) > 1 {
		v.Assumed = append(v.Assumed, "The contexts of several hooks add up, in load order.")
	}
}

func (v *Verdict) noteRewrites(answers []Answer) {
	writers, hooks := map[string][]string{}, 0
	var outputWriters []string
	for _, a := range answers {
		for _, r := range a.Rewrites {
			writers[r.Key] = append(writers[r.Key], a.ID)
		}
		hooks += min(len(a.Rewrites), 1)
		if a.ToolOutput != nil {
			outputWriters = append(outputWriters, a.ID)
		}
	}
	noteRivals := func(ids []string, what string) {
		if len(ids) > 1 {
			v.Notes = append(v.Notes, Note{NoteSameInput, fmt.Sprintf(
				"%s each rewrite %s. Each saw the original, and only the last one's value is kept.", phrase.List(ids), what)})
		}
	}
	for _, r := range v.Rewrites {
		noteRivals(writers[r.Key], fmt.Sprintf("%q", r.Key))
	}
	noteRivals(outputWriters, "the tool's output")
	if hooks > 1 || len(outputWriters) > 1 {
		v.Assumed = append(v.Assumed, "The rewrites of several hooks apply in load order.")
	}
}

// UpdatedInput returns the rewrites as one JSON object: the keys that Devin merges
// into the tool's input.
func (v *Verdict) UpdatedInput() jsontext.Value {
	members := make([]string, len(v.Rewrites))
	for i, r := range v.Rewrites {
		members[i] = jsonc.Quote(r.Key) + ":" + r.Value
	}
	return jsontext.Value("{" + strings.Join(members, ",") + "}")
}

func (v *Verdict) headline(p Payload, answers []Answer) string {
	subject := "A hook"
	if len(answers) == 1 {
		subject = "This hook"
	}
	decided := slices.ContainsFunc(answers, func(a Answer) bool { return a.Blocks && !a.Failed() })
	switch next := goesOn(p); {
	case v.EndsTurn:
		return "Stopped: a hook ends the turn."
	case v.Outcome == Block && decided:
		return "Blocked: " + p.Event.Block + "."
	case v.Outcome == Block:
		return fmt.Sprintf("Blocked because %s failed: %s.", strings.ToLower(subject), p.Event.Block)
	case v.Incomplete:
		return "Incomplete: " + strings.ToLower(subject) + " could not be evaluated, so Devin may still block."
	case v.Outcome == Approve && p.Event.Subject == SubjectTool:
		return "Approved: the call runs without asking."
	case v.Outcome == Approve:
		return "Approved: " + next + "."
	case v.Failed:
		return subject + " failed, so " + next + "."
	case len(answers) == 0:
		return "No hook runs, so " + next + "."
	case len(v.Rewrites) > 0:
		return "Allowed: " + next + ", with its input rewritten."
	case len(v.Context) > 0:
		return "Allowed: " + next + ", with added context."
	case v.Ignored:
		return subject + " gave an answer that Devin ignores, so " + next + "."
	default:
		return "Allowed: " + next + "."
	}
}

// goesOn says what happens after an event that no hook blocks.
func goesOn(p Payload) string {
	switch name := p.Event.Name; {
	case name == PreToolUse && p.Tool == "exec":
		return "the command goes ahead"
	case name == PreToolUse:
		return "the call goes ahead"
	case name == PermissionRequest:
		return "the user is asked as usual"
	case name == UserPromptSubmit:
		return "the prompt is sent"
	case name == Stop:
		return "the turn ends"
	case name == SessionEnd:
		return "the session ends"
	default:
		return "the session goes on"
	}
}

func (v *Verdict) messages(event Event, answers []Answer) []Message {
	told := []Message{}
	for _, a := range answers {
		if a.StopReason != "" {
			told = append(told, Message{"The turn ends with", a.StopReason})
		}
	}
	switch {
	case v.EndsTurn:
		return told
	case v.Outcome == Block:
		return append(told, v.refusal(event))
	}
	for _, context := range v.Context {
		told = append(told, Message{"The agent is told", context})
	}
	if v.ToolOutput != nil {
		told = append(told, Message{"In place of the tool's output, the agent reads", *v.ToolOutput})
	}
	return told
}

func (v *Verdict) refusal(event Event) Message {
	switch event.Name {
	case PreToolUse:
		return Message{"The agent is told", "Tool rejected: " + v.Reason}
	case UserPromptSubmit:
		return Message{"The user is shown", "Prompt blocked: " + v.Reason}
	case Stop:
		return Message{"The agent is told, as if by the user", v.Reason}
	default:
		v.Assumed = append(v.Assumed, "The reason for a block on "+event.Name+" reaches the agent as it is.")
		return Message{"The agent is told", v.Reason}
	}
}
