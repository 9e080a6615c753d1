package mask

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

// maxDepth is the nesting beyond which containers are kept empty.
const maxDepth = 190

// A node is a JSON value whose strings are still quoted slices of the input, so that the
// part of a long one that will be cut is never decoded.
type node struct {
	kind  jsontext.Kind
	name  []byte // of an object's member
	raw   []byte // of a string, number or literal
	items []node
	size  int  // in the input, name included
	cut   bool // items are missing
}

// parse reads as much of data as is valid, keeping no more nodes than limit bytes could
// hold. It reports whether data is one whole JSON value.
func parse(data []byte, limit int) (root node, whole bool) {
	p := parser{
		data:  data,
		dec:   jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
		spare: limit / len("0,"),
	}
	if err := p.value(&root); err != nil {
		return root, false
	}
	_, err := p.dec.ReadToken()
	return root, errors.Is(err, io.EOF)
}

type parser struct {
	data  []byte
	dec   *jsontext.Decoder
	spare int // nodes that may still be kept
}

// value fills n. After an error, n holds what was read before it, or has no kind.
func (p *parser) value(n *node) error {
	start := p.dec.InputOffset()
	defer func() { n.size = len(n.name) + int(p.dec.InputOffset()-start) + len(",") }()
	p.spare--
	kind := p.dec.PeekKind()
	if kind == '{' || kind == '[' {
		n.kind = kind
		return p.items(n)
	}
	raw, err := p.scalar()
	if err == nil {
		n.kind, n.raw = kind, raw
	}
	return err
}

func (p *parser) scalar() ([]byte, error) {
	value, err := p.dec.ReadValue()
	end := int(p.dec.InputOffset())
	return p.data[end-len(value) : end], err
}

func (p *parser) items(n *node) error {
	if _, err := p.dec.ReadToken(); err != nil {
		return err
	}
	for kind := p.dec.PeekKind(); kind != '}' && kind != ']'; kind = p.dec.PeekKind() {
		// An event's own fields are kept even after a huge one.
		isField := p.dec.StackDepth() == 1 && n.kind == '{' && len(n.items) < 64
		if p.dec.StackDepth() > maxDepth || p.spare <= 0 && !isField {
			n.cut = true
			if err := p.dec.SkipValue(); err != nil {
				return err
			}
			continue
		}
		item, err := p.item(n.kind == '{')
		if item.kind != 0 {
			n.items = append(n.items, item)
		}
		if err != nil {
			return err
		}
	}
	_, err := p.dec.ReadToken()
	return err
}

func (p *parser) item(named bool) (n node, err error) {
	if named {
		if n.name, err = p.scalar(); err != nil {
			return node{}, err
		}
	}
	err = p.value(&n)
	return n, err
}
