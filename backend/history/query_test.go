package history

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/hook"
	"hookbench/backend/record"
)

func TestSearch(t *testing.T) {
	const (
		push    = "git push --force origin"
		forced  = "echo forced && ls"
		chinese = "echo 删除数据库"
		accents = "cat Résumé.TXT ПРИВЕТ"
		syntax  = `grep "NEAR" a*b OR c++ 100% it's`
		scripts = "echo データベース ฐานข้อมูล 데이터를 🚀"
	)
	long := strings.Repeat("x", 100)
	s := newStore(t)
	take(t, s, event(push), event(forced), event(chinese), event(accents), event(syntax), event(scripts), event(long),
		event("line\nbreak"), run("traced", record.Run{Command: "./my-guard", Stderr: "Refused: too risky"}))

	for search, want := range map[string][]string{
		"force": {push, forced}, "--force": {push}, "FORC": {push, forced}, "origin  git": {push}, `"git push"`: {push},
		"git ls": nil, "orce": {push, forced}, "rce": nil, "&&": {forced}, "echo &&": {forced}, "||": nil,
		"数据": {chinese}, "删": {chinese}, "据数": nil, "ベース": {scripts}, "ข้อมูล": {scripts}, "데이터": {scripts}, "🚀": {scripts},
		"resume": {accents}, "résumé.txt": {accents}, "Re\u0301sume\u0301": {accents}, "привет": {accents},
		`"NEAR"`: {syntax}, "a*b": {syntax}, "c++": {syntax}, "100%": {syntax}, "it's": {syntax}, `"`: {syntax}, "*": {syntax},
		"push OR echo": nil, "NOT push": nil, "words:git": nil, "'; DROP TABLE records; --": nil, "_": nil,
		long: {long}, "break": {"line break"}, "nbreak": nil, "command": nil, "my-guard": {"traced"}, "refused: risky": {"traced"},
	} {
		wantSummaries(t, s, Filter{Search: search}, want...)
	}
}

func TestSearchLooksInsideWords(t *testing.T) {
	const (
		lint   = "npx eslint src/UserController.ts"
		config = "cat tsconfig.json oauth2Callback Überprüfung"
		id     = "kill call_7a41c09e5d2b xabcd ybcde"
	)
	s := newStore(t)
	take(t, s, event(lint), event(config), event(id))
	for search, want := range map[string][]string{
		"lint": {lint}, "controller": {lint}, "Controller.ts": {lint}, "src/user": {lint}, "ontrol lint": {lint},
		"config.js": {config}, "callback": {config}, "prüfung": {config}, "7a41c0": {id}, "call_7a41": {id},
		"controller.json": nil, "config.ts": nil, "-lint": nil, "abcde": nil,
	} {
		wantSummaries(t, s, Filter{Search: search}, want...)
	}
}

func TestAPrefixOfManyWordsFindsThemAll(t *testing.T) {
	s := newStore(t)
	var records []record.Record
	for i := range 2 * maxCompletions {
		records = append(records, event("cat file"+strings.Repeat("x", i%10)+string(rune('a'+i/10))))
	}
	take(t, s, records...)
	if got := len(page(t, s, Filter{Search: "file"})); got != len(records) {
		t.Errorf("found %d, want %d", got, len(records))
	}
}

// Whatever text a record holds, searching for that text finds it and fails nowhere.
func FuzzSearchFindsItsOwnText(f *testing.F) {
	for _, seed := range []string{`a "b" (c) ^d -e {f}: NOT*`, "ＡＢ ß İ ǅ ½ ㍿ \u0301 …", `C:\dir\x.exe`, "É-x ！"} {
		f.Add(seed)
	}
	s := New(f.TempDir())
	f.Cleanup(func() { _ = s.Close() })
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text[:min(len(text), 200)], "?")
		before := status(t, s).Newest
		take(t, s, event(text))
		if found, err := s.Page(t.Context(), Filter{Search: text}, Span{After: before}); err != nil || len(found) != 1 {
			t.Errorf("searching for %q: %d records, %v", text, len(found), err)
		}
	})
}

