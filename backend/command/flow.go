package command

import (
	"maps"
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// A scope is the place of a statement: the text that it stands in, how surely it is
// reached, and what its stdin carries.
type scope struct {
	*state
	text      string
	base      int   // where text starts in the command
	enclosing *Span // set instead when text has no exact place there
	plain     bool  // the shell is sh, not bash or zsh
	certainty Certainty
	stdin     origin
}

// A state is what earlier statements of one shell have left behind.
type state struct {
	dir       value
	vars      map[string]value
	origins   map[string]origin // of the variables that hold the event or a download
	functions map[string]bool
	mentioned map[string]bool // paths that a program or redirection may have made
	ownPath   bool            // PATH, or what a name means, may have changed
	built     bool            // a build tool ran, so any file may have appeared
	probed    bool            // the command has looked for a file or a program
	mayExit   bool
}

// An origin says where the bytes on a pipe come from.
type origin int

const (
	fromElsewhere origin = iota
	fromEvent
	fromNetwork
)

func put[V any](m *map[string]V, key string, v V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[key] = v
}

func (s scope) span(start, end int) Span {
	if s.enclosing != nil {
		return Span{s.enclosing.Start, s.enclosing.End, true}
	}
	return Span{Start: s.base + start, End: s.base + end}
}

func (s scope) bounds(node syntax.Node) (start, end int) {
	end = min(int(node.End().Offset()), len(s.text))
	return min(int(node.Pos().Offset()), end), end
}

func (s scope) spanOf(node syntax.Node) Span { return s.span(s.bounds(node)) }

func (s scope) source(node syntax.Node) string {
	start, end := s.bounds(node)
	return s.text[start:end]
}

// branch is the scope of statements that only some runs reach.
func (s scope) branch() scope {
	if s.probed {
		return s.atMost(Guarded)
	}
	return s.atMost(Conditional)
}

func (s scope) atMost(c Certainty) scope {
	s.certainty = max(s.certainty, c)
	return s
}

// subshell is the scope of statements whose folder and variables do not outlive them.
func (s scope) subshell() scope {
	copied := *s.state
	copied.vars = maps.Clone(s.vars)
	s.state = &copied
	return s
}

// stmts reads statements in order and returns the origin of what they print.
func (r *reader) stmts(list []*syntax.Stmt, s scope) origin {
	out := fromElsewhere
	for i, stmt := range list {
		if s.mayExit {
			s = s.branch()
		}
		here := s
		if i < len(list)-1 && hidesErrors(stmt) {
			here = s.atMost(Guarded) // neither its complaint nor its status is wanted
		}
		out = max(out, r.stmt(stmt, here))
	}
	return out
}

func hidesErrors(stmt *syntax.Stmt) bool {
	toNull := false
	return slices.ContainsFunc(stmt.Redirs, func(redirect *syntax.Redirect) bool {
		target := redirect.Word.Lit()
		toNull = toNull || target == "/dev/null"
		return redirect.N != nil && redirect.N.Value == "2" && (target == "/dev/null" || target == "1" && toNull)
	})
}

func (r *reader) stmt(stmt *syntax.Stmt, s scope) origin {
	var input *Word
	for _, redirect := range stmt.Redirs {
		switch redirect.Op {
		case syntax.RdrIn:
			w := r.word(redirect.Word, s)
			if w.Value != "/dev/stdin" {
				input, s.stdin = &w, r.substitutions(redirect.Word, s)
			}
		case syntax.Hdoc, syntax.DashHdoc:
			s.stdin = fromElsewhere
		case syntax.WordHdoc:
			s.stdin = r.substitutions(redirect.Word, s)
		default:
			put(&s.mentioned, s.resolve(r.word(redirect.Word, s)).text, true)
		}
	}
	switch cmd := stmt.Cmd.(type) {
	case *syntax.CallExpr:
		return r.callExpr(cmd, input, s)
	case *syntax.BinaryCmd:
		return r.binary(cmd, s)
	case *syntax.Block:
		return r.stmts(cmd.Stmts, s)
	case *syntax.Subshell:
		return r.stmts(cmd.Stmts, s.subshell())
	case *syntax.IfClause:
		for clause := cmd; clause != nil; clause = clause.Else {
			r.stmts(clause.Cond, s)
			s = s.branch()
			r.stmts(clause.Then, s)
		}
	case *syntax.WhileClause:
		r.stmts(cmd.Cond, s)
		r.stmts(cmd.Do, s.branch())
	case *syntax.ForClause:
		if loop, ok := cmd.Loop.(*syntax.WordIter); ok {
			put(&s.vars, loop.Name.Value, value{})
		}
		r.stmts(cmd.Do, s.branch())
	case *syntax.CaseClause:
		r.substitutions(cmd.Word, s)
		for _, item := range cmd.Items {
			r.stmts(item.Stmts, s.branch())
		}
	case *syntax.FuncDecl:
		if cmd.Name != nil {
			put(&s.functions, cmd.Name.Value, true)
		}
		r.stmt(cmd.Body, s.atMost(Guarded))
	case *syntax.DeclClause:
		r.assign(cmd.Args, s)
	case *syntax.TestClause:
		s.probed = true
		r.substitutions(cmd, s)
	case *syntax.TimeClause:
		if cmd.Stmt != nil {
			return r.stmt(cmd.Stmt, s)
		}
	}
	return fromElsewhere
}

func (r *reader) binary(cmd *syntax.BinaryCmd, s scope) origin {
	switch cmd.Op {
	case syntax.AndStmt:
		out := r.stmt(cmd.X, s)
		if asks(cmd.X) && !r.entersProject(cmd.X, s) {
			s = s.branch()
		}
		return max(out, r.stmt(cmd.Y, s))
	case syntax.OrStmt:
		if r.entersProject(cmd.X, s) || programOf(cmd.X) == "cd" && fails(cmd.Y) {
			// Only a run that is lost anyway takes the right side, so what follows stays as sure.
			return max(r.stmt(cmd.X, s), r.stmt(cmd.Y, s.subshell().atMost(Guarded)))
		}
		left := s
		if !fails(cmd.Y) {
			left = s.atMost(Guarded)
		}
		return max(r.stmt(cmd.X, left), r.stmt(cmd.Y, s.branch()))
	default:
		right := s.subshell()
		right.stdin = r.stmt(cmd.X, s.subshell())
		return r.stmt(cmd.Y, right)
	}
}

// firstOfChain returns the a of "a && b && c".
func firstOfChain(stmt *syntax.Stmt) *syntax.Stmt {
	if chain, ok := stmt.Cmd.(*syntax.BinaryCmd); ok && chain.Op == syntax.AndStmt {
		return firstOfChain(chain.X)
	}
	return stmt
}

// programOf returns the name that a simple statement starts with, or "".
func programOf(stmt *syntax.Stmt) string {
	if call, ok := stmt.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 && !stmt.Negated {
		return call.Args[0].Lit()
	}
	return ""
}

// entersProject reports whether a statement is a cd to the project's folder, which cannot fail.
func (r *reader) entersProject(stmt *syntax.Stmt, s scope) bool {
	call, _ := stmt.Cmd.(*syntax.CallExpr)
	if programOf(stmt) != "cd" || len(call.Args) != 2 {
		return false
	}
	trial := reader{env: r.env} // so that r notes the word once
	return s.resolve(trial.word(call.Args[1], s)) == known(r.env.ProjectDir)
}

// asks reports whether a statement's status is an answer, so that "no" is no failure.
func asks(stmt *syntax.Stmt) bool {
	switch cmd := stmt.Cmd.(type) {
	case *syntax.CallExpr:
		if name := programOf(stmt); name == "echo" || name == "printf" || name == "cat" && len(cmd.Args) == 1 {
			return false
		}
		return stmt.Negated || len(cmd.Args) == 0 || slices.Contains(questions, cmd.Args[0].Lit()) || len(stmt.Redirs) > 0
	case *syntax.BinaryCmd:
		return stmt.Negated || asks(cmd.Y) || cmd.Op == syntax.AndStmt && asks(cmd.X)
	}
	return true
}

// fails reports whether a statement ends the hook with a failure, as "exit 2" does.
func fails(stmt *syntax.Stmt) bool {
	switch cmd := stmt.Cmd.(type) {
	case *syntax.CallExpr:
		return len(cmd.Args) > 0 && cmd.Args[0].Lit() == "exit" && (len(cmd.Args) == 1 || cmd.Args[1].Lit() != "0")
	case *syntax.Block:
		return slices.ContainsFunc(cmd.Stmts, fails)
	case *syntax.Subshell:
		return slices.ContainsFunc(cmd.Stmts, fails)
	}
	return false
}

func (r *reader) assign(list []*syntax.Assign, s scope) {
	for _, a := range list {
		if a.Name == nil || a.Naked {
			continue
		}
		if a.Value != nil {
			put(&s.origins, a.Name.Value, r.substitutions(a.Value, s))
		}
		v := r.expand(a.Value, s)
		if a.Append || a.Array != nil {
			v = value{}
		} else if s.certainty != Certain {
			v = v.join(value{sure: likely})
		}
		put(&s.vars, a.Name.Value, v)
		s.ownPath = s.ownPath || a.Name.Value == "PATH"
	}
}

// substitutions reads the commands inside a word and returns the origin of its text.
func (r *reader) substitutions(node syntax.Node, s scope) origin {
	out := fromElsewhere
	syntax.Walk(node, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.CmdSubst:
			out = max(out, r.stmts(n.Stmts, s.subshell()))
			return false
		case *syntax.ProcSubst:
			out = max(out, r.stmts(n.Stmts, s.subshell()))
			return false
		case *syntax.ParamExp:
			if n.Param != nil {
				out = max(out, s.origins[n.Param.Value])
			}
			if n.Exp != nil && n.Exp.Word != nil {
				out = max(out, r.substitutions(n.Exp.Word, s.atMost(Guarded)))
			}
			return false
		}
		return true
	})
	return out
}
