package jsonc

import (
	"bytes"
	"strings"
)

// A printer writes an edited document: the original text wherever there is one,
// and the document's style elsewhere.
type printer struct {
	editor *Editor
	style
	out           bytes.Buffer
	inLineComment bool
}

// A place describes where a value is being written.
type place struct {
	indent    string // of the line on which the value starts
	multiline bool   // whether a new object or list gets a line for each item
}

func (p *printer) document() {
	doc, root := p.editor.doc, p.editor.root.value
	if doc.Root != nil {
		before := p.editor.text(Span{0, doc.Root.Start})
		p.out.WriteString(before)
		p.value(root, place{indentAfter("\n"+before, ""), p.multiline})
		p.out.WriteString(p.editor.text(Span{doc.Root.End, len(doc.Src)}))
		return
	}
	text := p.editor.text(Span{0, len(doc.Src)})
	p.out.WriteString(text)
	if root != nil {
		if text != "" && text != BOM && !strings.HasSuffix(text, "\n") {
			p.out.WriteString(p.newline)
		}
		p.value(root, place{multiline: true})
		p.out.WriteString(p.newline)
	}
}

// write adds text, on a new line if a comment would swallow it.
func (p *printer) write(text, indent string) {
	if text == "" {
		return
	}
	if p.inLineComment && text[0] != '\r' && text[0] != '\n' {
		text = strings.TrimLeft(text, blank)
		if text == "" {
			return
		}
		if text[0] != '\r' && text[0] != '\n' {
			p.out.WriteString(p.newline + indent)
		}
	}
	p.out.WriteString(text)
	p.inLineComment = false
}

// between adds space and comments.
func (p *printer) between(text, indent string) {
	p.write(text, indent)
	p.inLineComment = p.inLineComment || endsInLineComment(text)
}

func (p *printer) value(v *Value, at place) {
	if v.node == nil || v.slot.node == v.node || !p.multiline {
		p.valueInPlace(v, at)
		return
	}
	from := lineIndent(p.editor.doc.Src, v.node.Start)
	moved := printer{editor: p.editor, style: p.style}
	moved.valueInPlace(v, place{from, at.multiline})
	p.write(reindent(moved.out.String(), from, at.indent), at.indent)
}

func (p *printer) valueInPlace(v *Value, at place) {
	switch {
	case v.literal != "":
		p.write(v.literal, at.indent)
	case v.node != nil && v.first == nil:
		p.write(p.editor.text(v.node.Span), at.indent)
	case v.kind == Object:
		p.write("{", at.indent)
		p.items(v, at)
		p.write("}", at.indent)
	default:
		p.write("[", at.indent)
		p.items(v, at)
		p.write("]", at.indent)
	}
}

// items writes what stands between the brackets of v.
func (p *printer) items(v *Value, at place) {
	f := p.frameOf(v, at)
	if v.count == 0 && !v.HasOwnComments() {
		return
	}
	p.between(f.head, at.indent)
	indent, written := at.indent, 0
	for s := v.first; s != nil; s = s.next {
		lead, after := p.surroundings(s)
		if s.value == nil {
			p.leftComments(s, lead, after, indent)
			continue
		}
		usual := f.firstLead
		if written > 0 {
			usual = f.nextLead
		}
		lead = chooseLead(s, lead, usual, written == 0)
		indent = indentAfter(lead, indent)
		p.between(lead, indent)
		for _, comment := range s.leading {
			p.between(strings.ReplaceAll(comment, "\n", p.newline), indent)
			p.write(" ", indent)
		}
		p.member(s, place{indent, f.multilineItems})
		p.between(after.beforeComma, indent)
		if written++; written < v.count || f.trailingComma {
			p.write(",", indent)
		}
		p.between(after.trail, indent)
		for _, comment := range s.trailing {
			p.between(" "+strings.ReplaceAll(comment, "\n", p.newline), indent)
		}
	}
	p.between(f.tail, at.indent)
}

