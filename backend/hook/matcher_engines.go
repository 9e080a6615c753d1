package hook

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"strings"
	"sync"
)

// goSyntax finds what Go compiles and Rust refuses or reads otherwise. The
// classes \w, \d and \s differ only beyond ASCII, where no tool's name lies.
var goSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`\\[Q<>0-7]`, `\\[pP]\{\^`, // escapes
		`\[[^\]]*(?:\[[^:]|&&|~~|\\[wds]-[^\]])`,       // nested classes, class operators, ranges from a class
		`\{(?:\D|$|\d+(?:[^\d,}]|$|,\d*(?:[^\d}]|$)))`, // a brace that is no plain count
	}, "|"))
})

// sharedEscapes finds the escapes that mean the same in both engines and would mislead goSyntax.
var sharedEscapes = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\\[\\\[\]{}]|\\[pPx]\{[\w=]+\}`)
})

var groupNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(\?P?<(\w+)>`) })

// engineDifference returns the part of a pattern on which Go's and Rust's
// engines disagree, or "". err is what Go made of the pattern.
func engineDifference(pattern string, err error) string {
	if err == nil {
		return goOnly(pattern)
	}
	if refused, ok := errors.AsType[*syntax.Error](err); ok && rustAccepts(refused) && goOnly(pattern) == "" {
		return refused.Expr
	}
	return ""
}

func goOnly(pattern string) string {
	if !strings.ContainsAny(pattern, `\[{<`) {
		return ""
	}
	seen := map[string]bool{}
	for _, group := range groupNames().FindAllStringSubmatch(pattern, -1) {
		if seen[group[1]] {
			return "a repeated group name"
		}
		seen[group[1]] = true
	}
	return goSyntax().FindString(sharedEscapes().ReplaceAllString(pattern, "_"))
}

func rustAccepts(refused *syntax.Error) bool {
	switch refused.Code {
	case syntax.ErrInvalidRepeatOp, syntax.ErrInvalidRepeatSize:
		return true
	case syntax.ErrInvalidPerlOp:
		return strings.ContainsAny(refused.Expr, "xuR")
	case syntax.ErrInvalidEscape:
		return strings.EqualFold(refused.Expr, `\u`)
	case syntax.ErrInvalidCharRange:
		return strings.HasPrefix(strings.ToLower(refused.Expr), `\p`)
	default:
		return false
	}
}
