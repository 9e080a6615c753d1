//go:build unix

package command_test

import (
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hookbench/backend/command"
)

func TestUnwrapReversesText(t *testing.T) {
	pieces := rapid.SliceOf(rapid.SampledFrom([]string{"a", " ", "'", `\`, `'\''`, "\n", `"`, "$0", "漢"}))
	rapid.Check(t, func(t *rapid.T) {
		w := command.Wrapped{Command: strings.Join(pieces.Draw(t, "command"), ""), Off: rapid.Bool().Draw(t, "off"), Traced: rapid.Bool().Draw(t, "traced")}
		if got := command.Unwrap(w.Text()); got != w {
			t.Fatalf("%q unwraps to %+v", w.Text(), got)
		}
	})
}

func TestUnwrapLeavesAnEditedWrapperAlone(t *testing.T) {
	text := command.Wrapped{Command: "lint", Traced: true}.Text() + " && echo 'done'"
	if got := command.Unwrap(text); got != (command.Wrapped{Command: text}) {
		t.Errorf("Unwrap = %+v", got)
	}
}

func TestWrappersInARealShell(t *testing.T) {
	const script = "read line\necho \"it's $line\"; exit 2 # no newline follows"
	for w, want := range map[command.Wrapped]string{
		{Command: script, Traced: true}:            "it's here\nexit status 2",
		{Command: script, Off: true}:               "exit status 0",
		{Command: script, Off: true, Traced: true}: "exit status 0",
		{Command: "if broken (", Off: true}:        "exit status 0",
		{Command: "printf %s " + command.Quote(script) + command.Quote("") + " " + command.Quote("a/b.sh")}: script + "a/b.shexit status 0",
	} {
		sh := exec.CommandContext(t.Context(), "/bin/sh", "-c", w.Text())
		sh.Env, sh.Stdin = []string{"PATH=/bin"}, strings.NewReader("here\n")
		out, _ := sh.CombinedOutput()
		if got := string(out) + sh.ProcessState.String(); got != want {
			t.Errorf("%s\ngave %q, want %q", w.Text(), got, want)
		}
	}
}
