// Package mask finds secrets in text and JSON and replaces them: well-known token formats,
// private keys, passwords in URLs, authorization headers, and the values of keys, flags and
// variables whose names sound secret. Hashes, ids, paths and references such as $TOKEN stay.
//
// The built-in rules are one hand-written pass, linear in the text, because hooktap runs
// them on every event and cannot afford to compile a regular expression.
package mask

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Placeholder stands where a secret was.
const Placeholder = "[masked]"

// A Kind says how a secret was recognised, in words that fit "this looks like …".
type Kind string

// The kinds of secret. NamedValue is a guess from a name; the others have a secret's form.
const (
	Token         Kind = "an access token"
	PrivateKey    Kind = "a private key"
	URLPassword   Kind = "a password in a URL"
	Authorization Kind = "an authorization header"
	NamedValue    Kind = "a password or key"
	Custom        Kind = "a match of a mask pattern"
)

// A Secret is the bytes text[Start:End].
type Secret struct {
	Start, End int
	Kind       Kind
}

// A Masker applies the built-in rules and a user's patterns. It is safe for concurrent use.
type Masker struct {
	patterns []*regexp.Regexp
}

// Default returns a Masker with the built-in rules alone.
func Default() *Masker { return &Masker{} }

// New returns a Masker that also masks every match of the regular expressions or, where
// one has a group named "secret", that group.
func New(patterns []string) (*Masker, error) {
	m := &Masker{}
	for _, pattern := range patterns {
		re, err := regexp.Compile(pattern)
		if err != nil {
			return nil, fmt.Errorf("mask pattern %#q: %w", pattern, err)
		}
		m.patterns = append(m.patterns, re)
	}
	return m, nil
}

// Find returns the secrets in text, in order and without overlaps.
func (m *Masker) Find(text string) []Secret {
	found := scan(text)
	for _, re := range m.patterns {
		group := 2 * max(re.SubexpIndex("secret"), 0)
		for _, at := range re.FindAllStringSubmatchIndex(text, -1) {
			if at[group] < at[group+1] {
				found = append(found, Secret{at[group], at[group+1], Custom})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Secret) int { return cmp.Compare(a.Start, b.Start) })
	merged := found[:0]
	for _, s := range found {
		if last := len(merged) - 1; last >= 0 && s.Start < merged[last].End {
			merged[last].End = max(merged[last].End, s.End)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// Text returns text with each secret replaced by Placeholder.
func (m *Masker) Text(text string) string {
	masked, _ := m.prefix(text, len(text))
	return masked
}

// prefix masks text[:n]. It searches all of text, so that a secret which crosses n is
// replaced rather than halved.
func (m *Masker) prefix(text string, n int) (masked string, changed bool) {
	var out strings.Builder
	done := 0
	for _, s := range m.Find(text) {
		if s.Start >= n {
			break
		}
		if done == 0 {
			out.Grow(n)
		}
		out.WriteString(text[done:s.Start])
		out.WriteString(Placeholder)
		done = min(s.End, n)
	}
	if done == 0 {
		return text[:n], false
	}
	out.WriteString(text[done:n])
	return out.String(), true
}
