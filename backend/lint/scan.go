package lint

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hookbench/backend/hook"
)

// A scan is what a program's text says about the event that it expects. It is made by
// looking at words in any language, so no rule builds an error on it.
type scan struct {
	fields       []mention // reads of fields that only Claude Code sends
	tools        []mention // tests for Claude Code's tool names, where Devin's is not tested too
	block        *mention  // the first statement that blocks
	denies       bool      // it answers with permissionDecision "deny"
	stopsLooping bool      // it reads stop_hook_active
	manyJobs     bool      // it serves several events, or leaves work to files that were not read
}

// A mention is a word in a program's text.
type mention struct {
	word    string
	offset  int
	covered bool // a fallback follows, so the program copes without the value
}

func scanCode(text string) scan {
	code := withoutComments(text)
	s := scan{
		stopsLooping: containsAny(code, "stop_hook_active", "stopHookActive", "StopHookActive"),
		manyJobs:     containsAny(code, hook.PreToolUse, hook.UserPromptSubmit, "source ", "\n. ", `require("./`, `require('./`, `from "./`, `from './`),
		block:        findBlock(code),
		denies:       strings.Contains(code, hook.OutputPermission) && strings.Contains(code, "deny"),
	}
	for _, field := range hook.ClaudeFields {
		if m, ok := findFieldRead(code, field); ok {
			s.fields = append(s.fields, m)
		}
	}
	if containsAny(code, "tool_name", "toolName") {
		s.tools = findToolTests(code)
	}
	return s
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func hasAnyPrefix(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(text, part) })
}

func hasAnySuffix(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.HasSuffix(text, part) })
}

// withoutComments blanks comments and docstrings, and keeps every offset.
func withoutComments(text string) string {
	if !containsAny(text, "#", "//", "/*", `"""`) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text))
	closer := ""
	for line := range strings.Lines(text) {
		body := strings.TrimLeft(line, " \t")
		keep := len(line)
		switch {
		case closer != "":
			if keep = 0; strings.Contains(line, closer) {
				closer = ""
			}
		case strings.HasPrefix(body, `"""`) && strings.Count(text[:min(out.Len(), 1<<14)], `"""`)%2 == 0:
			if keep = 0; strings.Count(body, `"""`) == 1 {
				closer = `"""`
			}
		case strings.HasPrefix(body, "/**"), strings.HasPrefix(body, "/* "):
			if keep = 0; !strings.Contains(body, "*/") {
				closer = "*/"
			}
		case hasAnyPrefix(body, "#", "//"):
			keep = 0
		default:
			if at := strings.Index(line, " # "); at >= 0 && !strings.ContainsAny(line[at:], `"'`) {
				keep = at
			}
		}
		out.WriteString(line[:keep])
		if keep < len(line) {
			out.WriteString(strings.Repeat(" ", len(line)-keep-1) + "\n")
		}
	}
	return out.String()
}

// An occurrence is a whole word and what stands next to it on its line.
type occurrence struct {
	offset        int
	before, after string
}

func occurrences(code, word string) iter.Seq[occurrence] {
	const reach = 120 // a bundled script is one long line
	return func(yield func(occurrence) bool) {
		for from := 0; ; {
			i := strings.Index(code[from:], word)
			if i < 0 {
				return
			}
			start := from + i
			from = start + len(word)
			if start > 0 && isWordByte(code[start-1]) || from < len(code) && isWordByte(code[from]) {
				continue
			}
			before := code[max(0, start-reach):start]
			after, _, _ := strings.Cut(code[from:min(len(code), from+reach)], "\n")
			if !yield(occurrence{start, before[strings.LastIndexByte(before, '\n')+1:], after}) {
				return
			}
		}
	}
}

func isWordByte(b byte) bool {
	return b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
}

// findFieldRead returns the first read of a field without a fallback, else one with.
func findFieldRead(code, field string) (mention, bool) {
	var found mention
	for o := range occurrences(code, field) {
		if !o.readsField() {
			continue
		}
		found = mention{word: field, offset: o.offset, covered: o.hasFallback()}
		if !found.covered {
			break
		}
	}
	return found, found.word != ""
}

