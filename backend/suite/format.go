package suite

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
)

// An Entry is one test of a file, or the reason why it cannot be read.
type Entry struct {
	Test
	File string
	Line int
	// Err says why the test cannot be read. An entry that has one never passes.
	Err error
}

// A FormatError is a fault in a file of saved tests.
type FormatError struct {
	File string
	jsonc.Position
	Problem string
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
		d := &decoder{file: file, locator: jsonc.NewLocator(text)}
		if err := d.yieldAll(text, yield); err != nil {
			fault := d.explain(err)
			yield(Entry{File: file, Line: fault.Line, Err: fault})
		}
	}
}

type decoder struct {
	file    string
	locator *jsonc.Locator
	json    *jsontext.Decoder
	base    int // the length of a BOM, which json does not see
}

var errNoTests = errors.New("the file holds no test")

func (d *decoder) yieldAll(text []byte, yield func(Entry) bool) error {
	plain, err := jsonc.Plain(text)
	if err != nil {
		return err
	}
	plain = bytes.TrimPrefix(plain, []byte(jsonc.BOM))
	d.json, d.base = jsonc.NewLenientDecoder(plain), len(text)-len(plain)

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
	e := Entry{File: d.file, Line: d.locator.Position(d.base + start).Line}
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

// explain places an error that ends the reading of the file.
func (d *decoder) explain(err error) *FormatError {
	if syntax, ok := errors.AsType[*jsonc.SyntaxError](err); ok {
		return d.fault(syntax.Offset, syntax.Cause)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return d.fault(int(syntax.ByteOffset), "not valid JSON: "+syntax.Err.Error())
	}
	return d.fault(int(d.json.InputOffset()), err.Error())
}

func (d *decoder) fault(offset int, problem string) *FormatError {
	return &FormatError{File: d.file, Position: d.locator.Position(d.base + offset), Problem: problem}
}
