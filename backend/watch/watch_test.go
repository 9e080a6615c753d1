package watch_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"hookbench/backend/safefile"
	"hookbench/backend/watch"
)

func TestEveryWayOfChangingAFileIsSeen(t *testing.T) {
	dir := t.TempDir()
	path, elsewhere := filepath.Join(dir, "a", "b", "hooks.json"), filepath.Join(t.TempDir(), "target.json")
	seen := make(chan string, 100)
	go func() {
		err := watch.Files(t.Context(), func() []string { return []string{path} }, func() {
			text, _ := os.ReadFile(path)
			seen <- string(text)
		})
		if err != nil {
			seen <- err.Error()
		}
	}()
	step := func(want string, errs ...error) {
		t.Helper()
		for _, err := range errs {
			if err != nil {
				t.Fatal(err)
			}
		}
		for deadline := time.After(10 * time.Second); ; {
			select {
			case got := <-seen:
				if got == want {
					return
				}
			case <-deadline:
				t.Fatalf("never saw %q", want)
			}
		}
	}

	step("")
	step("in new folders", safefile.Write(path, []byte("in new folders"), 0o600))
	step("renamed over", safefile.Write(path, []byte("renamed over"), 0o600))
	step("in place", os.WriteFile(path, []byte("in place"), 0o600))
	step("", os.RemoveAll(filepath.Join(dir, "a")))
	step("made again", safefile.Write(path, []byte("made again"), 0o600))
	step("", os.Remove(path), os.Symlink(elsewhere, path))
	step("behind the link", os.WriteFile(elsewhere, []byte("behind the link"), 0o600))
	step("replaced behind it", safefile.Write(elsewhere, []byte("replaced behind it"), 0o600))
}
