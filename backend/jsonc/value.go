package jsonc

import (
	"iter"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// A Value is a JSON value that can be changed: one of an Editor's document, or
// a new one. Adding a value that already stands somewhere in the document moves
// it, with its comments. The methods that only read accept a nil Value.
type Value struct {
	kind    Kind
	literal string  // of a new value, written as it is
	node    *Node   // of a value from the document
	editor  *Editor // with node
	slot    *slot   // where it stands now

	opened      bool // the slots of node's children exist
	first, last *slot
	count       int
}

// A slot is a place in an object or a list. The place of a removed value stays,
// empty, for the comments around it.
type slot struct {
	parent     *Value
	prev, next *slot
	value      *Value
	key        string
	keyLiteral string

	node          *Node // what stood here in the document; nil in a new slot
	before, after Span  // the gaps on either side of node
	movedFrom     *slot // whose comments this slot takes over
	vacated       bool  // another slot has taken over the comments

	leading, trailing []string // comments that came with a clone
}

func (s *slot) hold(v *Value) { s.value, v.slot = v, s }

// NewObject returns an empty object.
func NewObject() *Value { return &Value{kind: Object} }

// NewArray returns a list of the given elements.
func NewArray(elements ...*Value) *Value {
	list := &Value{kind: Array}
	for _, element := range elements {
		list.Append(element)
	}
	return list
}

// NewString returns a string, with only the escapes that JSON demands.
func NewString(s string) *Value { return NewLiteral(String, Quote(s)) }

// NewNumber returns a finite number.
func NewNumber(f float64) *Value { return NewLiteral(Number, strconv.FormatFloat(f, 'f', -1, 64)) }

// NewBool returns true or false.
func NewBool(b bool) *Value { return NewLiteral(Bool, strconv.FormatBool(b)) }

// NewLiteral returns a value that is written exactly as text, which must be
// valid. It has no members or elements that could be changed.
func NewLiteral(kind Kind, text string) *Value { return &Value{kind: kind, literal: text} }

// Escape returns s as it stands between the quotes of a JSON string.
func Escape(s string) string {
	literal := Quote(s)
	return literal[1 : len(literal)-1]
}

// Quote returns s as a JSON string.
func Quote(s string) string {
	literal, _ := jsontext.AppendQuote(nil, s) // invalid UTF-8 becomes U+FFFD
	return string(literal)
}

func (v *Value) spelling() string {
	if v.node != nil {
		return string(v.node.Raw())
	}
	return v.literal
}

// open makes a slot for each child that the value has in the document.
func (v *Value) open() {
	if v.opened || v.node == nil {
		return
	}
	v.opened = true
	gapStart := v.node.Start + 1
	for _, child := range v.node.Children {
		s := &slot{node: child, key: child.Key, before: Span{gapStart, child.Start}, after: Span{child.End, v.node.End - 1}}
		if v.kind == Object {
			s.before.End = child.KeySpan.Start
			s.keyLiteral = string(child.doc.Src[child.KeySpan.Start:child.KeySpan.End])
		}
		if v.last != nil {
			v.last.after = s.before
		}
		v.insert(v.last, s, v.editor.adopt(child))
		gapStart = child.End
	}
}

// Is reports whether the value exists and has the given kind.
func (v *Value) Is(kind Kind) bool { return v != nil && v.kind == kind }

// Text returns the value of a string, or "" for any other value.
func (v *Value) Text() string {
	if !v.Is(String) {
		return ""
	}
	return unquote([]byte(v.spelling()))
}

// Key returns the name under which the value stands in an object.
func (v *Value) Key() string {
	if v == nil || v.slot == nil {
		return ""
	}
	return v.slot.key
}

// Parent returns the object or list in which the value now stands, or nil.
func (v *Value) Parent() *Value {
	if v == nil || v.slot == nil {
		return nil
	}
	return v.slot.parent
}

// Len returns the number of members or elements.
func (v *Value) Len() int {
	if v == nil {
		return 0
	}
	v.open()
	return v.count
}

// Items yields the members or elements in order. The current one may be moved or removed.
func (v *Value) Items() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		if v.Len() == 0 {
			return
		}
		for s := v.first; s != nil; s = s.next {
			if s.value != nil && !yield(s.value) {
				return
			}
		}
	}
}

