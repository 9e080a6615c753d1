package settings_test

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"hookbench/backend/settings"
)

type counter struct {
	N int `json:"n"`
}

func TestRacingUpdatesAllLandInAPrivateFile(t *testing.T) {
	store := settings.Store[counter]{Path: filepath.Join(t.TempDir(), "new", "counter.json"), Version: 1}
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			if err := store.Update(func(c *counter) { c.N++ }); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got, err := store.Load(); got.N != 8 || err != nil {
		t.Errorf("Load() = %v, %v", got, err)
	}
	if text, _ := os.ReadFile(store.Path); string(text) != "{\n  \"version\": 1,\n  \"n\": 8\n}\n" {
		t.Errorf("stored as %s", text)
	}
	for path, want := range map[string]os.FileMode{store.Path: 0o600, filepath.Dir(store.Path): 0o700} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
			t.Errorf("%s: %v, %v, want mode %v", path, info.Mode(), err, want)
		}
	}
}

func TestUpdateLeavesNewerAndDamagedFilesUntouched(t *testing.T) {
	for text, newer := range map[string]bool{`{"version": 2, "n": "a new shape"}`: true, `{"version": 1, "n": `: false} {
		store := settings.Store[counter]{Path: filepath.Join(t.TempDir(), "counter.json"), Version: 1}
		if err := os.WriteFile(store.Path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		err := store.Update(func(c *counter) { c.N++ })
		if _, isNewer := errors.AsType[*settings.NewerError](err); err == nil || isNewer != newer {
			t.Errorf("Update on %s: %v", text, err)
		}
		if after, _ := os.ReadFile(store.Path); string(after) != text {
			t.Errorf("the file became %s", after)
		}
	}
}
