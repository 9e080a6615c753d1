package jsonc

import (
	"bytes"
	"strings"
)

// blank is the space within a line.
const blank = " \t"

// A style is how a document is laid out, as far as new text must follow it.
type style struct {
	newline   string
	indent    string // one level
	space     string // after a colon, and after a comma within a line
	padding   string // inside the braces of an object on one line
	multiline bool
}

func styleOf(doc *Doc) style {
	s := style{newline: LineEnd(doc.Src), indent: "  ", space: " ", multiline: true}
	root := doc.Root
	if root == nil || len(root.Children) == 0 {
		return s
	}
	s.multiline = spansLines(root)

	// The way down to the first leaf shows all that there is to learn.
	sawIndent, sawColon := false, false
	for n := root; len(n.Children) > 0; n = n.Children[0] {
		child := n.Children[0]
		start := child.Start
		if n.Kind == Object {
			start = child.KeySpan.Start
			if !sawColon && doc.Src[child.Start-1] == ':' {
				s.space = ""
			}
			sawColon = true
			if string(doc.Src[n.Start:start]) == "{ " {
				s.padding = " "
			}
		}
		if !sawIndent && bytes.IndexByte(doc.Src[n.Start:start], '\n') >= 0 {
			s.indent, sawIndent = strings.TrimPrefix(lineIndent(doc.Src, start), lineIndent(doc.Src, n.Start)), true
		}
	}
	return s
}

// LineEnd returns how the first line of text ends: "\r\n", or else "\n".
func LineEnd(text []byte) string {
	if i := bytes.IndexByte(text, '\n'); i > 0 && text[i-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

func spansLines(n *Node) bool { return bytes.IndexByte(n.Raw(), '\n') >= 0 }

// lineIndent returns the space that starts the line on which offset stands.
func lineIndent(src []byte, offset int) string {
	line := src[bytes.LastIndexByte(src[:offset], '\n')+1 : offset]
	return string(line[:len(line)-len(bytes.TrimLeft(line, blank))])
}

// indentAfter returns the indentation of the line on which text ends, given
// that of the line on which it starts.
func indentAfter(text, indent string) string {
	i := strings.LastIndexByte(text, '\n')
	if i < 0 {
		return indent
	}
	line := text[i+1:]
	return line[:len(line)-len(strings.TrimLeft(line, blank))]
}

// reindent shifts each line of text but the first from one indentation to another.
func reindent(text, from, to string) string {
	if from == to {
		return text
	}
	lines := strings.Split(text, "\n")
	for i := 1; i < len(lines); i++ {
		empty := i < len(lines)-1 && strings.TrimSuffix(lines[i], "\r") == ""
		if rest, ok := strings.CutPrefix(lines[i], from); ok && !empty {
			lines[i] = to + rest
		}
	}
	return strings.Join(lines, "\n")
}
