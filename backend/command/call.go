package command

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A call is one simple command on its way through wrappers to the program that does the work.
type call struct {
	words []Word
	input *Word // the file that stdin is redirected from
}

func (r *reader) callExpr(expr *syntax.CallExpr, input *Word, s scope) origin {
	c := call{input: input}
	for _, arg := range expr.Args {
		from := r.substitutions(arg, s)
		w := r.word(arg, s)
		w.origin = from
		// The shell drops an unquoted expansion that gives nothing.
		if !w.isEmpty() || strings.ContainsAny(w.Raw, `"'`) {
			c.words = append(c.words, w)
		}
	}
	if len(expr.Assigns) > 0 && len(expr.Args) > 0 {
		s = s.subshell()
	}
	r.assign(expr.Assigns, s)
	return r.call(c, s)
}

// call reads a simple command and returns the origin of what it prints.
func (r *reader) call(c call, s scope) origin {
	if len(c.words) == 0 {
		return fromElsewhere
	}
	first, args := c.words[0], c.words[1:]
	if s.functions[first.Value] {
		return fromElsewhere
	}
	if slices.Contains(builtins, first.Value) {
		return r.builtin(c, s)
	}

	name := ProgramName(first.Value)
	r.program(first, args, s)
	if w, ok := wrapperOf(name, args); ok {
		return r.wrapped(w, c, s)
	}
	if lang, ok := interpreters[name]; ok {
		r.interpreted(name, lang, c, s)
		return fromElsewhere
	}
	s.built = s.built || slices.Contains(builders, name)
	s.probed = s.probed || name == "which" || name == "ls"
	isFilter := slices.Contains(filters, name)
	for _, arg := range args {
		file := s.resolve(arg).text
		put(&s.mentioned, file, true)
		if slices.Contains(scriptExtensions, path.Ext(arg.Value)) && !strings.ContainsAny(arg.Value, "|=") {
			r.addScript(file) // an unknown program may well run it
		}
	}
	switch {
	case name == "curl" || name == "wget":
		return fromNetwork
	case name == "cat" && slices.ContainsFunc(args, isFileOperand):
		return fromElsewhere
	case isFilter:
		return s.stdin
	}
	return fromElsewhere
}

func isFileOperand(w Word) bool { return !strings.HasPrefix(w.Value, "-") && w.Value != "/dev/stdin" }

// ProgramName reduces a program's path to the name that it is known by:
// /usr/bin/python3.12 and python.exe are both "python".
func ProgramName(program string) string {
	name := strings.TrimSuffix(path.Base(program), ".exe")
	if bare := strings.TrimRight(name, "0123456789."); interpreters[bare].known() {
		return bare
	}
	return name
}

