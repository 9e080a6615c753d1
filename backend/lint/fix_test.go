package lint_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/lint"
	"hookbench/backend/safefile"
	"hookbench/backend/source"
)

func rulesOf(problems []*lint.Problem) []string {
	var names []string
	for _, p := range problems {
		if !p.Silenced {
			names = append(names, p.Rule.Name)
		}
	}
	return names
}

func TestFixAllMendsWhatEachFixUncovers(t *testing.T) {
	options := machine(t)
	_, s := sample{folder: " two", noBit: "a.sh", files: files{
		devinFile: wrapped(entry("preToolUse", "Bash", "$DEVIN_PROJECT_DIR/a.sh", `"timeout": "5"`)),
		"a.sh":    "#!/bin/sh\r\nexit 2\r\n",
	}}.project(t)
	plan := mustPlan(t, lint.FixAll(options), s)
	if left := rulesOf(lint.Check(plan.Result, options.After(plan))); left != nil || plan.Result.Hooks[0].Status != source.Active {
		t.Errorf("left: %v\n%s", left, plan.Diff())
	}
}

func TestFixAllLeavesOutAFileThatRefusesItsFixes(t *testing.T) {
	p, s := sample{files: files{devinFile: wrapped(entry("Stop", "", "true")), claudeFile: wrapped(entry("PreToolUse", "Bash", "true"))}}.project(t)
	p.Must(os.Chmod(p.Path(devinFile), 0o444))
	plan := mustPlan(t, lint.FixAll(machine(t)), s)
	if len(plan.Changes) != 1 || plan.Changes[0].Name != claudeFile || !strings.Contains(strings.Join(plan.Notices, ""), "Left out the fixes to "+devinFile) {
		t.Errorf("%q\n%s", plan.Notices, plan.Diff())
	}

	p.Must(os.Chmod(p.Path(claudeFile), 0o444))
	if _, err := lint.FixAll(machine(t)).Plan(s); !errors.Is(err, safefile.ErrReadOnly) {
		t.Errorf("with nothing left to fix, the error is %v", err)
	}
}

func TestFixAllMendsManyAtOnce(t *testing.T) {
	var entries []string
	for _, event := range hook.Newest.EventNames() {
		copies := strings.Repeat(`, {"type": "command", "command": "true"}`, 20)
		entries = append(entries, `"`+strings.ToLower(event)+`": [{"hooks": [{"type": "command", "command": ":"}]}]`)
		entries = append(entries, `"`+event+`": [{"matcher": "*", "hooks": [`+copies[1:]+`]}]`)
	}
	checkSafety(t, fixture.New(t, files{devinFile: bare(entries...)}).Load(), machine(t))
}

func TestFixAllWakesOnlyOneOfTwoTwins(t *testing.T) {
	_, s := sample{files: files{
		devinFile:  wrapped(entry("PreToolUse", "exec", "./a.sh")),
		claudeFile: wrapped(entry("PreToolUse", "Bash", "sh a.sh")),
		"a.sh":     guard,
	}}.project(t)
	hooks := mustPlan(t, lint.FixAll(machine(t)), s).Result.Hooks
	if hooks[0].Status != source.Active || hooks[1].Status != source.NeverFires {
		t.Errorf("the twins are %s and %s", hooks[0].Status, hooks[1].Status)
	}
}

func TestFixAllLeavesAnIfHookBesideTheOneThatItWidens(t *testing.T) {
	_, s := sample{files: files{claudeFile: wrapped(`"PreToolUse": [{"matcher": "Bash", "hooks": [
		{"type": "command", "command": "exit 2", "if": "Bash(rm *)"},
		{"type": "command", "command": "./run lint"}, {"type": "command", "command": "./run test"}]}]`), "run": guard}}.project(t)
	for _, h := range mustPlan(t, lint.FixAll(machine(t)), s).Result.Hooks {
		if h.Matcher.Matches("exec") != (h.If == "") || !h.Matcher.MatchesInClaude("Bash") {
			t.Errorf("%s has the matcher %s", h.Command, h.Matcher)
		}
	}
}

