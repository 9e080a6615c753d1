package lint_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

const (
	devinFile  = ".devin/hooks.v1.json"
	claudeFile = ".claude/settings.json"
	guard      = "#!/bin/sh\nexit 2\n"
)

type files = fixture.Files

// A sample is a small project and what one rule says about it.
type sample struct {
	files   files
	folder  string   // the project's name, if it matters
	version string   // of Devin
	noBit   string   // a script that loses its run bit
	want    []string // each finding as its severity and the text that it marks; none for a near miss
	// The first finding's fix, as "safe: " or "suggested: " and a part of its diff. Empty
	// when there must be none.
	fix string
}

func finds(findings ...string) []string { return findings }

func quoted(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSpace(out.String())
}

// entry is an event with one hook, whose handler may have further members.
func entry(event, matcher, command string, members ...string) string {
	handler := strings.Join(append([]string{`"type": "command"`, `"command": ` + quoted(command)}, members...), ", ")
	return fmt.Sprintf(`%q: [{"matcher": %s, "hooks": [{%s}]}]`, event, quoted(matcher), handler)
}

func bare(entries ...string) string    { return "{" + strings.Join(entries, ",\n") + "}\n" }
func wrapped(entries ...string) string { return `{"hooks": {` + strings.Join(entries, ",\n") + "}}\n" }

// running is a project with one guard in Devin's file, and further names and texts.
func running(command string, more ...string) files {
	return with(files{devinFile: bare(entry("PreToolUse", "^exec$", command))}, more...)
}

func inDevin(event, matcher, command string, members ...string) files {
	return files{devinFile: bare(entry(event, matcher, command, members...))}
}

func inClaude(event, matcher, command string, members ...string) files {
	return files{claudeFile: wrapped(entry(event, matcher, command, members...))}
}

func with(f files, more ...string) files {
	for pair := range slices.Chunk(more, 2) {
		f[pair[0]] = pair[1]
	}
	return f
}

// machine has the same programs wherever the tests run. Nothing ever starts them.
func machine(t *testing.T) lint.Options {
	t.Helper()
	programs := files{}
	for name := range strings.FieldsSeq("sh bash python3 node cat grep env curl claude") {
		programs[name] = guard
	}
	return lint.Options{Path: fixture.New(t, programs).Dir, StrictShell: true}
}

func (s sample) project(t *testing.T) (*fixture.Project, *source.Snapshot) {
	t.Helper()
	p := fixture.Named(t, "project"+s.folder, nil)
	for name, text := range s.files {
		p.Write(name, strings.ReplaceAll(text, "$ROOT", p.Dir))
	}
	if s.noBit != "" {
		p.Must(os.Chmod(p.Path(s.noBit), 0o644))
	}
	if s.version == "" {
		return p, p.Load()
	}
	version, err := hook.ParseVersion(s.version)
	p.Must(err)
	return p, p.Load().Under(version)
}

func ofRule(rule string, problems []*lint.Problem) []*lint.Problem {
	return slices.DeleteFunc(problems, func(p *lint.Problem) bool { return p.Rule.Name != rule || p.Silenced })
}

func mustPlan(t *testing.T, intent edit.Intent, s *source.Snapshot) *edit.Plan {
	t.Helper()
	plan, err := intent.Plan(s)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func allSamples() map[string]map[string]sample {
	all := map[string]map[string]sample{}
	for _, stage := range []map[string]map[string]sample{fileSamples, matcherSamples, startSamples, behaviourSamples, teamSamples} {
		maps.Copy(all, stage)
	}
	return all
}

func TestRules(t *testing.T) {
	options := machine(t)
	for rule, samples := range allSamples() {
		for name, s := range samples {
			t.Run(rule+"/"+name, func(t *testing.T) {
				p, snapshot := s.project(t)
				found := ofRule(rule, lint.Check(snapshot, options))
				var got []string
				for _, problem := range found {
					text, err := os.ReadFile(problem.Path)
					p.Must(err)
					got = append(got, string(problem.Severity)+" "+strings.ReplaceAll(string(text[problem.Span.Start:problem.Span.End]), p.Dir, "$ROOT"))
					if !problem.Rule.Severity.AtLeast(problem.Severity) {
						t.Errorf("the rule promises no more than a %s", problem.Rule.Severity)
					}
				}
				if diff := cmp.Diff(s.want, got); diff != "" {
					t.Fatalf("findings (-want +got):\n%s", diff)
				}
				if len(found) > 0 {
					checkFix(t, s.fix, found, snapshot, options)
				}
			})
		}
	}
}

func checkFix(t *testing.T, want string, found []*lint.Problem, snapshot *source.Snapshot, options lint.Options) {
	t.Helper()
	fix := found[0].Fix
	if fix == nil || want == "" {
		if fix != nil || want != "" {
			t.Fatalf("the fix is %+v, want %q", fix, want)
		}
		return
	}
	plan := mustPlan(t, fix.Intent(), snapshot)
	kind, part, _ := strings.Cut(want, ": ")
	if fix.Safe != (kind == "safe") || !strings.Contains(plan.Diff(), part) {
		t.Errorf("want %s, got safe: %t\n%s", want, fix.Safe, plan.Diff())
	}
	if left := ofRule(found[0].Rule.Name, lint.Check(plan.Result, options.After(plan))); len(left) >= len(found) {
		t.Errorf("the fix leaves: %s\n%s", left[0].Message, plan.Diff())
	}
}

func TestEveryRuleHasAFindingAndANearMiss(t *testing.T) {
	all := allSamples()
	for _, rule := range lint.RuleNames() {
		hit, missed := false, false
		for _, s := range all[rule] {
			hit, missed = hit || len(s.want) > 0, missed || len(s.want) == 0
		}
		if !hit || !missed {
			t.Errorf("%s: has a finding: %t, has a near miss: %t", rule, hit, missed)
		}
	}
}

func TestBrokenAgreesWithCheck(t *testing.T) {
	options := machine(t)
	for _, samples := range startSamples {
		for name, s := range samples {
			_, snapshot := s.project(t)
			want := slices.ContainsFunc(lint.Check(snapshot, options), func(p *lint.Problem) bool {
				return p.Rule.Stage == lint.CannotStart && p.Severity == lint.Error
			})
			if got := len(lint.Broken(snapshot, options)) > 0; got != want {
				t.Errorf("%s: broken is %t, and an error in check %t", name, got, want)
			}
		}
	}
}

func TestFilesAsPeopleSaveThemGiveTheSameFindings(t *testing.T) {
	options := machine(t)
	clean := "{\n  \"PreToolUse\": [\n    {\"matcher\": \"Bash\", \"hooks\": [\n      {\"type\": \"command\", \"command\": \"echo \\\"构建\\\" \\u0026\\u0026 ./gone.sh\"}]}]\n}\n"
	for name, text := range map[string]string{"clean": clean, "BOM": "\uFEFF" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n")} {
		var got []string
		for _, p := range lint.Check(fixture.New(t, files{devinFile: text}).Load(), options) {
			got = append(got, fmt.Sprintf("%s %d:%d-%d", p.Rule.Name, p.From.Line, p.From.Column, p.To.Column))
		}
		if diff := cmp.Diff([]string{"claude-tool-name 3:17-23", "missing-script 4:64-73"}, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
