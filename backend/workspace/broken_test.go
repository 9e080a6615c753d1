package workspace_test

import (
	"os"
	"testing"

	"hookbench/backend/fixture"
)

func TestLadderSeesAMendedScriptOnceTheListOrTheSnapshotDoes(t *testing.T) {
	p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": `{"Stop": [{"hooks": [{"type": "command", "command": "sh guard.sh"}]}]}`})
	w := open(t, p)
	expect := func(want string) {
		t.Helper()
		if signs, failure := climb(t, w); signs != want {
			t.Errorf("%s %s, want %s", signs, failure, want)
		}
	}
	expect("+++x..")

	p.Must(os.WriteFile(p.Path("guard.sh"), []byte("exit 0\n"), 0o600))
	w.Overview()
	expect("+++???")

	p.Must(os.Remove(p.Path("guard.sh")))
	_, err := w.Reload()
	p.Must(err)
	expect("+++x..")
}
