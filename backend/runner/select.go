package runner

import (
	"fmt"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// A Skip is a hook that an event does not reach.
type Skip struct {
	Label
	Why string `json:"why"`
	// OtherEvent is set for the skips that surprise nobody: the hook is for another event.
	OtherEvent bool `json:"other_event"`
}

// Select splits hooks into those that Devin runs on the event and the rest, each in order.
func Select(hooks []*source.Hook, p hook.Payload) (matched []*source.Hook, skipped []Skip) {
	skipped = []Skip{}
	for _, h := range hooks {
		if why, otherEvent := whyNot(h, p); why != "" {
			skipped = append(skipped, Skip{Label: NewLabel(h), Why: why, OtherEvent: otherEvent})
		} else {
			matched = append(matched, h)
		}
	}
	return matched, skipped
}

func whyNot(h *source.Hook, p hook.Payload) (why string, otherEvent bool) {
	switch {
	case h.Status == source.NotLoaded && hook.Closest(h.Event, []string{p.Event.Name}) != "":
		return h.Why, false // for this event, perhaps misspelt
	case h.Event != p.Event.Name:
		return "it is for " + h.Event, true
	case h.IsObserver():
		return "it is Hookbench's recorder, which never answers", false
	case h.Status == source.Off:
		return h.Why, false
	case h.Matcher.Matches(p.Subject()):
		return "", false
	case h.Status == source.NeverFires:
		return h.Why, false
	case h.Matcher.Doubt != "":
		return h.Matcher.Doubt, false
	default:
		return fmt.Sprintf("the matcher %q does not match %q", h.Matcher, p.Subject()), false
	}
}
