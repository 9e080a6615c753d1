package template

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind says what a parameter's value looks like.
type Kind string

// The kinds of parameter.
const (
	Text     Kind = "text"     // sentences
	Line     Kind = "line"     // a command, a path or a short message
	Patterns Kind = "patterns" // names separated by spaces, in which * is any text
	Commands Kind = "commands" // starts of commands, separated by commas
	Name     Kind = "name"     // letters, digits, - and _
	Count    Kind = "count"
	Choice   Kind = "choice"
)

// maxValue keeps a command far below the length that any system accepts.
const maxValue = 4000

// A Param is something that the user chooses. A script gets them as its arguments, in order.
type Param struct {
	Name     string   `json:"name"`
	Label    string   `json:"label"`
	Help     string   `json:"help"`
	Kind     Kind     `json:"kind"`
	Default  string   `json:"default"`
	Choices  []string `json:"choices"`
	Optional bool     `json:"optional"`
}

// A ParamError says why a parameter cannot have the value that it was given.
type ParamError struct{ Param, Problem string }

func (e *ParamError) Error() string { return fmt.Sprintf("parameter %s: %s", e.Param, e.Problem) }

// values are a template's parameters by name, all present and valid.
type values map[string]string

func (t Template) values(given map[string]string) (values, error) {
	chosen := values{}
	for _, p := range t.Params {
		value, ok := given[p.Name]
		if !ok {
			value = p.Default
		}
		value = strings.TrimSpace(value)
		if problem := p.problem(value); problem != "" {
			return nil, &ParamError{p.Name, problem}
		}
		if p.Kind == Patterns {
			value = strings.Join(strings.Fields(strings.ReplaceAll(value, ",", " ")), " ")
		}
		chosen[p.Name] = value
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if _, ok := chosen[name]; !ok {
			known := cmp.Or(strings.Join(slices.Sorted(maps.Keys(chosen)), ", "), "none")
			return nil, &ParamError{name, fmt.Sprintf("%s has no such parameter; it takes %s", t.Name, known)}
		}
	}
	return chosen, nil
}

func (p Param) problem(value string) string {
	control := func(r rune) bool { return unicode.IsControl(r) && (p.Kind != Text || r != '\n') }
	notInName := func(r rune) bool { return r != '-' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	switch {
	case strings.Trim(value, ", ") == "" && !p.Optional:
		return "give a value, such as " + p.Default
	case len(value) > maxValue:
		return fmt.Sprintf("the value is longer than the limit of %d bytes", maxValue)
	case !utf8.ValidString(value) || strings.ContainsFunc(value, control):
		return "the value must be plain text, without tabs or control characters"
	case p.Kind == Name && strings.ContainsFunc(value, notInName):
		return "a name has only letters, digits, - and _"
	case p.Kind == Choice && !slices.Contains(p.Choices, value):
		return "choose " + strings.Join(p.Choices, " or ")
	case p.Kind == Count:
		if n, err := strconv.ParseUint(value, 10, 16); err != nil || n > 100 {
			return "give a whole number from 0 to 100"
		}
	}
	return ""
}

// example returns something that the value covers, for a case to use.
func (p Param) example(value string) string {
	switch p.Kind {
	case Patterns:
		first, _, _ := strings.Cut(value, " ")
		return strings.NewReplacer("*", "x", "?", "x").Replace(first)
	case Commands:
		first, _, _ := strings.Cut(strings.TrimLeft(value, ", "), ",")
		return strings.TrimSpace(first)
	default:
		return value
	}
}

// fill replaces each {{name}} in text, once: a value is never read for further names.
func (t Template) fill(text string, value func(Param) string) string {
	var pairs []string
	for _, p := range t.Params {
		pairs = append(pairs, "{{"+p.Name+"}}", value(p))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
