package jsonc_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hookbench/backend/jsonc"
)

// TestMain makes every run try the same cases. -rapid.seed=0 tries new ones.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // fails only for a flag that does not exist
	m.Run()
}

// A model is a JSON value without any layout, beside the Value that it mirrors.
type model struct {
	key, scalar string
	kind        jsonc.Kind
	items       []*model
	parent      *model
	value       *jsonc.Value
}

func modelOf(n *jsonc.Node, e *jsonc.Editor, parent *model) *model {
	m := &model{key: n.Key, kind: n.Kind, parent: parent, value: e.At(n)}
	if !m.isContainer() {
		m.scalar = string(n.Raw())
	}
	for _, child := range n.Children {
		m.items = append(m.items, modelOf(child, e, m))
	}
	return m
}

func (m *model) isContainer() bool { return m.kind == jsonc.Object || m.kind == jsonc.Array }

func (m *model) String() string {
	key := ""
	if m.parent != nil && m.parent.kind == jsonc.Object {
		key = m.key
	}
	return fmt.Sprintf("%q:%s%s%v", key, m.kind, m.scalar, m.items)
}

func (m *model) all() []*model {
	all := []*model{m}
	for _, item := range m.items {
		all = append(all, item.all()...)
	}
	return all
}

func (m *model) index() int { return slices.Index(m.parent.items, m) }

func (m *model) detach() { m.parent.items = slices.Delete(m.parent.items, m.index(), m.index()+1) }

func (m *model) insert(i int, item *model) {
	m.items, item.parent = slices.Insert(m.items, i, item), m
}

// change makes one random change to both the model and the editor, and reports
// whether it only added something.
func change(t *rapid.T, root *model, removed map[*model]bool) (added bool) {
	m := rapid.SampledFrom(root.all()).Draw(t, "at")
	fresh := &model{key: "new", kind: jsonc.Array, value: jsonc.NewArray()}
	switch op := rapid.IntRange(0, 4).Draw(t, "op"); {
	case op == 0 && m.kind == jsonc.Array:
		m.value.Append(fresh.value)
		m.insert(len(m.items), fresh)
	case op == 0 && m.kind == jsonc.Object && m.value.Get("new") == nil:
		m.value.Set("new", fresh.value)
		m.insert(len(m.items), fresh)
	case m == root:
	case op == 1:
		m.value.InsertAfter("new", fresh.value)
		m.parent.insert(m.index()+1, fresh)
	case op == 2:
		m.value.Remove()
		m.detach()
		removed[m] = true
		return false
	case op == 3:
		m.value.Rename("renamed")
		m.key = "renamed"
		return false
	case op == 4:
		if to := rapid.SampledFrom(root.all()).Draw(t, "to"); to != root && !slices.Contains(m.all(), to) {
			to.value.InsertBefore(m.key, m.value)
			m.detach()
			to.parent.insert(to.index(), m)
		}
		return false
	}
	return true
}

// layout draws a document with random space, comments and commas.
func layout(t *rapid.T) string {
	comments := 0
	gap := func() string {
		var text string
		for _, piece := range rapid.SliceOfN(rapid.SampledFrom([]string{" ", "\t", "\n", "\r\n  ", "// %d, ]\n", "/* %d, */", "/*\n%d*/"}), 0, 3).Draw(t, "gap") {
			comments++
			text += strings.ReplaceAll(piece, "%d", fmt.Sprint("c", comments, "."))
		}
		return text
	}
	var value func(depth int) string
	value = func(depth int) string {
		brackets := rapid.SampledFrom([]string{"{}", "[]", ""}).Draw(t, "kind")
		if brackets == "" || depth == 0 {
			return rapid.SampledFrom([]string{"1e400", "9007199254740993", `"//\u0026漢"`, "null"}).Draw(t, "scalar")
		}
		text := brackets[:1] + gap()
		for left := rapid.IntRange(0, 3).Draw(t, "items"); left > 0; left-- {
			if brackets == "{}" {
				text += rapid.SampledFrom([]string{`"a"`, `"\u0062"`}).Draw(t, "key") + ": "
			}
			text += value(depth-1) + gap()
			if left > 1 || rapid.Bool().Draw(t, "trailing comma") {
				text += "," + gap()
			}
		}
		return text + brackets[1:]
	}
	return gap() + value(3) + gap()
}

func isSubsequence(short, long string) bool {
	for i := range len(long) {
		if short != "" && short[0] == long[i] {
			short = short[1:]
		}
	}
	return short == ""
}

// checkEdits makes random changes to src and compares the outcome with the model's.
func checkEdits(t *rapid.T, src string) {
	doc := mustParse(t, src)
	e := jsonc.NewEditor(doc)
	root := modelOf(doc.Root, e, nil)
	if got := string(e.Bytes()); got != src {
		t.Fatalf("without a change, %q became %q", src, got)
	}

	onlyAdded, removed := true, map[*model]bool{}
	for range rapid.IntRange(1, 4).Draw(t, "changes") {
		onlyAdded = change(t, root, removed) && onlyAdded
	}
	got := string(e.Bytes())
	after := mustParse(t, got)
	if have := modelOf(after.Root, jsonc.NewEditor(after), nil); have.String() != root.String() {
		t.Fatalf("%q became %q, which reads\n%s, want\n%s", src, got, have, root)
	}
	if onlyAdded && !isSubsequence(src, got) {
		t.Fatalf("adding to %q deleted bytes: %q", src, got)
	}
	if len(removed) == 0 && len(after.Comments) != len(doc.Comments) {
		t.Fatalf("%q lost a comment: %q", src, got)
	}
	if len(doc.TrailingCommas) == 0 && len(after.TrailingCommas) > 0 {
		t.Fatalf("%q gained a trailing comma: %q", src, got)
	}
}

func TestEditorAgreesWithAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkEdits(t, layout(t)) })
}

func TestRemoveKeepsEveryCommentOutsideTheValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := mustParse(t, layout(t))
		if len(doc.Root.Children) == 0 {
			return
		}
		victim := rapid.SampledFrom(doc.Root.Children).Draw(t, "victim")
		e := jsonc.NewEditor(doc)
		e.At(victim).Remove()
		got := string(e.Bytes())
		for _, c := range doc.Comments {
			comment, inside := string(doc.Src[c.Start:c.End]), victim.Start < c.Start && c.End < victim.End
			if strings.Contains(got, comment) == inside {
				t.Fatalf("%q became %q; look for %s", doc.Src, got, comment)
			}
		}
	})
}

func FuzzEditor(f *testing.F) {
	f.Add("{\r\n\t\"a\": [1, /* c */ {},], // d\r\n}", []byte("some choices of what to change, and where to change it"))
	f.Fuzz(func(t *testing.T, src string, choices []byte) {
		doc, err := jsonc.Parse([]byte(src))
		if err != nil || doc.Root == nil || strings.Count(src, "[")+strings.Count(src, "{") > jsonc.MaxDepth/2 {
			return
		}
		rapid.MakeFuzz(func(t *rapid.T) { checkEdits(t, src) })(t, slices.Repeat(choices, 8))
	})
}
