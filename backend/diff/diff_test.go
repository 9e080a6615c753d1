package diff_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hookbench/backend/diff"
)

// TestMain makes every run try the same cases. -rapid.seed=0 tries new ones.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // fails only for a flag that does not exist
	m.Run()
}

func TestUnified(t *testing.T) {
	for _, c := range []struct{ name, before, after, want string }{
		{"new file", "", "a\n", "@@ -0,0 +1,1 @@\n+a\n"},
		{"no last newline", "a\nb", "a\nb\n", "@@ -1,2 +1,2 @@\n a\n-b\n\\ No newline at end of file\n+b\n"},
		{
			"two hunks", "1\n2\n3\n4\n5\n6\n7\n8\n9\n", "x\n2\n3\n4\n5\n6\n7\n8\n",
			"@@ -1,4 +1,4 @@\n-1\n+x\n 2\n 3\n 4\n@@ -6,4 +6,3 @@\n 6\n 7\n 8\n-9\n",
		},
	} {
		if got, want := diff.Unified("a", "b", c.before, c.after), "--- a\n+++ b\n"+c.want; got != want {
			t.Errorf("%s: got\n%swant\n%s", c.name, got, want)
		}
	}
	if got := diff.Unified("a", "b", "same\n", "same\n"); got != "" {
		t.Errorf("equal texts gave %q", got)
	}
}

func TestUnifiedStaysSmallWhenEveryEntryChanges(t *testing.T) {
	const entries = 3000
	var before, after strings.Builder
	for i := range entries {
		fmt.Fprintf(&before, "{\n  type\n  command %d\n},\n", i)
		fmt.Fprintf(&after, "{\n  type\n  traced %d\n  timeout\n},\n", i)
	}
	got := diff.Unified("a", "b", before.String(), after.String())
	if removed, added := strings.Count(got, "\n-"), strings.Count(got, "\n+")-1; removed > entries*11/10 || added != removed+entries {
		t.Errorf("removed %d lines and added %d, want about %d and %d", removed, added, entries, 2*entries)
	}
}

func TestPatchGoesBothWaysAfterStorage(t *testing.T) {
	text := rapid.Custom(func(t *rapid.T) string {
		piece := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"a\n", "b\r\n", "é", "è", "\xff", "\n"})).Draw(t, "pieces"), "")
		return strings.Repeat(piece, rapid.SampledFrom([]int{1, 1, 1, 90}).Draw(t, "times")) + rapid.String().Draw(t, "end")
	})
	rapid.Check(t, func(t *rapid.T) {
		before, after := text.Draw(t, "before"), text.Draw(t, "after")
		stored, err := json.Marshal(diff.NewPatch(before, after))
		var patch diff.Patch
		if err != nil || json.Unmarshal(stored, &patch) != nil {
			t.Fatalf("cannot store the patch: %v", err)
		}
		if got, ok := patch.Apply(before); !ok || got != after {
			t.Fatalf("forwards gave %q, %v", got, ok)
		}
		if got, ok := patch.Reverse().Apply(after); !ok || got != before {
			t.Fatalf("backwards gave %q, %v", got, ok)
		}
	})
}

func TestPatchKeepsOrRefusesOtherChanges(t *testing.T) {
	const (
		first  = `{"type":"command","command":"make the first thing","timeout":5}`
		second = `{"type":"command","command":"make the second thing","timeout":5}`
		before = `{"theme":"dark","hooks":{"Stop":[{"hooks":[` + first + `,` + second + `]}]},"rules":["one","two","three","four"],"model":"a"}`
	)
	replace := func(text, old, new string) string { return strings.Replace(text, old, new, 1) }
	after := replace(before, "5", "9")
	patch := diff.NewPatch(before, after)
	for _, theirs := range [][2]string{{"dark", "light"}, {`"a"`, `"b"`}, {"{", "// mine\n{"}} {
		if got, ok := patch.Apply(replace(before, theirs[0], theirs[1])); !ok || got != replace(after, theirs[0], theirs[1]) {
			t.Errorf("with %q on the same line: %q, %v", theirs[1], got, ok)
		}
	}
	for name, text := range map[string]string{
		"the same value":    replace(before, "5", "55"),
		"only a look-alike": replace(before, first+",", ""),
		"twice":             before + before,
	} {
		if got, ok := patch.Apply(text); ok {
			t.Errorf("%s: applied as %q", name, got)
		}
	}
	if got, ok := diff.NewPatch("exit 1", "exit 2").Apply("exit 15"); ok {
		t.Errorf("a longer last line: applied as %q", got)
	}
}

func TestPatchHoldsOnlyWhatDiffers(t *testing.T) {
	splices := diff.NewPatch(`{"token": "secret", "on": 1}`, `{"token": "secret", "on": 2}`).Splices
	if len(splices) != 1 || string(splices[0].Old) != "1" || string(splices[0].New) != "2" {
		t.Errorf("splices = %+v", splices)
	}
}

func TestMerge(t *testing.T) {
	const base = "1\n2\n3\n4\n5\n"
	for _, c := range []struct{ mine, theirs, want string }{
		{"a\n2\n3\n4\ne\n", "1\n2\nc\n4\n5\n", "a\n2\nc\n4\ne\n"},
		{"a\n2\n3\n4\n5\n", "a\n2\n3\n5\n6", "a\n2\n3\n5\n6"},
		{"a\n2\n3\n4\n5\n", base, "a\n2\n3\n4\n5\n"},
		{"a\n2\n3\n4\n5\n", "1\nb\n3\n4\n5\n", ""},
		{base + "mine\n", base + "theirs\n", ""},
		{"1\n2\nc\n4\n5\n", "", ""},
	} {
		for _, sides := range [][2]string{{c.mine, c.theirs}, {c.theirs, c.mine}} {
			if got, ok := diff.Merge(base, sides[0], sides[1]); got != c.want || ok != (c.want != "") {
				t.Errorf("merging %q gave %q, %v", sides, got, ok)
			}
		}
	}
}
