package lint

import (
	"bytes"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/mask"
)

// An Excerpt is the line of a problem, masked and shortened, in three parts.
type Excerpt struct {
	Before string `json:"before"`
	Marked string `json:"marked"`
	After  string `json:"after"`
}

// An Excerpter quotes source lines. It masks each file as a whole, once, so that a
// secret is known even where a line or a cut shows only part of it.
type Excerpter struct {
	masker  *mask.Masker
	secrets map[string][]jsonc.Span
}

// NewExcerpter returns an Excerpter for the problems of one check.
func NewExcerpter(masker *mask.Masker) *Excerpter {
	return &Excerpter{masker, map[string][]jsonc.Span{}}
}

// Excerpt quotes the line on which a place starts.
func (x *Excerpter) Excerpt(at Place) Excerpt {
	const context, longestMark = 48, 96
	start := at.Span.Start
	if start < at.shown.Start || start > at.shown.End || at.shown.End == 0 {
		return Excerpt{}
	}
	text := at.text[:at.shown.End]
	lineEnd := func(limit int) (end int, cut string) {
		limit = max(start, runeStart(text, min(limit, len(text))))
		if i := bytes.IndexAny(text[start:limit], "\r\n"); i >= 0 {
			return start + i, ""
		}
		if limit < len(text) && text[limit] != '\n' && text[limit] != '\r' {
			cut = "…"
		}
		return limit, cut
	}
	markEnd, _ := lineEnd(min(max(at.Span.End, start), start+longestMark))
	end, tail := lineEnd(markEnd + context)

	from, head := runeStart(text, max(at.shown.Start, start-context)), ""
	if i := bytes.LastIndexByte(text[from:start], '\n'); i >= 0 {
		from += i + 1
	} else if from > at.shown.Start && text[from-1] != '\n' {
		head = "…"
	}
	return Excerpt{
		Before: head + strings.TrimLeft(x.masked(at, from, start), " \t"+jsonc.BOM),
		Marked: x.masked(at, start, markEnd),
		After:  x.masked(at, markEnd, end) + tail,
	}
}

// runeStart moves an offset back to the start of its character.
func runeStart(text []byte, offset int) int {
	for back := 0; back < utf8.UTFMax && offset-back > 0 && offset < len(text); back++ {
		if utf8.RuneStart(text[offset-back]) {
			return offset - back
		}
	}
	return offset
}

func (x *Excerpter) masked(at Place, start, end int) string {
	secrets, ok := x.secrets[at.Path]
	if !ok {
		secrets = x.findSecrets(at)
		x.secrets[at.Path] = secrets
	}
	first := sort.Search(len(secrets), func(i int) bool { return secrets[i].End > start })
	var out strings.Builder
	for _, secret := range secrets[first:] {
		if secret.Start >= end || start >= end {
			break
		}
		out.Write(at.text[start:max(start, secret.Start)])
		out.WriteString(mask.Placeholder)
		start = min(secret.End, end)
	}
	out.Write(at.text[start:end])
	return strings.ToValidUTF8(out.String(), "\uFFFD")
}

// findSecrets returns the secrets of a place's file, in order and without overlaps. JSON
// can hide one from a look at the text: behind escapes, or apart from its flag in "args".
func (x *Excerpter) findSecrets(at Place) []jsonc.Span {
	var spans []jsonc.Span
	for _, s := range x.masker.Find(string(at.text[at.shown.Start:at.shown.End])) {
		spans = append(spans, jsonc.Span{Start: at.shown.Start + s.Start, End: at.shown.Start + s.End})
	}
	for _, h := range at.hooks {
		before := ""
		for _, word := range append([]*jsonc.Node{h.Handler.Get(hook.TypeCommand)}, children(h.Handler.Get("args"))...) {
			for _, s := range x.masker.Find(before + word.Text()) {
				if s.End > len(before) {
					spans = append(spans, word.Locate(jsonc.Span{Start: max(0, s.Start-len(before)), End: s.End - len(before)}))
				}
			}
			before = word.Text() + " "
		}
	}
	slices.SortFunc(spans, func(a, b jsonc.Span) int { return a.Start - b.Start })
	var merged []jsonc.Span
	for _, span := range spans {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}
