package template

import (
	"math/rand/v2"
	"strings"
	"testing"

	"hookbench/backend/command"
)

// respell writes a word as the shell reads it all the same, in pieces that are quoted differently.
func respell(random *rand.Rand, word string) string {
	var spelt strings.Builder
	for word != "" {
		n := 1 + random.IntN(len(word))
		forms := []string{word[:n], "'" + word[:n] + "'", `"` + word[:n] + `"`, `\` + word[:n], word[:n] + `""`}
		spelt.WriteString(forms[random.IntN(len(forms))])
		word = word[n:]
	}
	return spelt.String()
}

// bury puts a command among others, so that it would still run.
func bury(random *rand.Rand, line string) string {
	forms := []string{
		"ls && " + line, line + " || true", "echo 'a; b' \"c'\"\n" + line, "( " + line + "\n)", "{ " + line + "\n} >log 2>&1",
		"if true; then " + line + "\nfi", "echo \"$( " + line + "\n)\"", "sh -c " + command.Quote(line), "eval " + command.Quote(line),
		"cat <<'END'\nit's (\nEND\n" + line, "# don't\n" + line, "printf %s " + command.Quote(line) + " | bash",
	}
	return forms[random.IntN(len(forms))]
}

// However a force push is spelt and buried it is blocked, and the same text as a commit message passes.
func TestRandomSpellings(t *testing.T) {
	t.Parallel()
	r, random := newRig(t, "block-force-push"), rand.New(rand.NewPCG(1, 2))
	for range 150 {
		words := []string{"git", "push", "origin", []string{"-f", "--force", "+main", "-uf"}[random.IntN(4)]}
		for i, word := range words {
			words[i] = respell(random, word)
		}
		line := strings.Join(words, []string{" ", "\t", " \\\n  "}[random.IntN(3)])
		for range random.IntN(4) {
			line = bury(random, line)
		}
		r.blocks(shell(line), "force push")
		r.passes(shell("git commit -m " + command.Quote(line)))
	}
}

// Whatever the command, a guard decides: it never crashes, and never says anything but its reason.
func FuzzCommandGuard(f *testing.F) {
	for _, seed := range []string{"git push -f", "a <<", "$(`", "\"${x:-", "$'\\", "{a,b}{", "x=1 >", "find -exec", "git -c alias.a=!"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		status, stdout, stderr := newRig(t, "block-force-push").fire(shell(line))
		decided := strings.Contains(stderr, "force push") || strings.Contains(stderr, "too long or too deeply nested")
		if stdout != "" || (status != 0 || stderr != "") && (status != 2 || !decided) {
			t.Errorf("status %d, %q, %q", status, stdout, stderr)
		}
	})
}
