package command

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var readEnv = Env{ProjectDir: "/p", Home: "/h"}

// describeTargets writes each target as its name or path, marked by its certainty.
func describeTargets(r Reading) string {
	var out []string
	for _, t := range r.Targets {
		name := t.Path
		if t.Kind == Program {
			name = t.Value
		}
		out = append(out, name+[]string{"", "(conditional)", "(guarded)", "(unknowable)"}[t.Certainty])
	}
	return strings.Join(out, " ")
}

var targetCases = map[string]string{
	``:                                          "",
	`echo hi; exit 2`:                           "",
	`./a.sh`:                                    "/p/a.sh",
	`"$DEVIN_PROJECT_DIR"/a.sh x`:               "/p/a.sh",
	`${CLAUDE_PROJECT_DIR:-.}/a.sh`:             "/p/a.sh",
	`~/a.sh`:                                    "/h/a.sh",
	`my\ dir/a.sh`:                              "/p/my dir/a.sh",
	`python3 -u -X dev a.py b.py`:               "python3 /p/a.py",
	`python3 -m ruff check`:                     "python3",
	`python3 -um ruff check`:                    "python3",
	`node -e 'x'`:                               "node",
	`bash -euo pipefail a.sh`:                   "bash /p/a.sh",
	`env A=1 timeout -k 1 5 sh a.sh`:            "env timeout sh /p/a.sh",
	`cd sub && ./a.sh`:                          "/p/sub /p/sub/a.sh",
	`(cd sub); ./a.sh`:                          "/p/sub /p/a.sh",
	`bash -lc 'cd sub; node a.js'`:              "bash /p/sub node /p/sub/a.js",
	`D="$HOME/x"; "$D/a.sh"`:                    "/h/x/a.sh",
	`uv run --with x a.py`:                      "uv /p/a.py",
	`npx -y tsx a.ts`:                           "npx tsx(unknowable) /p/a.ts",
	`bun run lint`:                              "bun",
	`sh < a.sh`:                                 "sh /p/a.sh",
	`x=$(jq .a); f() { :; }; f`:                 "jq",
	`./a.sh || exit 2`:                          "/p/a.sh",
	`./a.sh && ./b.sh`:                          "/p/a.sh /p/b.sh",
	`cd "$DEVIN_PROJECT_DIR" || exit 0; ./a.sh`: "/p /p/a.sh",
	`cd "$PWD" 2>/dev/null && ./a.sh`:           "/p /p/a.sh",
	`cd sub || exit 1; ./a.sh`:                  "/p/sub /p/sub/a.sh",
	`cd sub || exit 0; ./a.sh`:                  "/p/sub(guarded) /p/sub/a.sh(unknowable)",
	`cat >/dev/null && ./a.sh`:                  "cat /p/a.sh",
	`x 2>/dev/null; y >/dev/null 2>&1; z 2>/dev/null`: "x(guarded) y(guarded) z",
	`cd sub 2>/dev/null; ./a.sh`:                      "/p/sub(guarded) /p/sub/a.sh(unknowable)",
	`ln -s a b; b/x`:                                  "ln /p/b/x(unknowable)",
	`./a.sh || true`:                                  "/p/a.sh(guarded)",
	`[ -x a.sh ] && ./a.sh`:                           "/p/a.sh(guarded)",
	`[ -f a.sh ] || exit 0; sh a.sh`:                  "sh(guarded) /p/a.sh(guarded)",
	`command -v x >/dev/null && x`:                    "x(guarded)",
	`if which x; then x; fi`:                          "which x(guarded)",
	`grep -q push && ./a.sh`:                          "grep /p/a.sh(conditional)",
	`$TOOLS/a.sh`:                                     "(unknowable)",
	`cd "$X" && ./a.sh`:                               "(unknowable) (unknowable)",
	`./hooks/*.sh`:                                    "(unknowable)",
	`PATH=bin:$PATH x`:                                "x(unknowable)",
	`. ./env.sh; x`:                                   "/p/env.sh x(unknowable)",
	`make && ./bin/x`:                                 "make /p/bin/x(unknowable)",
	`cat >a.sh; sh a.sh`:                              "cat sh /p/a.sh(unknowable)",
	`PY="python3 -u"; $PY a.py`:                       "(unknowable)",
	`$(git rev-parse --show-toplevel)/a.x`:            "git /p/a.x(unknowable)",
}

func TestReadFindsTargets(t *testing.T) {
	for text, want := range targetCases {
		if got := describeTargets(Read(text, readEnv)); got != want {
			t.Errorf("Read(%q) finds %q, want %q", text, got, want)
		}
	}
}

func TestPrintsText(t *testing.T) {
	for text, want := range map[string]bool{
		`echo 'Use tabs.'`: true, `echo "Branch:" && git branch`: true, `cat "$CLAUDE_PROJECT_DIR/NOTES.md"`: true,
		`echo '{"a": 1}'`: false, `echo "$REPLY"`: false, `printf '%s' x`: false, `echo started >>log`: false,
		`echo x | ./wrap.sh`: false, `cat reply.json`: false, `./a.sh`: false, ``: false,
	} {
		if got := PrintsText(text); got != want {
			t.Errorf("PrintsText(%q) = %t", text, got)
		}
	}
}

