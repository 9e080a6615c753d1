package source_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/command"
	"hookbench/backend/fixture"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

var oldDevin = hook.Version{3000, 11, 3}

// runs returns an event's list with one hook.
func runs(text string) string {
	return fmt.Sprintf(`[{"hooks": [{"type": "command", "command": %q}]}]`, text)
}

func bare(text string) string    { return `{"Stop": ` + runs(text) + `}` }
func wrapped(text string) string { return `{"hooks": ` + bare(text) + `}` }

func statuses(s *source.Snapshot) string {
	var words []string
	for _, h := range s.Hooks {
		words = append(words, h.Body()+":"+string(h.Status))
	}
	return strings.Join(words, " ")
}

func TestEveryFileLoadsInOrder(t *testing.T) {
	p := fixture.Named(t, "my repo/子", fixture.Files{
		"~/.config/devin/config.json":   wrapped("1"),
		"~/.config/devin/hooks.v1.json": bare("never read"),
		"~/.claude.json":                wrapped("2"),
		"~/.claude/settings.json":       wrapped("3"),
		"~/.claude/settings.local.json": wrapped("4"),
		"../../.devin/hooks.v1.json":    bare("above the root"),
		"../.git/HEAD":                  "",
		"../.devin/hooks.v1.json":       bare("5"),
		".devin/hooks.v1.json":          bare("6"),
		".devin/hooks.json":             bare("7"),
		".devin/config.json":            wrapped("8"),
		".devin/config.local.json":      wrapped("9"),
		".claude/settings.json":         wrapped("10"),
		".claude/settings.local.json":   wrapped("11"),
	})
	var got []string
	for _, h := range p.Load().Hooks {
		got = append(got, fmt.Sprint(h.Command, " ", h.Status, " ", h.File.Scope, " ", h.File.Name))
	}
	want := []string{
		"1 active user ~/.config/devin/config.json", "2 active user ~/.claude.json",
		"3 active user ~/.claude/settings.json", "4 active user ~/.claude/settings.local.json",
		"5 active project ../.devin/hooks.v1.json", "6 active project .devin/hooks.v1.json", "7 active project .devin/hooks.json",
		"8 active project .devin/config.json", "9 active local .devin/config.local.json",
		"10 active project .claude/settings.json", "11 active local .claude/settings.local.json",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if files := fixture.New(t, nil).Load().Files; len(files) != 9 || files[0].State != source.Missing {
		t.Errorf("an empty project lists %d files", len(files))
	}
}

func TestAFaultCostsItsPartOrOnOldDevinTheFile(t *testing.T) {
	const good = `{"type": "command", "command": "good"}`
	inList := func(handler string) string { return `{"Stop": [{"hooks": [` + handler + `, ` + good + `]}]}` }
	beside := func(member string) string { return `{` + member + `, "Stop": [{"hooks": [` + good + `]}]}` }
	const partLost, allLost = "x:not-loaded good:active", "x:not-loaded good:not-loaded"
	for name, tc := range map[string]struct {
		text, newest, old string
		kind              source.FaultKind
	}{
		"unknown event":     {beside(`"stop": ` + runs("x")), partLost, allLost, source.UnknownEvent},
		"a $schema key":     {beside(`"$schema": "s"`), "good:active", "good:not-loaded", source.UnknownEvent},
		"dormant event":     {beside(`"Notification": ` + runs("x")), partLost, allLost, source.DormantEvent},
		"wrapper":           {beside(`"hooks": ` + bare("x")), partLost, allLost, source.WrappedHooks},
		"duplicate event":   {beside(`"Stop": ` + runs("x")), partLost, partLost, source.DuplicateKey},
		"event not a list":  {beside(`"SessionEnd": {"hooks": [{"type": "command", "command": "x"}]}`), partLost, allLost, source.BadShape},
		"flat entry":        {beside(`"SessionEnd": [{"command": "x"}]`), "good:active", "good:not-loaded", source.BadShape},
		"matcher an object": {beside(`"SessionEnd": [{"matcher": {}, "hooks": [{"type": "command", "command": "x"}]}]`), partLost, allLost, source.BadShape},
		"no type":           {inList(`{"command": "x"}`), partLost, allLost, source.BadShape},
		"key in capitals":   {inList(`{"type": "command", "COMMAND": "x"}`), ":not-loaded good:active", ":not-loaded good:not-loaded", source.BadShape},
		"timeout a string":  {inList(`{"type": "command", "command": "x", "timeout": "5"}`), partLost, allLost, source.BadShape},
		"Claude's type":     {inList(`{"type": "http", "command": "x"}`), partLost, partLost, source.ForeignType},
	} {
		t.Run(name, func(t *testing.T) {
			s := fixture.New(t, fixture.Files{".devin/hooks.v1.json": tc.text}).Load()
			if got := statuses(s); got != tc.newest {
				t.Errorf("newest: %s, want %s", got, tc.newest)
			}
			if got := statuses(s.Under(oldDevin)); got != tc.old {
				t.Errorf("old: %s, want %s", got, tc.old)
			}
			if f, _ := s.File(".devin/hooks.v1.json"); len(f.Faults) != 1 || f.Faults[0].Kind != tc.kind {
				t.Errorf("faults: %+v, want one of kind %d", f.Faults, tc.kind)
			}
		})
	}
}

func TestFormsOfAConfigFile(t *testing.T) {
	for text, want := range map[string]string{
		"":          "",
		bare("top"): "top:not-loaded",
		jsonc.BOM + "// mine\r\n" + wrapped("x") + " // end":                                                    "x:active",
		`{"hooks": ` + bare("first") + `, "hooks": ` + bare("last") + `,}`:                                      "first:not-loaded last:active",
		wrapped(command.Wrapped{Command: "it's", Off: true, Traced: true}.Text()):                               "it's:off",
		`{"hooks": {"PreToolUse": [{"matcher": ["a", "exec"], "hooks": [{"type": "prompt", "prompt": "p"}]}]}}`: "p:active",
	} {
		s := fixture.New(t, fixture.Files{".devin/config.json": text}).Load()
		if f, _ := s.File(".devin/config.json"); statuses(s) != want || f.State != source.Loaded {
			t.Errorf("%q is %s with %q, want %q", text, f.State, statuses(s), want)
		}
	}
}

func TestClaudeSwitchGoesByPrecedence(t *testing.T) {
	p := fixture.New(t, fixture.Files{".claude/settings.json": wrapped("x")})
	for i, step := range []struct {
		file, value, want string
	}{
		{"~/.config/devin/config.json", "false", "x:not-loaded"},
		{".devin/config.json", "true", "x:active"},
		{".devin/config.local.json", "false", "x:not-loaded"},
	} {
		p.Write(step.file, `{"read_config_from": {"claude": `+step.value+`}}`)
		s := p.Load()
		if statuses(s) != step.want || s.Claude.DecidedBy().Name != step.file || len(s.Claude.Settings) != i+1 {
			t.Errorf("after %s: %s, decided by %s", step.file, statuses(s), s.Claude.DecidedBy().Name)
		}
	}
}

func TestAFileReachedTwiceCountsOnce(t *testing.T) {
	p := fixture.New(t, fixture.Files{"~/.claude/settings.json": wrapped("x")})
	p.Must(os.Symlink(p.Path("~/.claude"), p.Path(".claude")))
	s := p.Load()
	if got := statuses(s); got != "x:active" {
		t.Errorf("through a link: %s", got)
	}
	if got := statuses(s.With(map[string][]byte{p.Path(".claude/settings.json"): []byte(wrapped("y"))})); got != "y:active" {
		t.Errorf("changed through the link: %s", got)
	}
	p.Dir = p.Dirs.Home
	if got := statuses(p.Load()); got != "x:active" {
		t.Errorf("in the home folder: %s", got)
	}
}

func TestIDsFollowTheHookAndNotItsPlace(t *testing.T) {
	ids := func(commands ...string) []string {
		var groups, ids []string
		for _, text := range commands {
			groups = append(groups, strings.Trim(runs(text), "[]"))
		}
		s := fixture.New(t, fixture.Files{".devin/hooks.v1.json": `{"Stop": [` + strings.Join(groups, ",") + `]}`}).Load()
		for _, h := range s.Hooks {
			ids = append(ids, h.ID)
		}
		if _, err := s.Hook("stale"); !errors.As(err, new(*source.UnknownHookError)) {
			t.Errorf("a stale id gives %v", err)
		}
		return ids
	}
	const a = "71cb1b8a" // saved tests hold ids, so this one is fixed for good
	got := ids("b", command.Wrapped{Command: "a", Off: true}.Text(), "a")
	if got[0] == a || got[1] != a || got[2] != a+"-2" {
		t.Errorf("ids = %v", got)
	}
}

func TestEveryRealFileListsItsDeclaredHooks(t *testing.T) {
	fixture.Corpus(t, func(t *testing.T, p *fixture.Project, f fixture.RealFile) {
		for _, s := range []*source.Snapshot{p.Load(), p.Load().Under(oldDevin)} {
			if len(s.Hooks) != f.Declared {
				t.Errorf("Devin %s: %d hooks, want %d", s.Version, len(s.Hooks), f.Declared)
			}
		}
	})
}

// Whatever a file holds, each hook has its own id, and a reason unless it is active.
func FuzzLoad(f *testing.F) {
	for _, seed := range []string{bare("x"), wrapped("x"), `{"Stop": [{"matcher": [1], "hooks": {}}, 3], "Stop": null}`} {
		f.Add([]byte(seed))
	}
	p := fixture.New(f, nil)
	empty := p.Load()
	f.Fuzz(func(t *testing.T, text []byte) {
		s := empty.With(map[string][]byte{p.Path(".devin/hooks.v1.json"): text, p.Path(".devin/config.json"): text})
		for _, h := range s.Hooks {
			if found, _ := s.Hook(h.ID); found != h || h.Status != source.Active && h.Why == "" {
				t.Fatalf("hook %+v", h)
			}
		}
	})
}
