package hook

import (
	"slices"

	"hookbench/backend/jsonc"
	"hookbench/backend/phrase"
)

const (
	specificOutput   = "hookSpecificOutput"
	eventNameKey     = "hookEventName"
	permissionReason = "permissionDecisionReason"
)

// The keys of a hook's reply, by where they belong.
var (
	topKeys      = []string{"decision", "reason", "stop", "continue", "stopReason", "systemMessage", "suppressOutput", specificOutput}
	specificKeys = []string{eventNameKey, OutputContext, OutputInput, OutputToolOutput, OutputPermission, permissionReason}
)

// readReply applies the fields of the JSON object that a hook printed.
func (j *judge) readReply(reply *jsonc.Node) {
	j.checkKeys(reply, topKeys, specificKeys, "inside "+specificOutput+", next to "+eventNameKey)
	j.readDecision(reply)
	if specific := j.field(reply, specificOutput, jsonc.Object); specific != nil {
		j.readSpecific(specific)
	}
	j.readStop(reply)
	if reply.Get("systemMessage").Text() != "" {
		j.Notef(NoteFieldIgnored, "Devin shows systemMessage to nobody.")
	}
}

// checkKeys notes the keys of object that belong elsewhere or are misspelt. Other
// keys are left in peace, since a hook may answer several agents at once.
func (j *judge) checkKeys(object *jsonc.Node, own, other []string, otherPlace string) {
	const mostNotes = 8
	for _, member := range object.Children {
		switch key := member.Key; {
		case len(j.Notes) >= mostNotes:
			return
		case slices.Contains(own, key):
		case slices.Contains(other, key):
			j.Notef(NoteMisplacedField, "%s is ignored where it stands: it belongs %s.", key, otherPlace)
		default:
			if meant := Closest(key, slices.Concat(own, other)); meant != "" && object.Get(meant) == nil {
				j.Notef(NoteUnknownField, "Devin ignores the key %q; did you mean %s?", key, meant)
			}
		}
	}
}

// field returns the member named key if it has the right kind. Null is as good as absent.
func (j *judge) field(object *jsonc.Node, key string, kind jsonc.Kind) *jsonc.Node {
	member := object.Get(key)
	if member.Is(kind) {
		return member
	}
	if member != nil && !member.Is(jsonc.Null) {
		j.badValue(key, string(kind))
	}
	return nil
}

func (j *judge) badValue(key, want string) {
	j.Notef(NoteBadValue, "%s must be %s, so it is ignored.", key, want)
	j.Assume("A field with a wrong value is ignored, and the rest of the reply counts.")
}

func (j *judge) readDecision(reply *jsonc.Node) {
	reason := j.field(reply, "reason", jsonc.String).Text()
	switch j.field(reply, "decision", jsonc.String).Text() {
	case "":
	case "approve":
		j.approve(reason)
	case "block":
		j.block(reason)
	case "deny":
		j.Assume(`"decision": "deny" still blocks, although only an earlier edition of Devin's docs allows it.`)
		j.block(reason)
	case "ask":
		j.askIgnored()
	default:
		j.badValue("decision", `"approve" or "block"`)
	}
}

func (j *judge) askIgnored() {
	j.Notef(NoteAskIgnored, `"ask" decides nothing: the user is asked only where Devin would ask anyway.`)
	j.Assume(`Devin does not know the decision "ask".`)
}

func (j *judge) readSpecific(specific *jsonc.Node) {
	j.checkKeys(specific, specificKeys, topKeys, "at the top of the reply")
	switch name := specific.Get(eventNameKey); {
	case name == nil:
		j.Notef(NoteWrongEventName, "%s has no %s, so all of it is dropped. Add %[2]q: %q.", specificOutput, eventNameKey, j.Event.Name)
		j.Assume("A reply without " + eventNameKey + " is dropped, as one with a wrong name is.")
		return
	case name.Text() != j.Event.Name:
		j.Notef(NoteWrongEventName, "%s does not name %s, the event that fired, so all of %s is dropped.", eventNameKey, j.Event.Name, specificOutput)
		return
	}

	j.readPermission(specific)
	if context := j.field(specific, OutputContext, jsonc.String).Text(); context != "" && j.counts(OutputContext, NoteContextIgnored) {
		j.Context = context
	}
	if input := j.field(specific, OutputInput, jsonc.Object); input != nil && j.counts(OutputInput, NoteFieldIgnored) {
		j.Rewrites = RewritesOf(input)
	}
	if output := j.field(specific, OutputToolOutput, jsonc.String); output != nil &&
		j.counts(OutputToolOutput, NoteFieldIgnored) && j.knows(OutputToolOutput, UpdatedToolOutput) {
		j.ToolOutput = new(output.Text())
	}
}

