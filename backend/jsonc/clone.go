package jsonc

import "strings"

// Clone returns a new value with the same content, spelt the same, without
// comments or layout. It may be added to any document.
func (v *Value) Clone() *Value { return v.clone(false) }

// CloneWithComments is Clone with each comment beside the member or element that it stood by.
func (v *Value) CloneWithComments() *Value { return v.clone(true) }

func (v *Value) clone(withComments bool) *Value {
	if v.literal != "" || (v.kind != Object && v.kind != Array) {
		return NewLiteral(v.kind, v.spelling())
	}
	clone := &Value{kind: v.kind}
	for item := range v.Items() {
		s := &slot{key: item.slot.key, keyLiteral: item.slot.keyLiteral}
		if withComments && item.slot.node != nil {
			s.leading, s.trailing = item.slot.comments()
		}
		clone.insert(clone.last, s, item.clone(withComments))
	}
	return clone
}

// comments returns those that stand before and after the slot's node. The first
// and the last slot get all that stand by the brackets.
func (s *slot) comments() (leading, trailing []string) {
	n, text := s.node, s.parent.editor.text
	before, after := text(s.before), text(s.after)
	if s.before.Start > n.Parent.Start+1 {
		before = splitGap(before, false).lead
	}
	if s.after.End < n.Parent.End-1 {
		after = strings.TrimSuffix(after, splitGap(after, false).lead)
	}
	leading = commentsIn(before)
	if n.Parent.Kind == Object {
		leading = append(leading, commentsIn(text(Span{n.KeySpan.End, n.Start}))...)
	}
	if n.Kind != String && len(n.Children) == 0 {
		leading = append(leading, commentsIn(text(n.Span))...)
	}
	return leading, commentsIn(after)
}

// commentsIn returns the comments of a text that holds no string, with LF line ends.
func commentsIn(text string) []string {
	var comments []string
	for hasComment(text) {
		text = text[strings.IndexByte(text, '/'):]
		end := commentLength(text)
		comments, text = append(comments, strings.ReplaceAll(text[:end], "\r\n", "\n")), text[end:]
	}
	return comments
}
