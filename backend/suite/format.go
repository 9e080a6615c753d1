package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// An Entry is one test of a file, or the reason why it cannot be read.
type Entry struct {
	Test
	File string
	Line int
	// Err is a *FormatError. An entry that has one never passes.
	Err error
}

// A FormatError is a fault in a file of saved tests.
type FormatError struct {
	File         string
	Line, Column int
	Problem      string
}

func (e *FormatError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Problem)
}

// Encode gives the text of a file that holds tests: one alone, or a list.
func Encode(tests ...Test) ([]byte, error) {
	for _, t := range tests {
		if err := t.Validate(); err != nil {
			return nil, fmt.Errorf("test %q: %w", t.Name, err)
		}
	}
	var content any = tests
	if len(tests) == 1 {
		content = tests[0]
	}
	// Raw strings are kept because an escape is what tells a literal from a placeholder.
	text, err := json.Marshal(content, jsontext.WithIndent("  "), jsontext.PreserveRawStrings(true))
	if err != nil {
		return nil, fmt.Errorf("encode tests: %w", err)
	}
	return append(text, '\n'), nil
}

// Decode yields the tests in the text of a file. A faulty test is yielded with
// its error and hides none of its neighbours; a file without tests is a fault.
func Decode(file string, text []byte) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		text := bytes.TrimPrefix(text, []byte("\ufeff"))
		d := &decoder{file: file, text: text, line: 1, json: newDecoder(text)}
		if err := d.yieldAll(yield); err != nil {
			offset := int(d.json.InputOffset())
			if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
				offset, err = int(syntax.ByteOffset), fmt.Errorf("not valid JSON: %w", syntax.Err)
			}
			fault := d.fault(offset, err.Error())
			yield(Entry{File: file, Line: fault.Line, Err: fault})
		}
	}
}

// newDecoder reads JSON as agents write it: a lone surrogate is no fault.
func newDecoder(text []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

type decoder struct {
	file string
	text []byte
	json *jsontext.Decoder
	// line is the line at offset counted. Both only advance, so a long file is scanned once.
	line, counted int
}

var errNoTests = errors.New("the file holds no test")

func (d *decoder) yieldAll(yield func(Entry) bool) error {
	list := d.json.PeekKind() == jsontext.KindBeginArray
	if list {
		if _, err := d.json.ReadToken(); err != nil {
			return err
		}
		if d.json.PeekKind() == jsontext.KindEndArray {
			return errNoTests
		}
	}
	for more := true; more; more = list && d.json.PeekKind() != jsontext.KindEndArray {
		value, err := d.json.ReadValue()
		if errors.Is(err, io.EOF) {
			return errNoTests
		} else if err != nil {
			return err
		}
		if !yield(d.entry(value, int(d.json.InputOffset())-len(value))) {
			return nil
		}
	}
	if list {
		if _, err := d.json.ReadToken(); err != nil {
			return err
		}
	}
	if _, err := d.json.ReadToken(); !errors.Is(err, io.EOF) {
		return errors.New("text follows the tests; put several tests in one list")
	}
	return nil
}

func (d *decoder) entry(value jsontext.Value, start int) Entry {
	e := Entry{File: d.file, Line: d.lineAt(start)}
	err := json.Unmarshal(value, &e.Test, json.RejectUnknownMembers(true))
	if err != nil {
		// The name and the version are worth having even from a faulty test.
		var head struct {
			Version int    `json:"version"`
			Name    string `json:"name"`
		}
		_ = json.Unmarshal(value, &head, jsontext.AllowDuplicateNames(true))
		e.Test = Test{Version: head.Version, Name: head.Name}
	}
	if e.Version > FormatVersion {
		e.Err = d.fault(start, fmt.Sprintf("the test has format %d and this Hookbench reads up to %d; upgrade it", e.Version, FormatVersion))
	} else if err != nil {
		offset, problem := describe(err)
		e.Err = d.fault(start+offset, problem)
	} else if err := e.Validate(); err != nil {
		e.Err = d.fault(start, strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	return e
}

// describe words an error of json.Unmarshal for the author of the test.
func describe(err error) (offset int, problem string) {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return int(syntax.ByteOffset), fmt.Sprintf("%q: %v", syntax.JSONPointer.LastToken(), syntax.Err)
	}
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return 0, err.Error()
	}
	offset, key := int(semantic.ByteOffset), semantic.JSONPointer.LastToken()
	switch {
	case errors.Is(err, json.ErrUnknownName):
		return offset, fmt.Sprintf("unknown key %q; the keys here are %s", key, keysOf(semantic.GoType))
	case semantic.JSONPointer == "":
		return offset, `a test is an object with "name", "event" and "expect"`
	}
	wanted := map[reflect.Kind]string{
		reflect.String: "a string", reflect.Slice: "a list of strings", reflect.Struct: "an object", reflect.Int: "a whole number",
	}
	return offset, fmt.Sprintf("%q must be %s", strings.TrimPrefix(string(semantic.JSONPointer), "/"), wanted[semantic.GoType.Kind()])
}

func keysOf(object reflect.Type) string {
	var keys []string
	for field := range object.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		keys = append(keys, key)
	}
	return strings.Join(keys, ", ")
}

func (d *decoder) lineAt(offset int) int {
	if offset > d.counted {
		d.line += bytes.Count(d.text[d.counted:offset], []byte("\n"))
		d.counted = offset
	}
	return d.line
}

func (d *decoder) fault(offset int, problem string) *FormatError {
	offset = min(offset, len(d.text))
	start := bytes.LastIndexByte(d.text[:offset], '\n') + 1
	return &FormatError{File: d.file, Line: d.lineAt(offset), Column: utf8.RuneCount(d.text[start:offset]) + 1, Problem: problem}
}
