package jsonc

import (
	"bytes"
	"sync"
	"unicode/utf8"
)

// A Position counts lines and characters from 1, as editors do. A BOM takes no column.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

var fileStart = Position{Line: 1, Column: 1}

// after returns the position that is reached from p by passing over text.
func (p Position) after(text []byte) Position {
	if p == fileStart {
		text = bytes.TrimPrefix(text, []byte(BOM))
	}
	if lines := bytes.Count(text, []byte("\n")); lines > 0 {
		p = Position{Line: p.Line + lines, Column: 1}
		text = text[bytes.LastIndexByte(text, '\n')+1:]
	}
	for _, b := range text {
		if utf8.RuneStart(b) {
			p.Column++
		}
	}
	return p
}

// A Locator turns byte offsets in one text into positions, each in constant
// time, even when the text is a single line.
type Locator struct {
	src   []byte
	marks func() []Position // the position at every multiple of markEvery
}

const markEvery = 1024

// NewLocator returns a Locator for src, which may be any text.
func NewLocator(src []byte) *Locator {
	return &Locator{src: src, marks: sync.OnceValue(func() []Position {
		marks := append(make([]Position, 0, len(src)/markEvery+1), fileStart)
		for rest := src; len(rest) >= markEvery; rest = rest[markEvery:] {
			marks = append(marks, marks[len(marks)-1].after(rest[:markEvery]))
		}
		return marks
	})}
}

// Position returns where the byte at offset stands.
func (l *Locator) Position(offset int) Position {
	offset = min(max(offset, 0), len(l.src))
	mark := offset / markEvery
	return l.marks()[mark].after(l.src[mark*markEvery : offset])
}