func TestReadListsEveryFileThatMayRun(t *testing.T) {
	for text, want := range map[string][]string{
		`/bin/sh a.sh; sh a.sh`:                   {"/p/a.sh"},
		`[ -f a.sh ] && sh "${DIR:-.}/a.sh"`:      {"/p/a.sh"},
		`runner --fast b.py; jq -f c.jq`:          {"/p/b.py", "/p/c.jq"},
		`python3 -m hooks.guard`:                  {"/p/hooks/guard.py", "/p/hooks/guard/__main__.py"},
		`node -r ./pre.js main.js`:                {"/p/pre.js", "/p/main.js"},
		`bash -c "./a.sh $UNKNOWN"`:               {"/p/a.sh"},
		`.venv/bin/python a.py`:                   {"/p/.venv/bin/python", "/p/a.py"},
		`jq -r .tool_input.command | grep -q rm;`: nil,
	} {
		if diff := cmp.Diff(want, Read(text, readEnv).Scripts); diff != "" {
			t.Errorf("Read(%q).Scripts (-want +got):\n%s", text, diff)
		}
	}
}

func TestReadSeesTheEventRunAsAProgram(t *testing.T) {
	for _, text := range []string{
		"bash", " /bin/sh -e ", "bash -s x", "python3.12 -u -", "node", "env A=1 bash", "exec sh", "sh -c bash", "cd x && python3",
		"cat | sh", "jq -r .tool_input.command | bash", `eval "$(cat)"`, `x=$(cat); sh -c "$x"`, ". /dev/stdin", "uv run python", "pwsh -NoProfile",
	} {
		if Read(text, readEnv).RunsStdin == "" {
			t.Errorf("Read(%q) does not see that stdin is run", text)
		}
	}
	for _, text := range []string{
		"bash a.sh", "bash -c cat", "python3 -mjson.tool", "python3 -m json.tool", "node --version", "python3 - <<EOF\npass\nEOF", "sh < a.sh", "cat a.sh | sh",
		"perl -ne print", "echo true | sh", `sh "$X"`, "jq -r .x | xargs sh", `x=$(cat); echo "$x" | python3 a.py`, "bun test",
	} {
		if got := Read(text, readEnv).RunsStdin; got != "" {
			t.Errorf("Read(%q) says that %s runs stdin", text, got)
		}
	}
}

func TestReadFollowsVariablesWhereTheEnvironmentIsKnown(t *testing.T) {
	env := readEnv
	env.Variables = []string{"EMPTY=", "SHELL=/bin/bash", "TOOLS=/old", "TOOLS=/tools"}
	for text, runsStdin := range map[string]bool{
		`bash $UNSET`: true, `sh -e ${EMPTY}`: true, `$UNSET sh`: true, `"$SHELL"`: true, `node "$EMPTY"`: true, `sh -c 'python3 $UNSET'`: true,
		`sh "$EMPTY"`: false, `sh $UNSET a.sh`: false, `sh $UNSET/a.sh`: false, `sh ${UNSET:?}`: false, `sh -c 'sh $1' - a.sh`: false,
		`. ./env; sh $UNSET`: false, `: ${UNSET:=a.sh}; sh $UNSET`: false, `for f in *.sh; do sh $f; done`: false, `env S=a.sh sh -c 'sh $S'`: false,
	} {
		if got := Read(text, env).RunsStdin; (got != "") != runsStdin {
			t.Errorf("Read(%q).RunsStdin = %q", text, got)
		}
	}
	if got := Read(`sh "$TOOLS/a.sh"`, env).Scripts; len(got) != 1 || got[0] != "/tools/a.sh" {
		t.Errorf("scripts %q", got)
	}
}

func TestReadPlacesWhatItFinds(t *testing.T) {
	text := `sh -c 'cat; $DEVIN_PROJECT_DIR/a.sh <<< x'; curl x | sh`
	r := Read(text, Env{ProjectDir: "/my project"})
	at := func(s Span) string { return text[s.Start:s.End] }
	got := fmt.Sprintf("%s, %t, %s, %s, %s", at(r.Targets[2].Span), r.Targets[2].Splits, at(r.Unquoted[0]), at(r.Bashisms[0].Span), at(r.Downloads[0]))
	if want := "$DEVIN_PROJECT_DIR/a.sh, true, $DEVIN_PROJECT_DIR, <<< x, sh"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadReportsSyntaxThatNoShellTakes(t *testing.T) {
	for text, broken := range map[string]bool{
		`echo "open`: true, `if x; then y`: true, `a && && b`: true, `bash -c 'if x'`: true,
		`[[ a ]]`: false, "cat <<EOF\nno end": false, `echo $((cd x) | cat)`: false, `fish -c 'if x; end'`: false,
	} {
		if got := Read(text, readEnv).Syntax; (got != nil) != broken {
			t.Errorf("Read(%q).Syntax = %v", text, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range targetCases {
		f.Add(text)
	}
	f.Add(`A=xx;` + strings.Repeat(`A=$A$A;`, 60) + `$A`)
	f.Add(`A='eval "$A;$A"'; eval "$A"`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, target := range Read(text, readEnv).Targets {
			if s := target.Span; s.Start < 0 || s.Start > s.End || s.End > len(text) {
				t.Fatalf("span %v lies outside %q", s, text)
			}
		}
	})
}