func (o occurrence) readsField() bool {
	rest := strings.TrimLeft(o.after, `\"'] `)
	if hasAnyPrefix(o.after, "(", "/") || strings.HasPrefix(rest, "=") && !strings.HasPrefix(rest, "==") {
		return false // a call, a path or an assignment
	}
	opened := strings.TrimRight(o.before, `\"':`)
	switch {
	case containsAny(o.before, "grep ", "sed ") && hasAnySuffix(o.before, `'"`, `"\"`, `*"`):
		return true // picked out of the JSON text
	case opened != o.before:
		return hasAnySuffix(opened, "[", "get(", "fetch(", "dig(", "pop(", "json") && !hasAnySuffix(opened, "environ[", "environ.get(")
	case strings.HasSuffix(o.before, "."):
		return !hasAnySuffix(o.before, "process.", "self.", "this.", "args.", "opts.", "options.", "config.", "Path.", "os.", "..", "/.")
	default:
		// const { cwd } = JSON.parse(…)
		_, source, _ := strings.Cut(o.after, "}")
		source, ok := strings.CutPrefix(strings.TrimSpace(source), "=")
		return ok && strings.Contains(o.before, "{") && (strings.Contains(source, "JSON.parse") || !containsAny(source, "process", "require", "opt"))
	}
}

// hasFallback reports whether something better than an empty value stands in for the field.
func (o occurrence) hasFallback() bool {
	rest := strings.TrimLeft(o.after, `\"']) `)
	for _, operator := range []string{"//", "||", "??", "or ", ","} {
		if fallback, ok := strings.CutPrefix(rest, operator); ok && (operator != "," || strings.Contains(o.before, "get(")) {
			return !hasAnyPrefix(strings.TrimSpace(fallback), "empty", `""`, `\"\"`, "''", "None", "null", "undefined")
		}
	}
	return false
}

func findToolTests(code string) []mention {
	tests := func(name string) (int, bool) {
		for o := range occurrences(code, name) {
			if o.isCompared() {
				return o.offset, true
			}
		}
		return 0, false
	}
	var found []mention
	for _, tool := range hook.Tools {
		for _, name := range tool.Claude {
			if offset, ok := tests(name); ok {
				if _, both := tests(tool.Name); !both {
					found = append(found, mention{word: name, offset: offset})
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b mention) int { return a.offset - b.offset })
	return found
}

// isCompared reports whether the word is a whole string, a case label or one of a
// pattern's alternatives, and so not part of a sentence.
func (o occurrence) isCompared() bool {
	label := strings.TrimSpace(o.before) == "" || hasAnySuffix(o.before, " in ", ";; ")
	opens := hasAnySuffix(o.before, `"`, "'", "|", "^", "^(", "/", "/(")
	closes := hasAnyPrefix(o.after, `"`, "'", `\"`, "|", ")", "$", "/)", "/.")
	return opens && closes ||
		label && hasAnyPrefix(o.after, ")", "|") ||
		strings.HasSuffix(o.before, "= ") && hasAnyPrefix(o.after, " ]", " &&", " ||")
}

var blocking = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:exit|Exit|SystemExit)[ (]+2\b|exitCode *= *2\b|decision[\\"'\] ]*(?::|=>?)[\\"' ]*block\b)`)
})

func findBlock(code string) *mention {
	for _, word := range []string{"exit", "Exit", "SystemExit", "exitCode", "decision"} {
		for o := range occurrences(code, word) {
			if strings.ContainsAny(o.after, "2b") && blocking().MatchString(word+o.after) {
				return &mention{word: word, offset: o.offset}
			}
		}
	}
	if containsAny(code, "exit(main(", "SystemExit(main(") {
		for o := range occurrences(code, "return 2") {
			return &mention{word: "return", offset: o.offset}
		}
	}
	return nil
}
