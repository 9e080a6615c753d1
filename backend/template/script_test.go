package template

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hookbench/backend/command"
	"hookbench/backend/proc"
)

// A rig is one template's script in a project of its own, with a home of its own.
type rig struct {
	*testing.T
	project, home, command string
	env                    []string
}

func newRig(t *testing.T, name string, args ...string) *rig {
	t.Helper()
	root := t.TempDir()
	r := &rig{T: t, project: filepath.Join(root, "it's a project"), home: filepath.Join(root, "home")}
	r.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + r.home, "DEVIN_PROJECT_DIR=" + r.project}
	script, err := lookup(t, name).Script()
	r.must(err)
	r.command = "sh " + command.Quote(r.write(".devin/hook.sh", script))
	for _, arg := range args {
		r.command += " " + command.Quote(arg)
	}
	return r
}

func lookup(t *testing.T, name string) Template {
	t.Helper()
	template, err := Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return template
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) write(name, text string) string {
	r.Helper()
	path := filepath.Join(r.project, name)
	r.must(os.MkdirAll(filepath.Dir(path), 0o755))
	r.must(os.WriteFile(path, []byte(text), 0o644))
	return path
}

func (r *rig) read(path string) string {
	r.Helper()
	text, err := os.ReadFile(path)
	r.must(err)
	return string(text)
}

func (r *rig) git(args ...string) {
	r.Helper()
	git := exec.CommandContext(r.Context(), "git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	git.Dir, git.Env = r.project, r.env
	if out, err := git.CombinedOutput(); err != nil {
		r.Fatalf("git %q: %v: %s", args, err, out)
	}
}

// only leaves the script nothing on its PATH but these programs.
func (r *rig) only(programs ...string) string {
	r.Helper()
	bin := r.TempDir()
	for _, name := range append(programs, "sh") {
		path, err := exec.LookPath(name)
		r.must(err)
		r.must(os.Symlink(path, filepath.Join(bin, name)))
	}
	r.env = append(r.env, "PATH="+bin)
	return bin
}

// fire gives the script an event, from a working folder that is not the project.
func (r *rig) fire(event string) (status int, stdout, stderr string) {
	r.Helper()
	result, err := proc.Run(r.Context(), proc.Spec{
		Command: r.command, Dir: filepath.Dir(r.project), Env: r.env, Stdin: []byte(event), Timeout: time.Minute,
	})
	r.must(err)
	return result.ExitCode, string(result.Stdout.Kept), string(result.Stderr.Kept)
}

func (r *rig) blocks(event, reason string) {
	r.Helper()
	if status, _, stderr := r.fire(event); status != 2 || !strings.Contains(stderr, reason) {
		r.Errorf("%.200s: status %d, %q; want a block that says %q", event, status, stderr, reason)
	}
}

func (r *rig) passes(event string) {
	r.Helper()
	if status, stdout, stderr := r.fire(event); status != 0 || stdout+stderr != "" {
		r.Errorf("%.200s: status %d, %q, %q; want a silent pass", event, status, stdout, stderr)
	}
}

// context returns what the script tells the model on the event.
func (r *rig) context(name, event string) string {
	r.Helper()
	status, stdout, stderr := r.fire(event)
	var reply struct {
		HookSpecificOutput struct{ HookEventName, AdditionalContext string }
	}
	if err := json.Unmarshal([]byte(stdout), &reply); status != 0 || err != nil || reply.HookSpecificOutput.HookEventName != name {
		r.Fatalf("status %d, %q, %q: %v; want context for %s", status, stdout, stderr, err, name)
	}
	return reply.HookSpecificOutput.AdditionalContext
}

// quote writes & and < as \u escapes, as some agents do.
func quote(s string) string {
	text, _ := json.Marshal(s)
	return string(text)
}

func call(tool, key, value string) string {
	return `{"hook_event_name":"PreToolUse","tool_name":"` + tool + `","tool_input":{"` + key + `":` + quote(value) + `}}`
}

func shell(line string) string { return call("exec", "command", line) }

func prompt(text string) string {
	return `{"hook_event_name":"UserPromptSubmit","session_id":"quiet-harbor","prompt":` + quote(text) + `}`
}

// with adds members to an event.
func with(event, members string) string { return strings.TrimSuffix(event, "}") + "," + members + "}" }
