// Package command reads a hook's shell command without running it. [Read] finds the
// programs and scripts that the command starts and says how sure that is: what depends
// on the run is reported as unknowable, never guessed into a fact. [Unwrap] and its
// counterparts take off and put on the wrappers that switch a hook off or trace it.
//
// Whether the things that a command names exist is for package lint to say.
package command

import (
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// MaxLength is the most shell text that one Read parses. It is twice what Linux lets
// anyone pass to sh -c.
const MaxLength = 256 << 10

// Env is what a hook's shell is known to start with.
type Env struct {
	ProjectDir string // the working folder, and the value of both project variables
	Home       string
	// Variables is the whole environment, as KEY=value, for a caller that is about to
	// start the command. While it is nil, other variables are unknowable.
	Variables []string
}

// A Reading is what can be told about a command from its text.
type Reading struct {
	// Targets are the programs, scripts and folders that the command needs, as written.
	Targets []Target
	// Scripts are the absolute paths of all files that the command may run, each once,
	// whether they exist or not. Likely paths count too.
	Scripts []string
	// RunsStdin names the shell or interpreter that would take the event on stdin for its
	// script, as a bare "bash" does. It is empty for a command that treats the event as data.
	RunsStdin string
	// Unquoted are the expansions of the project or home folder that a space would split.
	Unquoted []Span
	// Downloads are the places where something fetched from the network is run.
	Downloads []Span
	// Bashisms are the constructs that plain sh is given and only bash knows.
	Bashisms []Bashism
	// Syntax is set when no shell can parse the command.
	Syntax *SyntaxError
}

// A Span is a range of bytes in the command. Text that reaches an inner shell through
// escapes or expansions has no place of its own: it gets the span of the whole argument,
// marked Approximate, and must not be rewritten.
type Span struct {
	Start, End  int
	Approximate bool
}

// A SyntaxError is the shell parser's complaint and its offset in the command.
type SyntaxError struct {
	Offset  int
	Message string
}

// Kind says how the shell reaches a target.
type Kind int

// The kinds of target.
const (
	Program    Kind = iota // looked up on PATH
	Executable             // started by its path, so it needs the run bit
	Script                 // read by an interpreter
	Folder                 // entered with cd
)

// Certainty says what a target's absence would prove. Later values prove less.
type Certainty int

// The degrees of certainty.
const (
	Certain     Certainty = iota // the command cannot do its job without it
	Conditional                  // only some runs reach it
	Guarded                      // the command looks for it first, or tolerates its failure
	Unknowable                   // it depends on a variable, a substitution or an earlier step
)

// A Target is one thing that a command needs.
type Target struct {
	Word
	Kind      Kind
	Certainty Certainty
	// Path is absolute. It is empty for a Program, and for an Unknowable target it is
	// the likely path or empty.
	Path        string
	Dir         string // the working folder, or empty when that is unknown
	Interpreter string // the program that reads a Script, without folder or version
	Args        []Word
	OwnPath     bool // the command has changed PATH by then
}

// Read analyses a command as /bin/sh would meet it. Pass it unwrapped: see [Unwrap].
func Read(text string, env Env) Reading {
	r := reader{env: env, budget: MaxLength}
	r.shell(text, scope{
		state: &state{dir: known(env.ProjectDir)},
		plain: true,
		stdin: fromEvent,
	})
	return r.Reading
}

// A reader collects a Reading while it walks a command.
type reader struct {
	Reading
	env    Env
	budget int // bytes left to parse; inner shells could otherwise multiply the work
}

// shell reads text as the program of a shell.
func (r *reader) shell(text string, s scope) {
	if r.budget -= len(text) + 1; r.budget < 0 {
		return
	}
	s.text = text
	file, err := parse(text, syntax.LangBash)
	if err != nil {
		var posixErr error
		if file, posixErr = parse(text, syntax.LangPOSIX); posixErr != nil {
			r.syntaxError(err, s)
			return
		}
	}
	if s.plain {
		r.findBashisms(file, s)
	}
	r.stmts(file.Stmts, s)
}

func parse(text string, lang syntax.LangVariant) (*syntax.File, error) {
	return syntax.NewParser(syntax.Variant(lang)).Parse(strings.NewReader(text), "")
}

func (r *reader) syntaxError(err error, s scope) {
	var cause syntax.ParseError
	if r.Syntax != nil || s.certainty != Certain || !errors.As(err, &cause) {
		return
	}
	// Real shells end a here-document at the end of the text, and take $((a) | b) for a
	// substitution. The parser does neither.
	if strings.Contains(cause.Text, "here-document") || strings.Contains(s.text, "$((") {
		return
	}
	at := min(int(cause.Pos.Offset()), len(s.text))
	r.Syntax = &SyntaxError{Offset: s.span(at, at).Start, Message: cause.Text}
}

func (r *reader) addScript(path string) {
	if path != "" && !slices.Contains(r.Scripts, path) {
		r.Scripts = append(r.Scripts, path)
	}
}
