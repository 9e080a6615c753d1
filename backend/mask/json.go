package mask

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	// CutMark ends a string that was shortened.
	CutMark = "…[cut]"
	// margin is how far past a cut the text is searched, to recognise a secret that crosses it.
	margin = 4 << 10
	// fairShare is the room that an item gets before later items of its list are dropped.
	fairShare = 1 << 10
)

// A Result is masked data, and how it differs from the original.
type Result struct {
	Data   []byte
	Masked bool // a secret was replaced
	Cut    bool // something was left out
}

// JSON masks data and reports whether it held a secret. Data without one comes back as it
// is; else valid JSON comes back compact, in its order, and anything else is masked as text.
func (m *Masker) JSON(data []byte) (masked []byte, changed bool) {
	r := m.Fit(data, math.MaxInt32)
	if !r.Masked && !r.Cut {
		return data, false
	}
	return r.Data, true
}

// Fit masks data and shortens it to limit bytes, never leaving part of a secret. Valid JSON
// stays valid: the longest strings and lists give way, and small fields are kept whole.
func (m *Masker) Fit(data []byte, limit int) Result {
	if root, whole := parse(data, limit); whole {
		return m.fit(root, limit)
	}
	f := fitter{masker: m}
	text := f.text(string(data[:min(len(data), f.reach(limit))]), limit)
	if f.Cut = len(data) > limit || len(text) > limit; f.Cut {
		text = text[:runeStart(text, min(len(text), max(limit-len(CutMark), 0)))] + CutMark
	}
	f.Data = []byte(text)
	return f.Result
}

// FitObject is Fit for an event. It reports false unless data begins a JSON object; one that
// breaks off is closed where it does, and counts as cut.
func (m *Masker) FitObject(data []byte, limit int) (Result, bool) {
	root, whole := parse(bytes.TrimPrefix(data, []byte("\uFEFF")), limit)
	if root.kind != '{' || !whole && len(root.items) == 0 {
		return Result{}, false
	}
	r := m.fit(root, limit)
	r.Cut = r.Cut || !whole
	return r, true
}

func (m *Masker) fit(root node, limit int) Result {
	f := fitter{masker: m}
	f.Data = f.value(&root, public, limit)
	return f.Result
}

// A fitter writes a tree as masked JSON. Its methods return at most room bytes, or nil.
type fitter struct {
	masker *Masker
	Result
}

func (f *fitter) value(n *node, level secrecy, room int) []byte {
	f.Cut = f.Cut || n.cut
	switch {
	case n.kind == '{' || n.kind == '[':
		return f.container(n, level, room)
	case n.kind == '"':
		return f.quoted(n.raw, level, room)
	case n.kind == '0' && level.hides(string(n.raw)):
		f.Masked = true
		return f.within([]byte(`"`+Placeholder+`"`), room)
	}
	return f.within(n.raw, room)
}

func (f *fitter) within(data []byte, room int) []byte {
	if len(data) > room {
		f.Cut = true
		return nil
	}
	return data
}

// container serves its items from the smallest up, each with an equal share of the room that is left.
func (f *fitter) container(n *node, level secrecy, room int) []byte {
	left := room - len("{}")
	order := make([]int, 0, len(n.items))
	for i, need := 0, 0; i < len(n.items); i++ {
		if need += min(n.items[i].size, fairShare); need > left && i > 0 {
			f.Cut = true
			break
		}
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(n.items[a].size, n.items[b].size) })

	items := make([][]byte, len(order))
	for served, i := range order {
		items[i] = f.item(&n.items[i], itemSecrecy(n, i, level), left/(len(order)-served)-len(","))
		left -= len(items[i]) + len(",")
	}
	out := make([]byte, 0, max(room-left, 2))
	out = append(out, byte(n.kind))
	for _, item := range items {
		if item != nil && len(out) > 1 {
			out = append(out, ',')
		}
		out = append(out, item...)
	}
	return f.within(append(out, byte(n.kind)+'}'-'{'), room) // ] follows [ as } follows {
}

