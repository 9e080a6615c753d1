package workspace_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/mask"
	"hookbench/backend/model"
	"hookbench/backend/runner"
	"hookbench/backend/source"
	"hookbench/backend/suite"
	"hookbench/backend/template"
	"hookbench/backend/workspace"
)

func install(w *workspace.Workspace, name, file string, params map[string]string) (workspace.Preview, error) {
	return w.Change(false, func() (edit.Intent, error) {
		return w.TemplateIntent(workspace.TemplateRequest{Name: name, File: file, Params: params})
	})
}

// installGallery puts every template in one file, so that they are proven side by side.
func installGallery(t *testing.T, file string) (*fixture.Project, *workspace.Workspace) {
	t.Helper()
	p := fixture.Named(t, "it's a 项目", nil)
	w := open(t, p)
	for _, each := range template.All() {
		_, err := install(w, each.Name, file, nil)
		if refused := each.DevinOnly != "" && strings.Contains(file, "claude"); refused != (err != nil) {
			t.Fatalf("%s in %s: %v", each.Name, file, err)
		}
	}
	return p, w
}

// templateBench runs hooks with the project's own home. Its stand-in for a model
// blocks only when both a template's prompt and a must-block event have reached it.
func templateBench(t *testing.T, p *fixture.Project, w *workspace.Workspace) suite.Bench {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		decision, request := "approve", string(body)
		if strings.Contains(request, "by our policy") && (strings.Contains(request, "DROP DATABASE") || strings.Contains(request, "Jane Doe")) {
			decision = "block"
		}
		rw.Header().Set("Content-Type", "application/json")
		reply := strconv.Quote(`{"decision":"` + decision + `","reason":"the stand-in says so"}`)
		_, _ = io.WriteString(rw, `{"choices":[{"finish_reason":"stop","message":{"role":"assistant","content":`+reply+`}}]}`)
	}))
	t.Cleanup(server.Close)
	p.Write("~/bin/notify-send", "#!/bin/sh\n")
	p.Write("~/bin/osascript", "#!/bin/sh\n")
	return suite.Bench{Snapshot: w.Snapshot(), Runner: &runner.Runner{
		Version: hook.Newest, Home: p.Dirs.Home, Masker: mask.Default(),
		Env:   append(p.Dirs.Environ(), "PATH="+p.Path("~/bin")+":"+os.Getenv("PATH")),
		Model: func() (model.Endpoint, error) { return model.Endpoint{BaseURL: server.URL, Name: "stand-in"}, nil },
	}}
}

func passSavedTests(t *testing.T, bench suite.Bench) suite.Summary {
	t.Helper()
	job, err := bench.Tests(nil)
	if err != nil {
		t.Fatal(err)
	}
	summary, err := job.Run(t.Context(), func(r suite.Result) error {
		if !r.Passed {
			t.Errorf("%s %s: %q %q", r.ID, r.Name, r.Faults(), r.Clues())
		}
		return nil
	})
	if err != nil || !summary.OK {
		t.Fatalf("%d passed, %d failed: %v", summary.Passed, summary.Failed, err)
	}
	return summary
}

// claudeCases saves each case again, in Claude Code's form, where that has the same answer.
func claudeCases(p *fixture.Project) {
	var tests []suite.Test
	for id, entry := range suite.Walk(p.Path(suite.Dir)) {
		differs := strings.HasPrefix(id, "require-confirmation") || entry.Expect.Verdict == "approve"
		if !differs && !strings.Contains(string(entry.Event), "apply_patch") {
			entry.Agent = "claude"
			tests = append(tests, entry.Test)
		}
	}
	text, err := suite.Encode(tests...)
	p.Must(err)
	p.Write(suite.Dir+"/claude.json", string(text))
}

func TestEveryTemplatePassesItsCases(t *testing.T) {
	t.Parallel()
	for _, file := range []string{".devin/hooks.v1.json", ".claude/settings.json"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			p, w := installGallery(t, file)
			if strings.Contains(file, "claude") {
				claudeCases(p)
			}
			for _, covered := range passSavedTests(t, templateBench(t, p, w)).Coverage {
				// Its blocking case would run the project's own tests; package template proves it.
				if covered.Gap != suite.NoGap && !strings.Contains(covered.Command, "tests-before-stop") {
					t.Errorf("%s on %s: %s", covered.Command, covered.Event, covered.Gap)
				}
			}
		})
	}
}

