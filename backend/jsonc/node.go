// Package jsonc reads JSON with comments into a tree that knows where each
// value stands, and changes it by splicing bytes. Text outside a splice is never
// reformatted, so comments, order, spacing and unknown keys survive.
package jsonc

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"
)

// A Span is the half-open range of bytes [Start, End) in the text as it was read.
type Span struct{ Start, End int }

// Kind is the type of a JSON value, worded for messages: "expected " + kind.
type Kind string

// The kinds of value.
const (
	Object Kind = "an object"
	Array  Kind = "a list"
	String Kind = "a string"
	Number Kind = "a number"
	Bool   Kind = "true or false"
	Null   Kind = "null"
)

// A Doc is a parsed text. It shares Src with the caller, who must not change it.
type Doc struct {
	Src            []byte
	Root           *Node // nil when the text holds only space and comments
	Comments       []Span
	TrailingCommas []Span
}

// A Node is one value. Its methods accept a nil Node, so lookups can be chained.
type Node struct {
	Span
	Kind     Kind
	Key      string // with KeySpan, set when Parent is an object
	KeySpan  Span
	Parent   *Node
	Children []*Node // an object's members, duplicates included, or a list's elements

	doc *Doc
}

// Is reports whether the node exists and has the given kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// Get returns the object's member named key, or nil. Of duplicates, the last wins.
func (n *Node) Get(key string) *Node {
	if !n.Is(Object) {
		return nil
	}
	for _, member := range slices.Backward(n.Children) {
		if member.Key == key {
			return member
		}
	}
	return nil
}

// Overridden returns the object's members that lose to a later one of the same name.
func (n *Node) Overridden() []*Node {
	if !n.Is(Object) {
		return nil
	}
	var lost []*Node
	seen := map[string]bool{}
	for _, member := range slices.Backward(n.Children) {
		if seen[member.Key] {
			lost = append(lost, member)
		}
		seen[member.Key] = true
	}
	slices.Reverse(lost)
	return lost
}

// Raw returns the value as it is written, inner comments included.
func (n *Node) Raw() []byte {
	if n == nil {
		return nil
	}
	return n.doc.Src[n.Start:n.End:n.End]
}

// Text returns the value of a string, or "" for any other node.
func (n *Node) Text() string {
	if !n.Is(String) {
		return ""
	}
	return unquote(n.Raw())
}

// Float returns the value of a number, or 0 for any other node and for a
// number that a float64 cannot hold.
func (n *Node) Float() float64 {
	f, err := strconv.ParseFloat(string(n.Raw()), 64)
	if err != nil {
		return 0
	}
	return f
}

// True reports whether the node is the literal true.
func (n *Node) True() bool { return string(n.Raw()) == "true" }

func unquote(literal []byte) string {
	if bytes.IndexByte(literal, '\\') < 0 {
		return string(literal[1 : len(literal)-1])
	}
	// The literal has parsed. What can still fail is a lone surrogate, which becomes U+FFFD.
	text, _ := jsontext.AppendUnquote(nil, literal)
	return string(text)
}