func (r *reader) program(w Word, args []Word, s scope) {
	if w.Known && !strings.ContainsAny(w.Value, `/\`) {
		if s.ownPath {
			s = s.atMost(Unknowable)
		}
		r.Targets = append(r.Targets, Target{Word: w, Kind: Program, Certainty: s.certainty, Dir: s.dir.text, Args: args})
		return
	}
	t := r.file(Target{Word: w, Kind: Executable, Args: args}, s)
	// The system's own interpreters are no part of the hook, and change with every upgrade.
	name := ProgramName(w.Value)
	if _, wraps := wrappers[name]; r.isFolder(t.Path) || !wraps && !interpreters[name].known() {
		r.addScript(t.Path)
	}
}

// file records a target that is reached by its path.
func (r *reader) file(t Target, s scope) Target {
	at := s.resolve(t.Word)
	if at.sure != sure || s.built || s.mentioned[at.text] {
		s = s.atMost(Unknowable)
	}
	t.Path, t.Dir, t.Certainty, t.OwnPath = at.text, s.dir.text, s.certainty, s.ownPath
	r.Targets = append(r.Targets, t)
	return t
}

func (r *reader) script(interpreter string, words []Word, s scope) {
	if w := words[0]; w.Value == "/dev/stdin" || w.Value == "/dev/fd/0" {
		r.runs(interpreter, s.stdin, w)
	} else if strings.HasPrefix(w.Raw, "<(") {
		r.runs(interpreter, w.origin, w)
	} else {
		r.addScript(r.file(Target{Word: w, Kind: Script, Interpreter: interpreter, Args: words[1:]}, s).Path)
	}
}

// runs notes that an interpreter takes its program from the given origin.
func (r *reader) runs(interpreter string, from origin, at Word) {
	switch from {
	case fromEvent:
		r.RunsStdin = interpreter
	case fromNetwork:
		r.Downloads = append(r.Downloads, at.Span)
	case fromElsewhere:
	}
}

func (r *reader) builtin(c call, s scope) origin {
	name, args := c.words[0].Value, c.words[1:]
	switch name {
	case "cd", "pushd":
		r.enter(slices.DeleteFunc(args, func(w Word) bool { return strings.HasPrefix(w.Value, "-") }), s)
	case "popd":
		s.dir = value{}
	case "exit", "return":
		s.mayExit = true
	case "type", "hash":
		s.probed = true
	case "test", "[":
		s.probed = s.probed || slices.ContainsFunc(args, func(w Word) bool { return !w.Known || len(w.Value) == 2 && w.Value[0] == '-' })
	case "read", "unset":
		for _, arg := range args {
			put(&s.vars, arg.Value, value{})
		}
	case "export", "readonly", "alias":
		s.ownPath = true
	case ".", "source":
		if len(args) > 0 {
			r.script("sh", args, s)
		}
		s.ownPath = true
	case "eval":
		if len(args) > 0 {
			r.inline("eval", args[0], s.atMost(Unknowable))
		}
		s.ownPath = true
	case "command", "exec":
		if len(args) > 0 && strings.EqualFold(args[0].Value, "-v") {
			s.probed = true
			return fromElsewhere
		}
		out := r.wrapped(wrapper{values: "-a"}, c, s)
		s.mayExit = s.mayExit || name == "exec" && len(args) > 0
		return out
	case "echo", "printf":
		out := fromElsewhere
		for _, arg := range args {
			out = max(out, arg.origin)
		}
		return out
	}
	return fromElsewhere
}

func (r *reader) enter(args []Word, s scope) {
	if len(args) == 0 {
		s.dir = value{}
		return
	}
	r.file(Target{Word: args[0], Kind: Folder, Args: args[1:]}, s)
	s.dir = s.resolve(args[0])
	if s.certainty != Certain {
		s.dir = s.dir.join(value{sure: likely})
	}
}

// wrapped reads the command that a wrapper such as env or timeout starts.
func (r *reader) wrapped(w wrapper, c call, s scope) origin {
	args := c.words[1:]
	if w.verb != "" {
		args = args[1:]
	}
	s = s.subshell()
	for ; len(args) > 0; args = args[1:] {
		arg := args[0].Value
		if strings.HasPrefix(args[0].Raw, "-") {
			flag, _, attached := strings.Cut(arg, "=")
			if hasField(w.folders, flag) {
				s.dir = value{}
			}
			if !attached && len(args) > 1 && (hasField(w.values, flag) || hasField(w.folders, flag)) {
				args = args[1:]
			} else if !attached && !hasField(w.flags, flag) && flag != "--" {
				s = s.atMost(Unknowable) // the next word may be this flag's value
			}
		} else if name, _, ok := strings.Cut(strings.Trim(args[0].Raw, `"'`), "="); ok && syntax.ValidName(name) {
			put(&s.vars, name, value{})
			s.ownPath = s.ownPath || name == "PATH"
		} else {
			break
		}
	}
	c.words = args[min(w.operands, len(args)):]
	if len(c.words) == 0 {
		return fromElsewhere
	}
	if w.takesStdin {
		s = s.branch()
		s.stdin = fromElsewhere
	}
	s.ownPath = s.ownPath || w.ownPath
	if w.python && strings.HasSuffix(c.words[0].Value, ".py") {
		r.script("python", c.words, s)
		return fromElsewhere
	}
	return r.call(c, s)
}

