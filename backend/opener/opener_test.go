//go:build unix

package opener_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hookbench/backend/opener"
)

func TestAFileNameStaysOneArgument(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	file := filepath.Join(dir, `a b; $(exit) "{line}".json`)
	log := filepath.Join(dir, "log")
	for path, text := range map[string]string{file: "", filepath.Join(dir, "zed"): "#!/bin/sh\nprintf '<%s>' \"$@\" end >" + log} {
		if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}

	for command, want := range map[string]string{
		opener.Detect():   "<" + file + ":3:4>",
		"zed 'at {line}'": "<at 3><" + file + ">",
	} {
		_ = os.Remove(log)
		if err := opener.Open(command, opener.Place{Path: file, Line: 3, Column: 4}); err != nil {
			t.Fatal(err)
		}
		var got []byte
		for start := time.Now(); !strings.HasSuffix(string(got), "<end>") && time.Since(start) < 30*time.Second; time.Sleep(5 * time.Millisecond) {
			got, _ = os.ReadFile(log)
		}
		if string(got) != want+"<end>" {
			t.Errorf("%s got %s; want %s", command, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct{ command, path, want string }{
		{"no-such-editor", dir, "no-such-editor was not found"},
		{"true 'unclosed", dir, "read the editor's command"},
		{"# {file}", dir, "names no program"},
		{"true", filepath.Join(dir, "gone"), "no such file"},
	} {
		if err := opener.Open(c.command, opener.Place{Path: c.path}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v; want %q", c.command, err, c.want)
		}
	}
}