// counts reports whether this event reads the field, and notes it if not.
func (j *judge) counts(field string, code NoteCode) bool {
	if j.Event.Reads(field) {
		return true
	}
	var readers []string
	for _, event := range Events {
		if event.Reads(field) {
			readers = append(readers, event.Name)
		}
	}
	j.Notef(code, "%s is dropped on %s; it counts on %s.", field, j.Event.Name, phrase.List(readers))
	if j.Event.BlockEvidence != Observed {
		j.Assume(j.Event.Name + " reads no " + field + ".")
	}
	return false
}

// knows reports whether this release has the field, and notes it if not.
func (j *judge) knows(field string, feature Feature) bool {
	if !j.Version.Has(feature) {
		j.Notef(NoteFieldIgnored, "Devin %s ignores %s, which is known to work from %s.", j.Version, field, feature.Since)
	}
	return j.Version.Has(feature)
}

func (j *judge) readPermission(specific *jsonc.Node) {
	decision := j.field(specific, OutputPermission, jsonc.String).Text()
	reason := j.field(specific, permissionReason, jsonc.String).Text()
	switch {
	case decision == "":
	case decision == "ask":
		j.askIgnored()
	case decision == "deny" && (j.Event.Reads(OutputPermission) || !j.Event.CanBlock()):
		if reason == "" && j.Blocks {
			return // "decision" has blocked already, perhaps with a reason.
		}
		j.block(reason)
	case !j.Event.Reads(OutputPermission):
		j.Notef(NoteMisplacedField, `%s counts on PreToolUse alone. On %s, answer with "decision" at the top of the reply.`, OutputPermission, j.Event.Name)
		j.Assume(j.Event.Name + " reads no " + OutputPermission + ".")
	case decision == "allow":
		j.approve(reason)
	default:
		j.badValue(OutputPermission, `"allow" or "deny"`)
	}
}

func (j *judge) readStop(reply *jsonc.Node) {
	field, reason := "stop", j.field(reply, "stop", jsonc.String)
	if goOn := j.field(reply, "continue", jsonc.Bool); goOn != nil && !goOn.True() {
		field, reason = `"continue": false`, reply.Get("stopReason")
	} else if reason.Text() == "" {
		return
	}
	if !j.knows(field, StopOutput) {
		return
	}
	j.EndsTurn, j.StopReason = true, reason.Text()
	if j.Event.CanBlock() && j.Event.Name != Stop && !j.Blocks {
		j.Outcome, j.Blocks, j.Reason = Block, true, j.StopReason
		j.Assume("When a hook ends the turn on " + j.Event.Name + ", " + j.Event.Block + ".")
	}
}

// RewritesOf returns the members of an updatedInput object.
func RewritesOf(input *jsonc.Node) []Rewrite {
	rewrites := make([]Rewrite, len(input.Children))
	for i, member := range input.Children {
		rewrites[i] = Rewrite{Key: member.Key, Value: string(member.Raw())}
	}
	return lastOfEachKey(rewrites)
}

// lastOfEachKey keeps each key at its first place, with its last value.
func lastOfEachKey(rewrites []Rewrite) []Rewrite {
	kept, place := []Rewrite{}, map[string]int{}
	for _, r := range rewrites {
		if i, seen := place[r.Key]; seen {
			kept[i] = r
			continue
		}
		place[r.Key] = len(kept)
		kept = append(kept, r)
	}
	return kept
}