// interpreted finds the program that an interpreter is given: a file, inline text or stdin.
func (r *reader) interpreted(name string, lang interpreter, c call, s scope) {
	args := c.words[1:]
	if len(args) > 0 && hasField(lang.verbs, args[0].Value) {
		args = args[1:]
	}
	for ; len(args) > 0 && isOption(args[0]); args = args[1:] {
		flag, _, attached := strings.Cut(args[0].Value, "=")
		switch {
		case lang.runsInline(flag):
			if rest := slices.DeleteFunc(slices.Clone(args[1:]), isOption); len(rest) > 0 && lang.shell {
				r.inline(name, rest[0], s.subshell())
			} else if len(rest) > 0 && strings.HasPrefix(strings.Trim(rest[0].Raw, `"`), "$") {
				r.runs(name, rest[0].origin, rest[0])
			}
			return
		case lang == python && strings.HasPrefix(strings.TrimLeft(flag, "-bBEIOqsSu"), "m"):
			r.module(args, s)
			return
		case hasField(lang.final, flag), flag == "--version", flag == "--help":
			return
		case flag == "-", flag == "-s" && lang.shell:
			r.runsInput(name, c, s)
			return
		case lang.takesValue(flag) && !attached && len(args) > 1:
			args = args[1:]
			if strings.HasPrefix(args[0].Value, ".") {
				r.addScript(s.resolve(args[0]).text) // preloaded, as by node -r ./setup.js
			}
		case strings.HasPrefix(flag, "--") && flag != "--" && !attached && len(args) > 2 && path.Ext(args[1].Value) == "":
			args, s = args[1:], s.atMost(Unknowable) // likely an option with a value
		}
	}
	switch {
	case len(args) == 0, args[0].isEmpty() && !lang.shell && lang != python: // node and perl take "" for stdin
		r.runsInput(name, c, s)
	case lang == powershell && path.Ext(args[0].Value) != ".ps1":
		// A command, which Windows PowerShell takes without an option.
	case lang.verbs != "" && (path.Ext(args[0].Value) == "" || strings.Contains(args[0].Value, ":")):
		// A task, a package or an address, not a file.
	default:
		r.script(name, args, s)
	}
}

// module notes the files that python -m may run from the working folder.
func (r *reader) module(args []Word, s scope) {
	_, name, _ := strings.Cut(args[0].Value, "m")
	if name == "" && len(args) > 1 {
		name = args[1].Value
	}
	for _, suffix := range []string{".py", "/__main__.py"} {
		r.addScript(s.resolve(Word{Value: strings.ReplaceAll(name, ".", "/") + suffix}).text)
	}
}

func isOption(w Word) bool { return strings.HasPrefix(w.Raw, "-") || strings.HasPrefix(w.Value, "-") }

func (r *reader) runsInput(name string, c call, s scope) {
	if c.input != nil {
		r.script(name, []Word{*c.input}, s)
	} else {
		r.runs(name, s.stdin, c.words[0])
	}
}

// inline reads the argument of sh -c or eval as a command of its own.
func (r *reader) inline(shell string, code Word, s scope) {
	if strings.HasPrefix(strings.Trim(code.Raw, `"`), "$") || strings.HasPrefix(strings.Trim(code.Raw, `"`), "`") {
		r.runs(shell, code.origin, code)
	}
	if shell != "eval" {
		s.plain = shell == "sh" || shell == "dash"
	}
	text := code.Value
	if !code.Known {
		// What is written around the unknown parts still names scripts that the user approves.
		s = s.atMost(Unknowable)
		text = unescape(strings.TrimSuffix(strings.TrimPrefix(code.Raw, `"`), `"`), "$`\"\\")
		if text == code.Raw {
			return
		}
	} else if !hasField("sh dash bash eval", shell) {
		s = s.atMost(Unknowable) // another shell has other syntax and other built-ins
	}
	if at := strings.Index(code.Raw, text); at >= 0 && !code.Span.Approximate && code.Raw[0] == '\'' {
		s.base = code.Span.Start + at
	} else {
		s.enclosing = &code.Span
	}
	r.shell(text, s)
}
