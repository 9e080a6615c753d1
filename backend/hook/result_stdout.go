package hook

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
	"hookbench/backend/phrase"
)

const jsonSpace = " \t\r\n"

// An OutputPart is a stretch of a hook's stdout.
type OutputPart struct {
	Text  string `json:"text"`
	Stray bool   `json:"stray"` // it stands outside the JSON object, and costs the hook its answer
}

// SplitOutput marks the text around the JSON object in stdout. The parts, joined,
// are stdout. Where there is no object, nothing is stray.
func SplitOutput(stdout string) []OutputPart {
	start, end, err := findObject(stdout)
	if err != nil {
		return []OutputPart{{Text: stdout}}
	}
	before, after := stdout[:start], stdout[end:]
	parts := []OutputPart{{before, !isBlank(before)}, {Text: stdout[start:end]}, {after, !isBlank(after)}}
	return slices.DeleteFunc(parts, func(p OutputPart) bool { return p.Text == "" })
}

func isBlank(text string) bool { return strings.Trim(text, jsonSpace) == "" }

var errNoObject = errors.New("no JSON object")

// findObject returns where the object in stdout stands: at the first brace, else
// at the first that begins a line. An error from jsontext is about the first.
func findObject(stdout string) (start, end int, err error) {
	start = strings.IndexByte(stdout, '{')
	if start < 0 {
		return 0, 0, errNoObject
	}
	end, err = valueEnd(stdout, start)
	if line := strings.Index(stdout[start:], "\n{"); err != nil && line >= 0 {
		next := start + line + 1
		if end, err := valueEnd(stdout, next); err == nil {
			return next, end, nil
		}
	}
	return start, end, err
}

// breaksOff reports whether stdout is the start of a JSON object.
func breaksOff(stdout string) bool {
	start, _, err := findObject(stdout)
	return errors.Is(err, io.ErrUnexpectedEOF) && isBlank(stdout[:start])
}

func valueEnd(text string, start int) (int, error) {
	dec := jsonc.NewLenientDecoder([]byte(text[start:]))
	err := dec.SkipValue()
	return start + int(dec.InputOffset()), err
}

// readOutput judges what a hook that exited 0 printed.
func (j *judge) readOutput(stdout string) {
	reply, fault := parseOutput(stdout)
	if fault == "" {
		j.readReply(reply)
		return
	}
	j.Notef(NoteOutputNotJSON, "%s Devin counts that as a hook error and discards all the output.%s", fault, j.plainTextAdvice())
	j.fail(Error)
}

func (j *judge) plainTextAdvice() string {
	if j.Event.Reads(OutputContext) {
		return " To give the agent text, print it as hookSpecificOutput.additionalContext; send the rest to stderr."
	}
	return " Print one JSON object or nothing; send the rest to stderr."
}

// parseOutput returns the object that stdout is, or says why it is none.
func parseOutput(stdout string) (reply *jsonc.Node, fault string) {
	start, end, err := findObject(stdout)
	if err != nil && (errors.Is(err, errNoObject) || !isBlank(stdout[:start])) {
		return nil, "Stdout is not a JSON object."
	}
	if err != nil {
		at := len(stdout)
		if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
			at = start + int(syntactic.ByteOffset)
		}
		position := jsonc.NewLocator([]byte(stdout)).Position(at)
		return nil, fmt.Sprintf("The JSON on stdout is broken at line %d, column %d.", position.Line, position.Column)
	}

	var stray []string
	if !isBlank(stdout[:start]) {
		stray = append(stray, fmt.Sprintf("%s before", phrase.Count(start, "stray byte")))
	}
	if !isBlank(stdout[end:]) {
		stray = append(stray, fmt.Sprintf("%s after", phrase.Count(len(stdout)-end, "stray byte")))
	}
	if len(stray) > 0 {
		return nil, "Stdout has " + strings.Join(stray, " and ") + " its JSON object."
	}
	doc, err := jsonc.Parse([]byte(strings.ToValidUTF8(stdout, "\uFFFD")))
	if err != nil {
		return nil, fmt.Sprintf("The JSON on stdout cannot be read: %v.", err)
	}
	return doc.Root, ""
}
