package settings_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/settings"
)

// The fixture is never changed: every release must open it whole.
func TestFormat1Opens(t *testing.T) {
	dirs := settings.DirsUnder(t.TempDir())
	if err := os.CopyFS(dirs.Config, os.DirFS(filepath.Join("testdata", "v1"))); err != nil {
		t.Fatal(err)
	}
	got, err := settings.Load(dirs)
	if err != nil {
		t.Fatal(err)
	}
	want := settings.Settings{
		DevinVersion: "3000.11.3",
		Recording: settings.Recording{
			Only: []string{"/projects/shop"}, Exclude: []string{"/projects/clients"}, Minimal: true,
			MaskPatterns: []string{"acme-[0-9]+"}, RetentionDays: 7, RetentionMB: 512,
		},
		Model: settings.Model{BaseURL: "http://localhost:11434/v1", Name: "qwen3", KeyID: "K3YID234"},
		Window: settings.Window{
			Recent: []string{"/projects/shop"}, Theme: "dark", Editor: "code -g {file}:{line}",
			Bounds: settings.Bounds{X: 10, Y: 20, Width: 1200, Height: 800, Maximised: true},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("settings (-want +got):\n%s", diff)
	}
}

func TestDevinConfigIsAlwaysAbsolute(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("HOME", "home")
	for xdg, want := range map[string]string{"": dir + "/home/.config/devin", "relative": dir + "/home/.config/devin", dir: dir + "/devin"} {
		t.Setenv("XDG_CONFIG_HOME", xdg)
		if got, err := settings.UserDirs(); err != nil || got.DevinConfig != want {
			t.Errorf("with XDG_CONFIG_HOME=%s: %s, %v; want %s", xdg, got.DevinConfig, err, want)
		}
	}
}