func (f *fitter) item(n *node, level secrecy, room int) []byte {
	if n.name == nil {
		return f.value(n, level, room)
	}
	name := f.quoted(n.name, public, room)
	value := f.value(n, level, room-len(name)-len(":"))
	if name == nil || value == nil {
		return nil
	}
	return slices.Concat(name, []byte(":"), value)
}

// itemSecrecy judges an item by its name, by the container's, or by the item before it:
// ["--token", "…"] and {"name": "API_KEY", "value": "…"}.
func itemSecrecy(n *node, i int, outer secrecy) secrecy {
	var before string
	if i > 0 && n.items[i-1].kind == '"' {
		before = unquoted(n.items[i-1].raw)
	}
	name := unquoted(n.items[i].name)
	switch {
	case n.kind == '[' && len(before) > 2 && before[0] == '-' && skip(before, 0, isWord) == len(before):
		return max(outer, secrecyOf(before))
	case n.kind == '[':
		return outer
	case name == "value" || name == "Value":
		return max(outer, secrecyOf(before))
	case skip(name, 0, func(c byte) bool { return isDotted(c) || c == ' ' }) < len(name):
		return min(outer, doubtful) // a path or a sentence, not a name
	case name == "pass":
		return password
	}
	return max(min(outer, doubtful), secrecyOf(name))
}

// unquoted returns the text of a short JSON string; a long one is no name.
func unquoted(raw []byte) string {
	if len(raw) == 0 || len(raw) > 256 {
		return ""
	}
	text, _ := jsontext.AppendUnquote(nil, raw) // parse checked it
	return string(text)
}

func (f *fitter) quoted(raw []byte, level secrecy, room int) []byte {
	// An escape takes up to six bytes for one. Unquoting stops with an error where raw is
	// cut off, having given all the text before.
	read := raw[:min(len(raw), f.reach(room)+5*margin)]
	decoded, _ := jsontext.AppendUnquote(make([]byte, 0, len(read)), read)
	keep := min(len(decoded), max(room, 0))
	if len(read) < len(raw) {
		keep = max(min(keep, len(decoded)-margin), 0)
	}
	text := string(decoded)
	if level.hides(text) {
		f.Masked = true
		return f.within([]byte(`"`+Placeholder+`"`), room)
	}
	cut := keep < len(text) || len(read) < len(raw)
	text = f.text(text, keep)
	out, _ := jsontext.AppendQuote(decoded[:0], text) // unquoting mended any bad UTF-8
	if !cut && len(out) <= room {
		return out
	}
	f.Cut = true
	if room < len(CutMark)+len(`""`) {
		return nil
	}
	return append(out[:escapeStart(out, min(len(out)-1, room-len(CutMark)-1))], CutMark+`"`...)
}

// reach is how much of a text must be searched to mask its first n bytes. What a user's
// pattern needs to see is unknown, so with one it is everything.
func (f *fitter) reach(n int) int {
	if len(f.masker.patterns) > 0 {
		return math.MaxInt32
	}
	return max(n, 0) + margin
}

// text masks the first n bytes of text.
func (f *fitter) text(text string, n int) string {
	masked, changed := f.masker.prefix(text, runeStart(text, min(n, len(text))))
	f.Masked = f.Masked || changed
	return masked
}

// runeStart moves i back to the start of its character.
func runeStart[T string | []byte](text T, i int) int {
	for back := 0; back < utf8.UTFMax-1 && i > 0 && i < len(text) && !utf8.RuneStart(text[i]); back++ {
		i--
	}
	return i
}

// escapeStart moves i back to the start of its character or escape in a quoted string.
func escapeStart(quoted []byte, i int) int {
	for at := 0; at < i; {
		next := bytes.IndexByte(quoted[at:i], '\\')
		if next < 0 {
			break
		}
		at += next
		width := len(`\n`)
		if quoted[at+1] == 'u' {
			width = len(`\u0000`)
		}
		if at+width > i {
			return at
		}
		at += width
	}
	return runeStart(quoted, i)
}
