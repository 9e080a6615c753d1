package command

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A Bashism is a construct that bash knows and a strict sh, such as Debian's dash, does not.
type Bashism struct {
	Span Span
	What string
	// Fatal is set when a strict sh fails on it. The others are quietly taken to mean
	// something else.
	Fatal bool
}

func (r *reader) findBashisms(file *syntax.File, s scope) {
	if s.certainty == Unknowable || strings.Contains(s.text, "BASH_VERSION") {
		return // the author knows about both shells
	}
	var needed syntax.Node // if this fails, the command has failed
	if n := len(file.Stmts); n > 0 {
		needed = firstOfChain(file.Stmts[n-1]).Cmd
	}
	syntax.Walk(file, func(n syntax.Node) bool {
		if what, fatal := bashism(n); what != "" {
			fatal = fatal || what == "source" && n == needed
			r.Bashisms = append(r.Bashisms, Bashism{s.spanOf(n), what, fatal && s.certainty == Certain})
		}
		return true
	})
}

func bashism(node syntax.Node) (what string, fatal bool) {
	switch n := node.(type) {
	case *syntax.TestClause:
		return "[[ … ]]", true
	case *syntax.ArrayExpr:
		return "an array", true
	case *syntax.ProcSubst:
		return "<( … )", true
	case *syntax.CStyleLoop:
		return "for (( … ))", true
	case *syntax.ArithmCmd:
		return "(( … ))", false
	case *syntax.LetClause:
		return "let", false
	case *syntax.FuncDecl:
		if n.RsrvWord {
			return "the function keyword", true
		}
	case *syntax.BinaryCmd:
		if n.Op == syntax.PipeAll {
			return "|&", true
		}
	case *syntax.Redirect:
		if n.Op == syntax.WordHdoc || n.Op == syntax.RdrAll || n.Op == syntax.AppAll {
			return n.Op.String(), n.Op == syntax.WordHdoc
		}
	case *syntax.SglQuoted:
		if n.Dollar {
			return "$'…'", false
		}
	case *syntax.ParamExp:
		if n.Repl != nil || n.Slice != nil || n.Index != nil || n.Excl {
			return "this ${…} form", false
		}
	case *syntax.DeclClause:
		if n.Variant.Value == "declare" || n.Variant.Value == "typeset" {
			return n.Variant.Value, false
		}
	case *syntax.CallExpr:
		return bashBuiltin(n.Args), false
	}
	return "", false
}

func bashBuiltin(args []*syntax.Word) string {
	if len(args) == 0 {
		return ""
	}
	has := func(text string) bool {
		return slices.ContainsFunc(args[1:], func(w *syntax.Word) bool { return w.Lit() == text })
	}
	switch name := args[0].Lit(); {
	case hasField("source pushd popd shopt mapfile readarray disown", name):
		return name
	case name == "set" && has("pipefail"):
		return "pipefail"
	case (name == "[" || name == "test") && has("=="):
		return "== in a test"
	}
	return ""
}
