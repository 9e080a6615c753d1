package suite

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"pgregory.net/rapid"

	"hookbench/backend/jsonc"
)

func TestPathsFollowTheProject(t *testing.T) {
	here := Folders{Project: "/home/a/app", Home: "/home/a"}
	there := Folders{Project: `C:\my "work"`, Home: "/Users/b"}
	for event, want := range map[string]string{
		`{"p": "/home/a/app/.env"}`:             `{"p": "C:\\my \"work\"/.env"}`,
		`{"p": "\/home\/a\/app"}`:               `{"p": "C:\\my \"work\""}`,
		`{"p": ["x\n/home/a/.ssh", 1e400]}`:     `{"p": ["x\n/Users/b/.ssh", 1e400]}`,
		`{"p": "/home/a/app2 /home/a/app.old"}`: `{"p": "/Users/b/app2 /Users/b/app.old"}`,
		`{"p": "/mnt/home/a /home/ab"}`:         `{"p": "/mnt/home/a /home/ab"}`,
		`{"p": "{{HOME_DIR}}"}`:                 `{"p": "\u007b{HOME_DIR}}"}`,
	} {
		saved, err := here.Portable([]byte(event))
		if got := string(there.Expand(saved)); err != nil || got != want {
			t.Errorf("%s became %s (%v), want %s", event, got, err, want)
		}
	}
}

func TestSavedEventMeansTheSameAtHome(t *testing.T) {
	folders := Folders{Project: "/home/a/项目 x", Home: "/home/a"}
	pieces := rapid.SampledFrom([]string{folders.Project, folders.Home, ProjectDir, HomeDir, "{", "}", `"`, `\`, "\x00", "\n", " ", "/", "x", "&&"})
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "")
		event, err := folders.Portable([]byte(`{"text": "` + jsonc.Escape(text) + `"}`))
		if err != nil {
			t.Fatal(err)
		}
		file, err := Encode(Test{Name: "a", Event: event, Expect: Expect{Verdict: "allow"}})
		if err != nil {
			t.Fatal(err)
		}
		var got map[string]string
		if err := json.Unmarshal(folders.Expand(slices.Collect(Decode("f", file))[0].Event), &got); err != nil || got["text"] != text {
			t.Fatalf("%q came back as %q (%v)", text, got["text"], err)
		}
	})
}