func TestFiltersAndSpansAgreeWithAPlainList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	var records []record.Record
	for range 3 * walkBatch {
		text := pick("alpha", "alphabet", "beta") + " " + pick("one", "two")
		r := event(text)
		if random.IntN(2) == 0 {
			r = run(text, record.Run{Command: pick("./x", "./y"), ExitCode: random.IntN(3)})
		}
		r.Project, r.Agent, r.Tool = pick("/p", "/q", "/r"), record.Agent(pick("devin", "claude")), pick("exec", "read")
		records = append(records, r)
	}
	s := newStore(t)
	take(t, s, records...)
	all := page(t, s, Filter{})

	for i := range 300 {
		f := Filter{
			Projects: strings.Fields(pick("", "/p", "/p /q")), Agent: record.Agent(pick("", "devin")),
			Kind: record.Kind(pick("", "", "run")), Tool: pick("", "read"), Search: pick("", "", "alph", "beta two"),
			CommandKey: pick("", "", record.CommandKey("./x")),
		}
		if random.IntN(4) == 0 {
			f.Outcomes = []hook.Outcome{hook.Block, hook.Error}
		}
		span := Span{After: random.Int64N(100), Before: 200 + random.Int64N(200), Limit: random.IntN(2) * random.IntN(50), Oldest: i%3 == 0}
		if i == 0 {
			f, span = Filter{}, Span{}
		}
		var want []int64
		for _, e := range all {
			if e.Seq > span.After && (span.Before == 0 || e.Seq < span.Before) && f.admits(e.Facet()) &&
				(len(f.Projects) == 0 || slices.Contains(f.Projects, e.Project)) && strings.Contains(e.Summary, f.Search) {
				want = append(want, e.Seq)
			}
		}
		if extra := len(want) - span.Limit; span.Limit > 0 && extra > 0 && span.Oldest {
			want = want[:span.Limit]
		} else if span.Limit > 0 && extra > 0 {
			want = want[extra:]
		}

		var paged, walked []int64
		entries, err := s.Page(t.Context(), f, span)
		check(t, err)
		for _, e := range entries {
			paged = append(paged, e.Seq)
		}
		check(t, s.Walk(t.Context(), f, span, func(e Entry) error { walked = append(walked, e.Seq); return nil }))
		if !slices.Equal(paged, want) || !slices.Equal(walked, want) {
			t.Fatalf("%+v in %+v:\npaged  %v\nwalked %v\nwant   %v", f, span, paged, walked, want)
		}
	}
}

func TestStatistics(t *testing.T) {
	noon := time.Date(2026, 3, 1, 12, 0, 0, 0, time.Local)
	records := []record.Record{event("seen")}
	for i := range 20 {
		r := run("x", record.Run{Command: "./guard", DurationMS: float64(i + 1), ExitCode: []int{2, 2, 1, 0}[min(i, 3)]})
		r.ToolUseID = "call" + string(rune('a'+i/2))
		records = append(records, r)
	}
	records = append(records, start("killed", 0))
	records[21].Run.Command, records[21].Run.CommandKey = "./hangs", "k"
	for i := range records {
		records[i].Time = noon.Add(time.Duration(i/20) * 2 * time.Second)
	}
	s := newStore(t)
	take(t, s, records...)

	got, err := s.Statistics(t.Context(), Filter{}, Span{}, func(f Facet) Owner { return Owner{Key: f.Command, Timeout: 5 * time.Second} })
	check(t, err)
	for i := range got.Hooks {
		got.Hooks[i].Facet = Facet{}
	}
	ms := noon.UnixMilli()
	want := Statistics{
		Events: 1, Runs: 21,
		Hooks: []HookStatistics{
			{Key: "./hangs", Runs: 1, Failures: 1, Timeouts: 1, Latency: Latency{1, 5000, 5000, 5000, 5000}},
			{Key: "./guard", Runs: 20, Blocks: 2, Failures: 1, Latency: Latency{Count: 20, MedianMS: 10.5, P95MS: 19, MaxMS: 20, TotalMS: 210}},
		},
		Calls:  Latency{Count: 10, MedianMS: 21, P95MS: 39, MaxMS: 39, TotalMS: 210},
		Period: time.Second,
		Activity: []Activity{
			{StartMS: ms, Events: 1, Runs: 19, Blocks: 2, Failures: 1}, {StartMS: ms + 1000}, {StartMS: ms + 2000, Runs: 2, Failures: 1},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
