package lint_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"hookbench/backend/fixture"
	"hookbench/backend/lint"
	"hookbench/backend/mask"
)

func excerpts(t *testing.T, f files) []string {
	t.Helper()
	var lines []string
	excerpter := lint.NewExcerpter(mask.Default())
	for _, p := range lint.Check(fixture.New(t, f).Load(), lint.Options{}) {
		x := excerpter.Excerpt(p.Place)
		lines = append(lines, x.Before+"«"+x.Marked+"»"+x.After)
	}
	if len(lines) == 0 {
		t.Fatal("no problem to quote")
	}
	return lines
}

func TestExcerptQuotesOneLine(t *testing.T) {
	got := excerpts(t, files{devinFile: "{\r\n\t\"Stopp\": [1],\r\n\"Stop\": []}"})[0]
	if want := `«"Stopp"»: [1],`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestExcerptShowsNoPartOfASecretWhereverItIsCut(t *testing.T) {
	for gap := range 60 {
		padding := strings.Repeat("构", gap/3) + strings.Repeat(" ", gap%3+1)
		for _, line := range excerpts(t, running("echo "+token+" "+padding+"; ./gone.sh "+padding+" "+token)) {
			if strings.Contains(line, "a1B") || !utf8.ValidString(line) || strings.Contains(line, "\uFFFD") {
				t.Fatalf("the excerpt is %s", line)
			}
		}
	}
}

func TestExcerptShowsNoSecretThatJSONDisguises(t *testing.T) {
	for _, members := range []string{
		`"command": "./a https:\/\/ann:hunter2hunter2@example.com"`,
		`"command": "./a", "args": ["--token", "hunter2hunter2"]`,
		`"command": "./a --password \"hunter2hunter2\""`,
	} {
		if lines := strings.Join(excerpts(t, handlers(`[{"type": "command", `+members+`}]`)), "\n"); strings.Contains(lines, "hunter") {
			t.Errorf("the excerpt is %s", lines)
		}
	}
}

func TestExcerptShowsNothingOfTheAccountFile(t *testing.T) {
	for _, text := range []string{
		`{"user":"private","hooks":{"Stopp":[1]},"mail":"private"}`,
		`{"user":"private" "hooks":{}}`,
		`{"user":"private", /* private */ "hooks":{}}`,
	} {
		if lines := strings.Join(excerpts(t, files{"~/.claude.json": text}), "\n"); strings.Contains(lines, "private") {
			t.Errorf("the excerpt is %s", lines)
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, samples := range allSamples() {
		for _, s := range samples {
			f.Add(s.files[devinFile] + s.files[claudeFile])
		}
	}
	p := fixture.New(f, files{"a.sh": guard})
	empty := p.Load()
	f.Fuzz(func(_ *testing.T, text string) {
		s := empty.With(map[string][]byte{p.Path(devinFile): []byte(text), p.Path(claudeFile): []byte(text)})
		excerpter := lint.NewExcerpter(mask.Default())
		for _, problem := range lint.Check(s, lint.Options{StrictShell: true}) {
			excerpter.Excerpt(problem.Place)
			if problem.Fix != nil {
				_, _ = problem.Fix.Intent().Plan(s) // it may be refused, but must not panic
			}
		}
	})
}