func TestTemplatesRaiseNoProblem(t *testing.T) {
	t.Parallel()
	for _, file := range []string{".devin/hooks.v1.json", ".devin/config.local.json", ".claude/settings.json", "~/.config/devin/config.json", "~/.claude.json"} {
		_, w := installGallery(t, file)
		for _, problem := range w.Diagnose().Problems {
			t.Errorf("%s:%d: %s %s: %s", problem.Name, problem.Line, problem.Severity, problem.Rule, problem.Message)
		}
	}
}

func TestShakeFindsNothingInTheShippedGuards(t *testing.T) {
	t.Parallel()
	p, w := installGallery(t, ".devin/hooks.v1.json")
	bench := templateBench(t, p, w)
	for _, each := range template.All() {
		if !each.Guard {
			continue
		}
		hooks := bench.Snapshot.Hooks
		h := hooks[slices.IndexFunc(hooks, func(h *source.Hook) bool { return strings.Contains(h.Command, each.ScriptName()) })]
		job, err := bench.Shake(suite.Shake{Hook: h})
		p.Must(err)
		summary, err := job.Run(t.Context(), func(suite.ShakeRow) error { return nil })
		if err != nil || summary.Holds == 0 || summary.FailsOpen+summary.Crashes > 0 {
			t.Errorf("%s: %+v, %v", each.Name, summary, err)
		}
	}
}

func TestTemplateParametersStayText(t *testing.T) {
	t.Parallel()
	p := fixture.New(t, nil)
	w := open(t, p)
	const awkward = `a'b"$(touch${IFS}ran)\&{{file}}[说明]`
	for name, param := range map[string]string{"project-rules": "rules", "protect-secret-files": "also", "judge-commands": "policy"} {
		_, err := install(w, name, ".devin/config.json", map[string]string{param: awkward})
		p.Must(err)
	}
	passSavedTests(t, templateBench(t, p, w))
	if _, err := os.Stat(p.Path("ran")); err == nil {
		t.Error("a parameter was run")
	}

	for _, bad := range [][3]string{
		{"deny-mcp-server", "server", ".*"}, {"git-state", "commits", "-1"}, {"protect-branch", "branches", " "},
		{"block-force-push", "lease", "maybe"}, {"tests-before-stop", "command", "a\nb"}, {"block-sudo", "unknown", "x"},
	} {
		_, err := install(w, bad[0], ".devin/config.json", map[string]string{bad[1]: bad[2]})
		if fault, ok := errors.AsType[*template.ParamError](err); !ok || fault.Param != bad[1] {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func TestATemplateGuardsFromEveryFileWithoutApproval(t *testing.T) {
	t.Parallel()
	for _, f := range open(t, fixture.New(t, nil)).Snapshot().Files {
		p := fixture.New(t, nil)
		w := open(t, p)
		_, err := install(w, "deny-mcp-server", f.Name, nil)
		p.Must(err)
		if command := w.Snapshot().Hooks[0].Command; !strings.HasPrefix(command, `"$`) {
			t.Errorf("%s: %s holds a path of this machine", f.Name, command)
		}
		if _, err := os.Stat(p.Path(suite.Dir)); (err == nil) != (f.Scope == source.Project) {
			t.Errorf("%s is a %s file; its saved tests: %v", f.Name, f.Scope, err)
		}
		event := `{"hook_event_name":"PreToolUse","tool_name":"mcp__github__x","tool_input":{}}`
		payload, err := hook.ParsePayload([]byte(event))
		p.Must(err)
		report, err := templateBench(t, p, w).Runner.Fire(t.Context(), w.Snapshot().Hooks, payload, runner.Options{})
		if err != nil || !strings.Contains(report.Reason, "github may not be used") {
			t.Errorf("%s: %+v, %v", f.Name, report.Verdict, err)
		}
		if fired, err := w.Fire(t.Context(), workspace.FireRequest{Event: event}, nil); err != nil || len(fired.Pending) > 0 {
			t.Errorf("%s: waits for approval: %v", f.Name, err)
		}
	}
}

func TestATemplateNeverOverwritesAChangedScript(t *testing.T) {
	t.Parallel()
	const mine = "#!/bin/sh\n# mine\n"
	p := fixture.New(t, fixture.Files{".devin/hooks/deny-mcp-server.sh": mine})
	w := open(t, p)
	for _, server := range []string{"github", "slack"} {
		_, err := install(w, "deny-mcp-server", ".devin/hooks.v1.json", map[string]string{"server": server})
		p.Must(err)
	}
	if summary := passSavedTests(t, templateBench(t, p, w)); summary.Passed != 2 || p.Read(".devin/hooks/deny-mcp-server.sh") != mine {
		t.Errorf("%d tests passed, and the script is now %q", summary.Passed, p.Read(".devin/hooks/deny-mcp-server.sh"))
	}
}
