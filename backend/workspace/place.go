package workspace

import (
	"fmt"

	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A Place is a position in a hook file or a script.
type Place struct {
	File   string `json:"file"`
	Name   string `json:"name"` // of the file, for people
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func newPlace(s *source.Snapshot, path string, at jsonc.Position) Place {
	return Place{File: path, Name: s.Short(path), Line: at.Line, Column: at.Column}
}

// Where returns the place as name:line:column.
func (p Place) Where() string { return fmt.Sprintf("%s:%d:%d", p.Name, p.Line, p.Column) }
