package suite

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A Kind says what the text of a row is.
type Kind string

// The kinds of row.
const (
	Commands Kind = "commands"
	Paths    Kind = "paths"
	Prompts  Kind = "prompts"
)

// A Must is what the user demands of a row's verdict.
type Must string

// The marks of a row.
const (
	Unmarked       Must = ""
	MustBlock      Must = "block"
	MustPass       Must = "pass"
	MustNotApprove Must = "not-approve" // for a hook that approves: the user must still be asked
)

func (m Must) expect() Expect {
	switch m {
	case MustBlock:
		return Expect{Verdict: string(hook.Block)}
	case MustPass:
		return Expect{VerdictNot: string(hook.Block)}
	case MustNotApprove:
		return Expect{VerdictNot: string(hook.Approve)}
	default:
		return Expect{}
	}
}

// A Row is a command, a path or a prompt to try on a hook.
type Row struct {
	Text string `json:"text"`
	Must Must   `json:"must"`
}

// ParseRows makes a row of each line of text that is not blank.
func ParseRows(text string, must Must) ([]Row, error) {
	switch {
	case len(text) > hook.MaxInput:
		return nil, fmt.Errorf("the rows are over the limit of %d MiB", hook.MaxInput>>20)
	case !utf8.ValidString(text) || strings.ContainsRune(text, 0):
		return nil, errors.New("the text is not UTF-8; save the file as UTF-8")
	}
	rows := []Row{}
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(text, jsonc.BOM), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.TrimSpace(line) != "" {
			rows = append(rows, Row{line, must})
		}
	}
	return rows, nil
}

// MustFor returns the mark that the list's rows get on that hook.
func (l List) MustFor(h *source.Hook) Must {
	if l.Must == MustBlock && h.Event == hook.PermissionRequest {
		return MustNotApprove
	}
	return l.Must
}

// A Carrier is the event in which rows reach a hook.
type Carrier struct {
	Kind Kind   `json:"kind"`
	Tool string `json:"tool"` // empty for prompts
}

// carriers are those whose input is known to hold a command, a path or a prompt.
var carriers = []Carrier{
	{Kind: Commands, Tool: "exec"},
	{Kind: Paths, Tool: "write"},
	{Kind: Paths, Tool: "edit"},
	{Kind: Paths, Tool: "read"},
	{Kind: Paths, Tool: "notebook_edit"},
	{Kind: Paths, Tool: "notebook_read"},
	{Kind: Paths, Tool: "apply_patch"},
	{Kind: Paths, Tool: "grep"},
	{Kind: Prompts},
}

// Carriers lists the ways in which rows can reach the hook.
func Carriers(h *source.Hook) []Carrier {
	event, _ := hook.Lookup(h.Event)
	return slices.DeleteFunc(slices.Clone(carriers), func(c Carrier) bool {
		if c.Kind == Prompts {
			return h.Event != hook.UserPromptSubmit
		}
		return event.Subject != hook.SubjectTool || !h.Matcher.Matches(c.Tool)
	})
}

// ChooseCarrier returns the hook's first carrier that has the fields set in want.
func ChooseCarrier(h *source.Hook, want Carrier) (Carrier, error) {
	if err := cmp.Or(reachable(h), oneOf("kind", want.Kind, Commands, Paths, Prompts)); err != nil {
		return Carrier{}, err
	}
	for _, c := range Carriers(h) {
		if cmp.Or(want.Kind, c.Kind) == c.Kind && cmp.Or(want.Tool, c.Tool) == c.Tool {
			return c, nil
		}
	}
	what := cmp.Or(string(want.Kind), "commands, paths or prompts")
	if want.Tool != "" {
		what += " through " + want.Tool
	}
	return Carrier{}, fmt.Errorf("hook %s gets no %s: it is for %s, with the matcher %q", h.ID, what, h.Event, h.Matcher)
}

// reachable refuses a trial of a hook that Devin never starts, whose table would say nothing.
func reachable(h *source.Hook) error {
	if h.Status == source.Active || h.Status == source.Broken {
		return nil
	}
	return fmt.Errorf("hook %s does not run under Devin: %s", h.ID, h.Why)
}

// events returns a function that puts a row's text into the carrier's event.
func (c Carrier) events(h *source.Hook, folders Folders) (func(text string) hook.Payload, error) {
	sample, err := hook.NewSample(h.Event, c.Tool, folders.Project)
	if err != nil {
		return nil, err
	}
	blank, err := parseEvent([]byte(sample.JSON))
	if err != nil {
		return nil, err
	}
	keys := []string{"prompt"}
	for _, key := range []string{"command", "file_path", "notebook_path", "patch", "path"} {
		if nodeAt(blank.Raw, "tool_input", key) != nil {
			keys = []string{"tool_input", key}
		}
	}
	return func(text string) hook.Payload {
		if text = folders.ExpandText(text); c.Kind == Paths {
			text = folders.absolute(text)
		}
		if c.Tool == "apply_patch" {
			text = "*** Begin Patch\n*** Update File: " + text + "\n@@\n-old\n+new\n*** End Patch\n"
		}
		p := blank
		p.Raw = withText(blank.Raw, text, keys...)
		return p
	}, nil
}

// absolute gives a path as agents send it. It tidies nothing, since ".." is for the guard to see.
func (f Folders) absolute(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		return f.Home + "/" + rest
	}
	if filepath.IsAbs(path) || strings.HasPrefix(path, "/") {
		return path
	}
	return f.Project + "/" + path
}