// chooseLead returns what goes before the item in s, given what did in the
// document and what is usual at its new position.
func chooseLead(s *slot, own, usual string, first bool) string {
	switch {
	case s.node == nil && hasComment(own):
		if first && breaksLine(own) && breaksLine(usual) { // no empty line below a bracket
			return usual + reindent(strings.TrimLeft(own, space), indentAfter(own, ""), indentAfter(usual, ""))
		}
		return reindent(own, indentAfter(own, ""), indentAfter(usual, indentAfter(own, "")))
	case s.node == nil:
		return usual
	case hasComment(own) || first == (s.before.Start == s.node.Parent.Start+1):
		return own
	case !first && breaksLine(own):
		return own
	}
	return usual
}

func (p *printer) member(s *slot, at place) {
	if s.parent.kind == Object {
		p.write(s.keyLiteral, at.indent)
		colon := ":" + p.space
		if s.node != nil {
			colon = p.editor.text(Span{s.node.KeySpan.End, s.node.Start})
		}
		p.out.WriteString(colon)
		at.indent = indentAfter(colon, at.indent)
	}
	p.value(s.value, at)
}

// surroundings returns the text that stood before and after the item in s.
func (p *printer) surroundings(s *slot) (lead string, after gap) {
	if s.movedFrom != nil {
		s = s.movedFrom
	}
	if s.node == nil {
		return "", gap{}
	}
	return splitGap(p.editor.text(s.before), false).lead, splitGap(p.editor.text(s.after), s.after.End == s.node.Parent.End-1)
}

// leftComments writes the comments around a removed item. They may well speak of its neighbours.
func (p *printer) leftComments(s *slot, lead string, after gap, indent string) {
	if s.vacated {
		return
	}
	for _, text := range []string{after.beforeComma, after.trail} {
		if hasComment(text) {
			p.between(lead, indent)
			p.between(strings.TrimLeft(text, blank), indent)
			lead = ""
		}
	}
	p.between(strings.TrimRight(lead, space), indent)
}

// A frame is how one object or list sets out its items.
type frame struct {
	head, tail          string // after the opening bracket, and before the closing one
	firstLead, nextLead string // before an item that brings no lead of its own
	trailingComma       bool
	multilineItems      bool
}

func (p *printer) frameOf(v *Value, at place) frame {
	if v.node == nil {
		return p.newFrame(v.kind, "", at)
	}
	children := v.node.Children
	if len(children) == 0 {
		return p.newFrame(v.kind, p.editor.text(Span{v.node.Start + 1, v.node.End - 1}), place{at.indent, p.multiline})
	}

	first, last := v.first, v.last
	for first.node == nil {
		first = first.next
	}
	for last.node == nil {
		last = last.prev
	}
	opening, closing := splitGap(p.editor.text(first.before), false), splitGap(p.editor.text(last.after), true)
	f := frame{
		head: opening.trail, tail: closing.lead, trailingComma: closing.comma,
		firstLead: p.leadLike(opening.lead), nextLead: p.leadLike(splitGap(p.editor.text(last.before), false).lead),
	}
	f.multilineItems = breaksLine(f.firstLead) || breaksLine(f.nextLead)
	if first == last && !f.multilineItems {
		f.nextLead = p.space
	}
	if v.kind == Array && len(last.node.Children) > 0 {
		f.multilineItems = spansLines(last.node)
	}
	return f
}

// leadLike returns lead without its comments and empty lines.
func (p *printer) leadLike(lead string) string {
	if breaksLine(lead) {
		return p.newline + indentAfter(lead, "")
	}
	return lead[:len(lead)-len(strings.TrimLeft(lead, blank))]
}

// newFrame lays out an object or list that had no items, only the text inside.
func (p *printer) newFrame(kind Kind, inside string, at place) frame {
	g := splitGap(inside, true)
	if !at.multiline {
		f := frame{head: g.trail, tail: g.lead, nextLead: p.space}
		if kind == Object && inside == "" {
			f.firstLead, f.tail = p.padding, p.padding
		}
		return f
	}
	lead := p.newline + at.indent + p.indent
	f := frame{head: g.trail, tail: g.lead, firstLead: lead, nextLead: lead, multilineItems: true}
	if !breaksLine(f.tail) {
		if !strings.HasSuffix(at.indent, f.tail) {
			f.head += f.tail // an insertion deletes nothing, not even a space
		}
		f.tail = p.newline + at.indent
	}
	return f
}
