package jsonc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

// Limits on a document, far above real use.
const (
	MaxDepth  = 200
	MaxValues = 2_000_000
)

// BOM is the byte order mark that some editors put before UTF-8 text.
const BOM = "\uFEFF"

// A SyntaxError reports where and why a text is not JSON.
type SyntaxError struct {
	Offset int
	Position
	Cause string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

func syntaxError(src []byte, offset int, cause string) *SyntaxError {
	return &SyntaxError{Offset: offset, Position: fileStart.after(src[:offset]), Cause: cause}
}

// Parse reads JSON that may have a BOM, comments and trailing commas.
// Its errors are of type *SyntaxError.
func Parse(src []byte) (*Doc, error) {
	return ParseOnly(src, nil)
}

// ParseOnly is Parse for a large file of which little matters. It checks the
// whole text, but top-level members whose key want refuses get no Children.
func ParseOnly(src []byte, want func(key string) bool) (*Doc, error) {
	if !utf8.Valid(src) {
		return nil, syntaxError(src, firstInvalidByte(src), "the text is not UTF-8; save the file as UTF-8")
	}
	doc := &Doc{Src: src}
	plain, err := doc.blankExtras()
	if err != nil {
		return nil, err
	}
	plain = bytes.TrimPrefix(plain, []byte(BOM))
	if len(bytes.TrimLeft(plain, space)) == 0 {
		return doc, nil
	}

	p := parser{
		// From a bytes.Buffer the decoder reads in place.
		dec:  NewLenientDecoder(plain),
		doc:  doc,
		base: len(src) - len(plain),
		want: want,
	}
	if doc.Root, err = p.value(nil, true); err != nil {
		return nil, p.explain(err)
	}
	if rest := bytes.TrimLeft(plain[p.dec.InputOffset():], space); len(rest) > 0 {
		return nil, syntaxError(src, len(src)-len(rest), "more text follows the end of the JSON")
	}
	return doc, nil
}

const space = " \t\r\n"

var kinds = [...]Kind{'{': Object, '[': Array, '"': String, '0': Number, 't': Bool, 'f': Bool, 'n': Null}

type parser struct {
	dec    *jsontext.Decoder
	doc    *Doc
	base   int // the length of the BOM, which the decoder never sees
	want   func(key string) bool
	values int
}

func (p *parser) offset() int { return p.base + int(p.dec.InputOffset()) }

func (p *parser) value(parent *Node, descend bool) (*Node, error) {
	if p.values++; p.values > MaxValues {
		return nil, fmt.Errorf("over the limit of %d values", MaxValues)
	}
	node := &Node{Parent: parent, doc: p.doc}
	if kind := p.dec.PeekKind(); descend && (kind == '{' || kind == '[') {
		node.Kind = kinds[kind]
		return node, p.children(node)
	}
	raw, err := p.dec.ReadValue()
	if err != nil {
		return nil, err
	}
	node.Kind = kinds[raw.Kind()]
	node.Span = Span{p.offset() - len(raw), p.offset()}
	return node, nil
}

func (p *parser) children(node *Node) error {
	if _, err := p.dec.ReadToken(); err != nil {
		return err
	}
	node.Start = p.offset() - 1
	for kind := p.dec.PeekKind(); kind != '}' && kind != ']'; kind = p.dec.PeekKind() {
		child, err := p.child(node)
		if err != nil {
			return err
		}
		node.Children = append(node.Children, child)
	}
	_, err := p.dec.ReadToken()
	node.End = p.offset()
	return err
}

func (p *parser) child(parent *Node) (*Node, error) {
	if parent.Kind == Array {
		return p.value(parent, true)
	}
	literal, err := p.dec.ReadValue()
	if err != nil {
		return nil, err
	}
	key, keySpan := unquote(literal), Span{p.offset() - len(literal), p.offset()}
	member, err := p.value(parent, parent.Parent != nil || p.want == nil || p.want(key))
	if err != nil {
		return nil, err
	}
	member.Key, member.KeySpan = key, keySpan
	return member, nil
}

func (p *parser) explain(err error) *SyntaxError {
	src := p.doc.Src
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return syntaxError(src, len(bytes.TrimRight(src, space)), "the text ends before every quote and bracket is closed")
	}
	if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return syntaxError(src, p.base+int(syntactic.ByteOffset), syntactic.Err.Error())
	}
	return syntaxError(src, p.offset(), err.Error())
}

func firstInvalidByte(src []byte) int {
	offset := 0
	for {
		r, size := utf8.DecodeRune(src[offset:])
		if r == utf8.RuneError && size <= 1 {
			return offset
		}
		offset += size
	}
}
