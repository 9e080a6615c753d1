package jsonc

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// An Editor gathers any number of changes to one Doc, which itself stays as it
// is, and writes them out in one pass. Each change sees those before it.
// Comments outside a removed value are always kept, and new text takes the
// document's own indentation, spacing and line ends.
type Editor struct {
	doc    *Doc
	root   *slot
	values map[int]*Value // by where they start in the text
	cuts   []Span
}

// NewEditor returns an Editor with no changes yet.
func NewEditor(doc *Doc) *Editor {
	e := &Editor{doc: doc, root: &slot{node: doc.Root}, values: map[int]*Value{}}
	if doc.Root != nil {
		e.root.hold(e.adopt(doc.Root))
	}
	return e
}

func (e *Editor) adopt(n *Node) *Value {
	v := &Value{kind: n.Kind, node: n, editor: e}
	e.values[n.Start] = v
	return v
}

// Root returns the top value. In an empty document it starts an object.
func (e *Editor) Root() *Value {
	if e.root.value == nil {
		e.root.hold(NewObject())
	}
	return e.root.value
}

// At returns the editable form of n, wherever it has moved since. The node may
// come from any parse of the same text. At(nil) is nil.
func (e *Editor) At(n *Node) *Value {
	if n == nil {
		return nil
	}
	if e.values[n.Start] == nil {
		e.At(n.Parent).open()
	}
	return e.values[n.Start]
}

// Cut deletes one of the document's Comments or TrailingCommas, and its line if
// nothing else stands there.
func (e *Editor) Cut(extra Span) {
	src := e.doc.Src
	before := bytes.TrimRight(src[:extra.Start], blank)
	after := bytes.TrimLeft(src[extra.End:], blank)
	cut := Span{len(before), extra.End}
	startsLine := len(bytes.TrimPrefix(before, []byte(BOM))) == 0 || before[len(before)-1] == '\n'
	switch rest := bytes.TrimPrefix(after, []byte("\r")); {
	case startsLine && len(rest) > 0 && rest[0] == '\n':
		cut.End = len(src) - len(rest) + 1
	case startsLine:
		cut = Span{extra.Start, len(src) - len(after)}
	}
	e.cuts = append(e.cuts, cut)
}

// Bytes returns the document with every change so far.
func (e *Editor) Bytes() []byte {
	slices.SortFunc(e.cuts, func(a, b Span) int { return cmp.Or(a.End-b.End, a.Start-b.Start) })
	p := printer{editor: e, style: styleOf(e.doc)}
	p.out.Grow(len(e.doc.Src) + bytes.MinRead)
	p.document()
	return p.out.Bytes()
}

// text returns a stretch of the document without what was cut from it.
func (e *Editor) text(s Span) string {
	first, _ := slices.BinarySearchFunc(e.cuts, s.Start+1, func(cut Span, end int) int { return cut.End - end })
	var text strings.Builder
	for _, cut := range e.cuts[first:] {
		if cut.Start >= s.End {
			break
		}
		text.Write(e.doc.Src[s.Start:max(s.Start, cut.Start)])
		s.Start = min(cut.End, s.End)
	}
	text.Write(e.doc.Src[s.Start:s.End])
	return text.String()
}
