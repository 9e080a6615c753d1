package command

import (
	"slices"
	"strings"
)

// This file is what the reader knows about particular programs.

var builtins = []string{
	".", ":", "[", "alias", "bg", "break", "builtin", "cd", "command", "continue", "declare", "disown", "echo",
	"eval", "exec", "exit", "export", "false", "fg", "getopts", "hash", "jobs", "kill", "let", "local", "mapfile",
	"popd", "printf", "pushd", "pwd", "read", "readarray", "readonly", "return", "set", "shift", "shopt", "source",
	"test", "times", "trap", "true", "type", "typeset", "ulimit", "umask", "unalias", "unset", "wait",
}

// questions answer with their status.
var questions = []string{"[", "test", "command", "type", "hash", "which", "grep", "egrep", "rg", "jq", "git", "cmp", "diff", "pgrep", "ls", "false"}

// builders may make any file.
var builders = []string{"make", "just", "go", "cargo", "npm", "pnpm", "yarn", "tsc", "pip", "pip3", "uv", "tar", "unzip", "cp", "mv", "ln", "install", "rsync"}

// filters print what they read, or parts of it.
var filters = []string{"cat", "tee", "jq", "sed", "awk", "tr", "cut", "head", "tail", "grep", "base64", "gunzip"}

var scriptExtensions = []string{".sh", ".bash", ".zsh", ".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".rb", ".pl", ".php", ".lua", ".ps1", ".go", ".jq", ".awk", ".jar"}

// An interpreter runs a file, inline text or else its stdin. Options are listed with
// spaces between them.
type interpreter struct {
	shell  bool
	inline string // options that are followed by program text
	values string // options that take a value
	final  string // options after which no program is read
	verbs  string // subcommands that run a file
}

var (
	shell = interpreter{shell: true, inline: "-c", values: "-o -O --rcfile --init-file", final: "-n"}
	node  = interpreter{
		inline: "-e -p --eval --print",
		values: "-r --require --import --loader --experimental-loader --env-file -C --conditions --tsconfig",
		final:  "-v -h --test --run",
	}
	python     = interpreter{inline: "-c", values: "-W -X", final: "-V -h"}
	powershell = interpreter{inline: "-c -Command -command -EncodedCommand", values: "-ExecutionPolicy -ep -WindowStyle"}
)

var interpreters = map[string]interpreter{
	"sh": shell, "bash": shell, "dash": shell, "zsh": shell, "ksh": shell, "ash": shell, "fish": shell, "csh": shell, "tcsh": shell,
	"node": node, "nodejs": node, "tsx": node, "ts-node": node,
	"pwsh": powershell, "powershell": powershell,
	"python": python, "pypy": python,
	"ruby":      {inline: "-e", values: "-r -I", final: "-v -S -C"},
	"perl":      {inline: "-e -E", values: "-I", final: "-v -S"},
	"php":       {inline: "-r", values: "-d -c", final: "-v"},
	"lua":       {inline: "-e", values: "-l", final: "-v"},
	"osascript": {inline: "-e", values: "-l"},
	"deno":      {inline: "--eval", values: "-c --config", verbs: "run"},
	"bun":       {inline: "-e -p --eval --print", values: "-r --preload", final: "-v --cwd", verbs: "run"},
}

func (i interpreter) known() bool { return i.inline != "" }

// runsInline knows bundles too: bash -lc, perl -ne, and python -c'…' with its text attached.
func (i interpreter) runsInline(flag string) bool {
	if hasField(i.inline, flag) {
		return true
	}
	if len(flag) < 3 || flag[1] == '-' || i == powershell {
		return false
	}
	if i.shell {
		return strings.Contains(flag, "c")
	}
	return hasField(i.inline, flag[:2]) || len(flag) <= 5 && hasField(i.inline, "-"+flag[len(flag)-1:])
}

func (i interpreter) takesValue(flag string) bool {
	return hasField(i.values, flag) || i.shell && !strings.HasPrefix(flag, "--") && strings.HasSuffix(flag, "o")
}

// A wrapper starts the command that follows its own options.
type wrapper struct {
	verb       string // the subcommand, if it has one
	flags      string // options without a value
	values     string // options with one
	folders    string // options that change the working folder
	operands   int    // arguments of its own, such as timeout's duration
	ownPath    bool   // it finds programs that are not on PATH
	python     bool   // it takes a Python file in place of a program
	takesStdin bool
}

var wrappers = map[string]wrapper{
	"env":     {flags: "-i", values: "-u --unset", folders: "-C --chdir"},
	"timeout": {flags: "--foreground --preserve-status", values: "-k -s --kill-after --signal", operands: 1},
	"nice":    {values: "-n"},
	"nohup":   {},
	"setsid":  {flags: "-f -w"},
	"stdbuf":  {flags: "-oL -o0 -eL"},
	"busybox": {ownPath: true},
	"sudo":    {flags: "-n -E", values: "-u -g", ownPath: true},
	"xargs":   {flags: "-r -0", values: "-I -n -P -d -L", takesStdin: true},
	"npx":     {flags: "-y --yes --no-install --no -q --quiet", values: "-p --package", ownPath: true},
	"bunx":    {flags: "--bun", ownPath: true},
	"pnpm":    {verb: "exec", ownPath: true},
	"poetry":  {verb: "run", ownPath: true, python: true},
	"pipenv":  {verb: "run", ownPath: true, python: true},
	"bundle":  {verb: "exec", ownPath: true},
	"uv": {
		verb: "run", ownPath: true, python: true, folders: "--directory",
		flags:  "-q --quiet -s --script --no-project --no-sync --frozen --locked --offline --isolated",
		values: "--with --extra --group -p --python --project --env-file",
	},
}

func wrapperOf(name string, args []Word) (wrapper, bool) {
	w, ok := wrappers[name]
	return w, ok && (w.verb == "" || len(args) > 0 && args[0].Value == w.verb)
}

func hasField(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

// IsShell reports whether an interpreter's name, as [ProgramName] gives it, is a shell's.
func IsShell(name string) bool { return interpreters[name].shell }
