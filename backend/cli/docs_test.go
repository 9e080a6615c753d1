package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/workspace"
)

func throwawayEnv(p *fixture.Project) []string {
	return append(p.Dirs.Environ(), "PATH="+os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0")
}

func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

// A page's console lines run in order, in one shell, in a fresh demo project.
// Each must exit 0, or as its "# exits N" comment says.
func TestTheCommandsInTheManualWork(t *testing.T) {
	commandLine := regexp.MustCompile(`(?m)^\$ ((?:.*\\\n)*.*?)(?:\s+# exits (\d).*)?$`)
	bin := t.TempDir()
	if out, err := exec.Command("go", "build", "-o", bin, "../cmd/hooktap").CombinedOutput(); err != nil {
		t.Fatalf("build hooktap: %v\n%s", err, out)
	}
	for path, text := range manual(t) {
		var script strings.Builder
		for _, line := range commandLine.FindAllStringSubmatch(text, -1) {
			script.WriteString(line[1] + "\n[ $? -eq 0" + line[2] + " ] || exit 9\n")
		}
		if script.Len() == 0 {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			p := fixture.New(t, nil)
			demo, err := workspace.UnpackDemo(p.Dirs, true)
			p.Must(err)
			shell := exec.Command("sh", "-xc", script.String())
			shell.Dir, shell.Env = demo.Project, append(throwawayEnv(p), "PATH="+bin+":"+os.Getenv("PATH"))
			if out, err := shell.CombinedOutput(); err != nil {
				t.Errorf("%v after:\n%s", err, out[max(0, len(out)-1500):])
			}
		})
	}
}

func TestTheLinksInTheManualLeadSomewhere(t *testing.T) {
	relativeLink := regexp.MustCompile(`\]\(([^):#]+)(?:#[^)]*)?\)`)
	for path, text := range manual(t) {
		for _, link := range relativeLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