func TestFixAllFollowsNoLinkOutOfTheProject(t *testing.T) {
	p := fixture.New(t, running("./a.sh", "~/notes", "private\r\n"))
	p.Must(os.Symlink(p.Path("~/notes"), p.Path("a.sh")))
	if plan := mustPlan(t, lint.FixAll(machine(t)), p.Load()); len(plan.Changes) > 0 {
		t.Errorf("it changes:\n%s", plan.Diff())
	}
}

// checkSafety holds FixAll to the three promises of a safe fix, as far as they can be counted.
func checkSafety(t *testing.T, s *source.Snapshot, options lint.Options) {
	t.Helper()
	plan := mustPlan(t, lint.FixAll(options), s)
	after := lint.Check(plan.Result, options.After(plan))
	if i := slices.IndexFunc(after, func(p *lint.Problem) bool { return p.Fix != nil && p.Fix.Safe }); i >= 0 {
		t.Errorf("a safe fix is left: %s", after[i].Fix.Title)
	}
	if len(ofRule("duplicate-hook", after)) > len(ofRule("duplicate-hook", lint.Check(s, options))) {
		t.Errorf("a hook now runs twice:\n%s", plan.Diff())
	}
	for _, was := range s.Hooks {
		if was.File.Claude && !slices.ContainsFunc(plan.Result.Hooks, func(is *source.Hook) bool {
			return is.File.Path == was.File.Path && is.Event == was.Event &&
				(was.Event == "Stop" || cmp.Equal(sorted(is.Matcher.ClaudeTools()), sorted(was.Matcher.ClaudeTools())))
		}) {
			t.Errorf("Claude Code loses %s:\n%s", was.Body(), plan.Diff())
		}
	}
}

func sorted(names []string) string { return strings.Join(slices.Sorted(slices.Values(names)), " ") }

func TestFixAllIsSafeOnEverySample(t *testing.T) {
	options := machine(t)
	for rule, samples := range allSamples() {
		for name, s := range samples {
			t.Run(rule+"/"+name, func(t *testing.T) {
				_, snapshot := s.project(t)
				checkSafety(t, snapshot, options)
			})
		}
	}
}

func TestFixAllIsSafeOnRealFiles(t *testing.T) {
	fixture.Corpus(t, func(t *testing.T, p *fixture.Project, _ fixture.RealFile) {
		// With their scripts in place, more hooks qualify for a safe fix.
		for _, problem := range ofRule("missing-script", lint.Check(p.Load(), lint.Options{})) {
			if name, _, _ := strings.Cut(problem.Message, " does not exist"); !strings.HasPrefix(name, "/") && !strings.HasPrefix(name, "..") {
				p.Write(name, guard)
			}
		}
		checkSafety(t, p.Load(), lint.Options{})
	})
}

func TestSilences(t *testing.T) {
	options := machine(t)
	p := fixture.New(t, files{devinFile: `{"Stop": [{"hooks": [
		{"type": "command", "command": "exit 2", "timeout": 5000}, {"type": "command", "command": "./gone.sh; exit 2"}]}]}`})
	stored, err := os.ReadFile("testdata/hookbench-v1.json")
	p.Must(err)
	p.Write(teamFile, string(stored))
	s := p.Load()
	expect := func(want ...string) {
		t.Helper()
		if diff := cmp.Diff(want, rulesOf(lint.Check(s, options))); diff != "" {
			t.Fatalf("rules (-want +got):\n%s", diff)
		}
	}
	expect("missing-script", "stop-loop")

	mute, err := lint.Mute(s, "missing-script", s.Hooks[1].ID)
	p.Must(err)
	s = mustPlan(t, mute, s).Result
	expect("stop-loop")
	if len(lint.Broken(s, options)) > 0 {
		t.Error("a silenced error still makes its hook broken")
	}

	s = p.Load()
	unmute, err := lint.Unmute(s, "timeout-in-ms")
	p.Must(err)
	s = mustPlan(t, unmute, s).Result
	expect("timeout-in-ms", "missing-script", "stop-loop")

	p.Write(teamFile, `{"version": 2}`)
	if _, err := lint.Mute(p.Load(), "stop-loop"); err == nil {
		t.Error("a newer release's file would be written")
	}
}
