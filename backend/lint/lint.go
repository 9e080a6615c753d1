// Package lint says why a hook does nothing, or not what its author meant, and how to
// mend it. Each rule is one file. An error means "this certainly does not work"; what
// cannot be known is a hint at most.
//
// Checking reads hook files and the scripts that they name. It never runs a command and
// never writes: a fix is an edit.Intent.
package lint

import (
	"cmp"
	"path/filepath"
	"slices"
	"sync"

	"hookbench/backend/edit"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A Severity says how sure and how serious a problem is.
type Severity string

// The severities.
const (
	Error   Severity = "error"   // this certainly does not work
	Warning Severity = "warning" // it works, or may, but likely not as meant
	Hint    Severity = "hint"    // worth knowing, or impossible to tell
)

func (s Severity) rank() int { return slices.Index([]Severity{Hint, Warning, Error}, s) }

// AtLeast reports whether s is as serious as other.
func (s Severity) AtLeast(other Severity) bool { return s.rank() >= other.rank() }

func (s Severity) atMost(limit Severity) Severity {
	if s.AtLeast(limit) {
		return limit
	}
	return s
}

// A Problem is one finding of a rule.
type Problem struct {
	Rule     *Rule
	Severity Severity
	Message  string // it may quote a secret: mask it before showing it
	Place
	Hooks    []*source.Hook // those that it concerns; none for a problem of the whole file
	Fix      *Fix           // nil when only the author can mend it
	Silenced bool           // by the team file
}

// A Place is a span of a hook file or a script.
type Place struct {
	Path     string
	Span     jsonc.Span
	From, To jsonc.Position

	text  []byte
	shown jsonc.Span     // the part of text that may be quoted
	hooks []*source.Hook // those that text declares
}

// Options describe the machine on which the hooks would run.
type Options struct {
	Path string // the PATH that hooks get
	// StrictShell is set when /bin/sh knows no bashisms: see [HasStrictShell].
	StrictShell bool
	// Overlays stand in for the files at their paths.
	Overlays map[string]Overlay
}

// After returns the options under which scripts are read as a plan would leave them.
func (o Options) After(plan *edit.Plan) Options {
	o.Overlays = map[string]Overlay{}
	for _, c := range plan.Changes {
		o.Overlays[c.Path] = Overlay{Text: []byte(c.After.Text), Executable: c.After.Perm&0o111 != 0, Removed: !c.After.Exists}
	}
	return o
}

// HasStrictShell reports whether this machine's /bin/sh is dash.
var HasStrictShell = sync.OnceValue(func() bool {
	shell, err := filepath.EvalSymlinks("/bin/sh")
	return err == nil && filepath.Base(shell) == "dash"
})

// Check runs every rule. The problems come by file, hook files first and in load order,
// then by position. Silenced ones are among them, and marked.
func Check(s *source.Snapshot, options Options) []*Problem {
	p := newPass(s, options)
	p.run(p.rules)
	order := map[string]int{}
	for i, f := range s.Files {
		order[f.Path] = i - len(s.Files)
	}
	slices.SortStableFunc(p.problems, func(a, b *Problem) int {
		return cmp.Or(order[a.Path]-order[b.Path], cmp.Compare(a.Path, b.Path), a.Span.Start-b.Span.Start)
	})
	return p.problems
}

// Broken returns the hooks that cannot start, each with the first reason. It runs only
// the rules of that stage, and reads no more of a script than they need for an error.
func Broken(s *source.Snapshot, options Options) map[*source.Hook]*Problem {
	p := newPass(s, options)
	p.errorsOnly = true
	p.run(RulesAt(CannotStart))
	return p.broken
}
