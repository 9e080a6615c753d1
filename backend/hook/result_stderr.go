package hook

import (
	"regexp"
	"strings"
	"sync"
)

// An accident is a way for a shell or a program to exit 2 that is no decision.
type accident struct {
	pattern    *regexp.Regexp
	cause      string
	notStarted bool
	anywhere   bool // else it must be the last line: what a hook says afterwards is its own
}

// A program begins its complaint with its name, and a shell adds the line:
// "sh: 1: " from dash, "bash: -c: line 1: " from bash.
const (
	fromProgram = `^(?:[A-Za-z]:)?[^:]+: `
	fromShell   = fromProgram + `(?:-c: |eval: )?(?:line )?\d+: `
)

var accidents = sync.OnceValue(func() []accident {
	re := regexp.MustCompile
	return []accident{
		{pattern: re(fromProgram + `(?:can't open file |0: (?:cannot|Can't) open )|^Can't open perl script |^error: Failed to spawn`),
			cause: "the interpreter could not open the script", notStarted: true},
		{pattern: re(fromShell + "(?:[Ss]yntax error|unexpected EOF|Bad substitution|`)"),
			cause: "the shell met a syntax error"},
		{pattern: re(fromShell + `.*(?:[Ii]llegal option|invalid option|Illegal number|unexpected operator|expected$|bad variable name|parameter (?:null or )?not set|numeric argument required)`),
			cause: "the shell refused a line of the script"},
		{pattern: re(fromShell + `.*(?:can't cd to|cannot open|cannot create|Can't open)`),
			cause: "the shell could not open a file or folder"},
		{pattern: re(`^(?:jq: )?parse error: |^jq: (?:error: Could not open|Unknown option|Bad JSON)|^or see the jq manpage`),
			cause: "jq could not read its input or its arguments"},
		{pattern: re(`^(?:[ef]?grep|sed|[gm]?awk|ls|diff|cmp|sort): .*(?i:no such file|permission denied|is a directory|unmatched|invalid|syntax error|missing . near|trailing backslash)|^Try '\S+ --help' for more information`),
			cause: "a program that the hook calls reported an error"},
		{pattern: re(`^make(?:\[\d+\])?: \*\*\* No (?:rule to make target|targets specified)`),
			cause: "make found nothing to run"},
		{pattern: re(fromProgram + `error: (?:the following arguments are required|unrecognized arguments|argument \S+: )`),
			cause: "a program refused its arguments"},
		{pattern: re(`(?m)^flag provided but not defined: `),
			cause: "a program refused its arguments", anywhere: true},
		{pattern: re(`(?ms)^(?:panic|fatal error): .*^goroutine \d+ `),
			cause: "a Go program crashed", anywhere: true},
	}
})

// findAccident looks in stderr for a sign that status 2 was nobody's decision.
func findAccident(stderr string) (accident, bool) {
	stderr = tail(stderr)
	if stderr == "" {
		return accident{}, false
	}
	lastLine := stderr[strings.LastIndexByte(stderr, '\n')+1:]
	for _, a := range accidents() {
		if a.anywhere && a.pattern.MatchString(stderr) || a.pattern.MatchString(lastLine) {
			return a, true
		}
	}
	return accident{}, false
}

// tail returns the part of stderr that can tell why a process ended.
func tail(stderr string) string {
	const size = 16 << 10
	return strings.TrimSpace(stderr[max(0, len(stderr)-size):])
}

var missingProgram = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)` + fromShell + `.*: (?:command )?not found$`)
})

func lacksProgram(stderr string) bool {
	return strings.Contains(stderr, "not found") && missingProgram().MatchString(tail(stderr))
}

// The statuses by which a shell says that it could not run a program.
const (
	cannotExecute = 126
	notFound      = 127
)

// startFailure says why a hook that failed never got to its own code, or returns "".
func startFailure(end Ending) string {
	stderr := tail(end.Stderr)
	switch code := end.ExitCode; {
	case (code == cannotExecute || code == notFound) && (strings.Contains(stderr, "^M") || strings.Contains(stderr, `\r'`)):
		return "its script has Windows line ends"
	case code == cannotExecute && strings.Contains(stderr, "Permission denied"):
		return "its script lacks the run bit (chmod +x)"
	case code == cannotExecute:
		return "the shell could not execute its program"
	case code == notFound:
		return "a program or script was not found. A path with a space needs quotes, and a #! line must not end in CRLF"
	case strings.Contains(stderr, "Error: Cannot find module") && strings.Contains(stderr, "requireStack: []"),
		strings.Contains(stderr, ": No module named ") && !strings.Contains(stderr, "Traceback"):
		return "the interpreter could not open the script"
	default:
		return ""
	}
}
