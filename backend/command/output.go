package command

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// PrintsText reports whether a command's output is seen to start with something other than
// a JSON object: its first statement echoes words, or prints a text file.
func PrintsText(text string) bool {
	file, err := parse(text[:min(len(text), MaxLength)], syntax.LangBash)
	if err != nil || len(file.Stmts) == 0 {
		return false
	}
	first := firstOfChain(file.Stmts[0])
	call, ok := first.Cmd.(*syntax.CallExpr)
	if !ok || len(first.Redirs) > 0 || len(call.Args) < 2 {
		return false
	}
	operand := strings.Trim(scope{text: text}.source(call.Args[1]), `"' `)
	switch call.Args[0].Lit() {
	case "echo", "printf":
		return operand != "" && !strings.ContainsAny(operand[:1], "{$`%-\\\n")
	case "cat":
		return slices.ContainsFunc([]string{".md", ".txt"}, func(ext string) bool { return strings.HasSuffix(operand, ext) })
	}
	return false
}
