//go:build unix

package source_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/source"
)

func TestFilesPastALimitAreRejectedWhileOthersLoad(t *testing.T) {
	p := fixture.New(t, fixture.Files{
		".devin/hooks.v1.json":  "",
		".devin/config.json":    strings.Repeat("[", 10_000_000),
		"~/.claude.json":        "\xff\xfe{\x00}\x00",
		".claude/settings.json": wrapped("x"),
	})
	p.Must(os.Truncate(p.Path(".devin/hooks.v1.json"), 8<<30), syscall.Mkfifo(p.Path(".devin/config.local.json"), 0o600))

	s := p.Load()
	for name, want := range map[string]string{
		".devin/hooks.v1.json":     "limit of 64 MiB",
		".devin/config.json":       "limit of 200 levels",
		".devin/config.local.json": "not a regular file",
		"~/.claude.json":           "not UTF-8",
	} {
		if f, _ := s.File(name); f.State != source.Rejected || !strings.Contains(f.Why, want) {
			t.Errorf("%s is %s: %s", name, f.State, f.Why)
		}
	}
	if got := statuses(s); got != "x:active" {
		t.Errorf("the sound file gives %s", got)
	}
}
