package command

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A Word is one argument of a command.
type Word struct {
	Span Span
	Raw  string // as written, quotes included
	// Value is the word after expansion and before splitting. Unless Known, it is the
	// likely value or empty.
	Value string
	Known bool
	// Splits is set when an unquoted folder variable holds a space, so that the shell
	// cuts Value in pieces.
	Splits bool

	origin origin
}

// A value is the result of an expansion.
type value struct {
	text string
	sure sureness
}

type sureness int

const (
	unknown sureness = iota
	likely
	sure
)

// maxValue stops A=$A$A from doubling without end.
const maxValue = 64 << 10

func known(text string) value {
	if text == "" {
		return value{}
	}
	return value{text, sure}
}

func (v value) join(next value) value {
	if v.sure == unknown || next.sure == unknown || len(v.text)+len(next.text) > maxValue {
		return value{}
	}
	return value{v.text + next.text, min(v.sure, next.sure)}
}

func (w Word) value() value {
	switch {
	case w.Known:
		return value{w.Value, sure}
	case w.Value != "":
		return value{w.Value, likely}
	}
	return value{}
}

func (w Word) isEmpty() bool { return w.Known && w.Value == "" }

// word expands an argument as far as its text allows.
func (r *reader) word(node *syntax.Word, s scope) Word {
	w := Word{Span: s.spanOf(node), Raw: s.source(node)}
	v := value{sure: sure}
	for i, part := range node.Parts {
		next := r.part(part, i == 0, s)
		switch part := part.(type) {
		case *syntax.Lit:
			if len(part.Value) > 1 && strings.ContainsAny(part.Value, "*?[") && part.Value != "[[" {
				next = value{}
			}
		case *syntax.ParamExp, *syntax.CmdSubst:
			spaced := strings.ContainsAny(next.text, " \t\n")
			if r.isFolder(next.text) {
				r.Unquoted = append(r.Unquoted, s.spanOf(part))
				w.Splits = w.Splits || spaced
			} else if spaced {
				next = value{} // meant to be several words, as in PY="python3 -u"
			}
		}
		v = v.join(next)
	}
	w.Value, w.Known = v.text, v.sure == sure
	return w
}

// isFolder reports whether text is a path that starts at the project or home folder.
func (r *reader) isFolder(text string) bool {
	for _, dir := range []string{r.env.ProjectDir, r.env.Home} {
		if rest, ok := strings.CutPrefix(text, dir); ok && dir != "" && !strings.Contains(rest, " ") {
			return true
		}
	}
	return false
}

// expand gives the value of a word that the shell does not split, such as an assigned one.
func (r *reader) expand(node *syntax.Word, s scope) value {
	v := value{sure: sure}
	if node != nil {
		for i, part := range node.Parts {
			v = v.join(r.part(part, i == 0, s))
		}
	}
	return v
}

func (r *reader) part(part syntax.WordPart, first bool, s scope) value {
	switch part := part.(type) {
	case *syntax.Lit:
		text := value{unescape(part.Value, ""), sure}
		if !first || !strings.HasPrefix(part.Value, "~") {
			return text
		}
		if part.Value == "~" || strings.HasPrefix(part.Value, "~/") {
			return r.variable("HOME", s).join(value{text.text[1:], sure})
		}
	case *syntax.SglQuoted:
		if !part.Dollar {
			return value{part.Value, sure}
		}
	case *syntax.DblQuoted:
		v := value{sure: sure}
		for _, inner := range part.Parts {
			if lit, ok := inner.(*syntax.Lit); ok {
				v = v.join(value{unescape(lit.Value, "$`\"\\"), sure})
			} else {
				v = v.join(r.part(inner, false, s))
			}
		}
		return v
	case *syntax.ParamExp:
		return r.parameter(part, s)
	case *syntax.CmdSubst:
		return r.substitution(part, s)
	}
	return value{}
}

// unescape drops each backslash that stands before one of special, or before anything
// when special is empty.
func unescape(text, special string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && (special == "" || strings.IndexByte(special, text[i+1]) >= 0) {
			i++
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

func (r *reader) parameter(p *syntax.ParamExp, s scope) value {
	if p.Param == nil || p.Excl || p.Length || p.Index != nil || p.Slice != nil || p.Repl != nil {
		return value{}
	}
	v := r.variable(p.Param.Value, s)
	if p.Exp == nil {
		return v
	}
	switch p.Exp.Op {
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull:
		if v.text == "" {
			v = r.expand(p.Exp.Word, s).join(value{sure: likely})
		}
		if p.Exp.Op == syntax.AssignUnset || p.Exp.Op == syntax.AssignUnsetOrNull {
			put(&s.vars, p.Param.Value, v)
		}
		return v
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		if v.text == "" {
			return value{} // the shell would not go on
		}
		return v
	default:
		return value{}
	}
}

func (r *reader) variable(name string, s scope) value {
	if v, ok := s.vars[name]; ok {
		return v
	}
	switch name {
	case "DEVIN_PROJECT_DIR", "CLAUDE_PROJECT_DIR":
		return known(r.env.ProjectDir)
	case "HOME":
		return known(r.env.Home)
	case "PWD":
		return s.dir
	}
	// A sourced file, or a wrapper that loads one, may have set any variable.
	if r.env.Variables == nil || s.ownPath || !syntax.ValidName(name) {
		return value{}
	}
	for _, pair := range slices.Backward(r.env.Variables) {
		if text, ok := strings.CutPrefix(pair, name+"="); ok {
			return value{text, sure}
		}
	}
	return value{sure: sure}
}

// substitution knows the two substitutions with which hooks find their project.
func (r *reader) substitution(node *syntax.CmdSubst, s scope) value {
	if len(node.Stmts) != 1 {
		return value{}
	}
	switch text := s.source(node.Stmts[0]); {
	case text == "pwd":
		return s.dir
	case strings.HasPrefix(text, "git rev-parse --show-toplevel") && s.dir.sure != unknown:
		return value{repositoryRoot(s.dir.text), likely}
	}
	return value{}
}

func repositoryRoot(start string) string {
	for dir := start; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir
		}
	}
	return start
}

// resolve gives the absolute path that a word names from the working folder.
func (s scope) resolve(w Word) value {
	v := w.value()
	if v.sure != unknown && !filepath.IsAbs(v.text) {
		if strings.HasPrefix(v.text, "/") {
			return value{} // on Windows, a path that only Git Bash can resolve
		}
		v = s.dir.join(value{"/", sure}).join(v)
	}
	if v.sure != unknown {
		v.text = filepath.Clean(v.text)
	}
	return v
}