// First returns the first member or element, or nil.
func (v *Value) First() *Value {
	for item := range v.Items() {
		return item
	}
	return nil
}

// Last returns the last member or element, or nil.
func (v *Value) Last() *Value {
	if v.Len() == 0 {
		return nil
	}
	s := v.last
	for s.value == nil {
		s = s.prev
	}
	return s.value
}

// Get returns the object's member named key, or nil. Of duplicates, the last wins.
func (v *Value) Get(key string) *Value {
	if !v.Is(Object) {
		return nil
	}
	v.open()
	for s := v.last; s != nil; s = s.prev {
		if s.value != nil && s.key == key {
			return s.value
		}
	}
	return nil
}

// Comments counts the document's comments inside the value, at any depth.
func (v *Value) Comments() int {
	if v == nil || v.node == nil {
		return 0
	}
	return v.node.comments()
}

// HasOwnComments reports whether the document has a comment directly between
// the value's brackets, outside its members or elements.
func (v *Value) HasOwnComments() bool {
	own := v.Comments()
	if own > 0 {
		for _, child := range v.node.Children {
			own -= child.comments()
		}
	}
	return own > 0
}

func (n *Node) comments() int {
	before := func(offset int) int {
		i, _ := slices.BinarySearchFunc(n.doc.Comments, offset, func(c Span, offset int) int { return c.Start - offset })
		return i
	}
	return before(n.End) - before(n.Start)
}

// Set gives the object's member named key a value, adding the member at the end
// if there is none. It returns the object.
func (v *Value) Set(key string, member *Value) *Value {
	if old := v.Get(key); old != nil {
		old.Replace(member)
	} else {
		v.insert(v.last, newSlot(key, member), member)
	}
	return v
}

// Append adds an element at the end of a list, or moves a member to the end of an object.
func (v *Value) Append(item *Value) {
	v.open()
	v.insert(v.last, newSlot(item.Key(), item), item)
}

// InsertBefore puts item just before v; key names it if they stand in an object.
func (v *Value) InsertBefore(key string, item *Value) {
	v.slot.parent.insert(v.slot.prev, newSlot(key, item), item)
}

// InsertAfter puts item just after v; key names it if they stand in an object.
func (v *Value) InsertAfter(key string, item *Value) {
	v.slot.parent.insert(v.slot, newSlot(key, item), item)
}

// newSlot returns a place for item, and takes item from where it stood.
func newSlot(key string, item *Value) *slot {
	s := &slot{key: key, keyLiteral: Quote(key)}
	if old := item.slot; old != nil {
		if old.key == key && old.keyLiteral != "" {
			s.keyLiteral = old.keyLiteral
		}
		if s.movedFrom = old.movedFrom; old.node != nil {
			s.movedFrom = old
		}
		old.vacated = true
		item.Remove()
	}
	return s
}

// insert links s in after prev, or first if prev is nil.
func (v *Value) insert(prev, s *slot, item *Value) {
	s.parent, s.prev = v, prev
	if prev == nil {
		s.next, v.first = v.first, s
	} else {
		s.next, prev.next = prev.next, s
	}
	if s.next == nil {
		v.last = s
	} else {
		s.next.prev = s
	}
	s.hold(item)
	v.count++
}

// Replace puts another value in this one's place.
func (v *Value) Replace(with *Value) {
	if s := v.slot; s != nil && v != with {
		with.Remove()
		v.slot = nil
		s.hold(with)
	}
}

// Rename changes the key under which the value stands in an object.
func (v *Value) Rename(key string) {
	if v.slot != nil && v.slot.key != key {
		v.slot.key, v.slot.keyLiteral = key, Quote(key)
	}
}

// Remove takes the value out of its object or list, if it stands in one.
func (v *Value) Remove() {
	if parent := v.Parent(); parent != nil {
		parent.count--
		v.slot.value, v.slot = nil, nil
	}
}
