package edit

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"hookbench/backend/hook"
	"hookbench/backend/source"
)

// A Draft is a hook as the user entered it.
type Draft struct {
	Event      string  `json:"event"`
	Matcher    string  `json:"matcher"`
	Type       string  `json:"type"` // when empty: prompt if only Prompt is set, else command
	Command    string  `json:"command"`
	Prompt     string  `json:"prompt"`
	Timeout    float64 `json:"timeout"` // seconds; 0 leaves it out
	FailClosed bool    `json:"fail_closed"`
}

// DraftOf returns the draft that would make h, without its wrappers.
func DraftOf(h *source.Hook) Draft {
	return Draft{h.Event, h.Matcher.String(), h.Type, h.Command, h.Prompt, h.Timeout, h.FailClosed}
}

func (d Draft) kind() string {
	if d.Type == "" && d.Command == "" && d.Prompt != "" {
		return hook.TypePrompt
	}
	return cmp.Or(d.Type, hook.TypeCommand)
}

func (d Draft) body() string {
	if d.kind() == hook.TypePrompt {
		return d.Prompt
	}
	return d.Command
}

// A FieldError says what is wrong with one field of a Draft, named as in JSON.
type FieldError struct {
	Field   string `json:"field"`
	Message string `json:"message"`
}

// An InvalidError lists the wrong fields of a Draft.
type InvalidError []FieldError

func (e InvalidError) Error() string {
	messages := make([]string, len(e))
	for i, field := range e {
		messages[i] = field.Message
	}
	return strings.Join(messages, "; ")
}

func (e InvalidError) orNil() error {
	if len(e) == 0 {
		return nil
	}
	return e
}

// Validate returns what keeps the draft from being saved in file, for that
// version of Devin. Of a change to was, only the fields that differ are judged:
// a fault elsewhere in a hook is no reason to refuse its new timeout.
func (d Draft) Validate(file source.Location, version hook.Version, was *Draft) InvalidError {
	invalid := InvalidError{}
	check := func(field string, unchanged func() bool, message string) {
		if message != "" && (was == nil || !unchanged()) {
			invalid = append(invalid, FieldError{field, message})
		}
	}
	check("event", func() bool { return d.Event == was.Event }, eventFault(d.Event, file, version))
	check("matcher", func() bool { return d.Matcher == was.Matcher }, matcherFault(d.Matcher))
	if kind := d.kind(); kind == hook.TypeCommand || kind == hook.TypePrompt {
		check(kind, func() bool { return kind == was.kind() && d.body() == was.body() }, bodyFault(kind, d.body()))
	} else {
		check("type", func() bool { return kind == was.kind() && d.body() == was.body() }, "the type must be command or prompt")
	}
	if d.Timeout < 0 || math.IsNaN(d.Timeout) || math.IsInf(d.Timeout, 0) {
		check("timeout", func() bool { return d.Timeout == was.Timeout }, "the timeout must be a number of seconds above zero")
	}
	return invalid
}

func eventFault(event string, file source.Location, version hook.Version) string {
	switch {
	case event == "":
		return "choose an event"
	case slices.Contains(version.EventNames(), event), file.Claude && hook.IsClaudeEvent(event):
		return ""
	}
	return hook.UnknownEvent(event, version)
}

func matcherFault(matcher string) string {
	if bad := hook.NewMatcher(matcher).Bad; bad != "" {
		return "the matcher is not a regular expression: " + bad
	}
	return ""
}

func bodyFault(kind, body string) string {
	switch {
	case strings.TrimSpace(body) == "":
		return "the " + kind + " is empty"
	case !utf8.ValidString(body) || strings.ContainsRune(body, 0):
		return "the " + kind + " must be UTF-8 text without NUL characters"
	}
	return ""
}

// Successor returns the hook that most likely took the place of one that was
// changed by another program, or nil. known are the ids that stood beside it.
func Successor(file *source.File, was Draft, known []string) *source.Hook {
	var best *source.Hook
	bestScore := 1 // the event alone is too little
	for _, h := range file.Hooks {
		score := 0
		if h.Event == was.Event {
			score++
		}
		if h.Matcher.String() == was.Matcher {
			score++
		}
		if h.Body() == was.body() {
			score += 3
		}
		if score > bestScore && !slices.Contains(known, h.ID) {
			best, bestScore = h, score
		}
	}
	return best
}
