package suite

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/fixture"
)

// sturdy refuses whatever it cannot read, and then searches all of the text in $event.
const sturdy = `event=$(cat); case $event in *'}') ;; *) echo unreadable >&2; exit 2 ;; esac; `

func TestShakeFindsEachWeakness(t *testing.T) {
	const refuse = `{ echo refused >&2; exit 2; }; exit 0`
	const search = `case $event in *--force*) true ;; *) false ;; esac && `
	for name, c := range map[string]struct {
		guard string
		want  map[string]Finding
	}{
		"none":      {sturdy + search + refuse, map[string]Finding{}},
		"needs jq":  {sturdy + `printf %s "$event" | jq | grep -q -e --force && ` + refuse, map[string]Finding{"no-jq": FailsOpen}},
		"own tools": {sturdy + `helper && ` + refuse, map[string]Finding{"bare-path": FailsOpen}},
		"locale":    {sturdy + `[ "$LC_ALL" != C ] && ` + refuse, map[string]Finding{"c-locale": FailsOpen}},
		"folder":    {sturdy + `[ -f guard.sh ] && ` + refuse, map[string]Finding{"other-folder": FailsOpen}},
		"crashes":   {sturdy + `[ -f guard.sh ] || eval 'if then'; ` + refuse, map[string]Finding{"other-folder": CrashesShut}},
		"trusting":  {`event=$(cat); ` + search + refuse, map[string]Finding{"empty-input": FailsOpen, "broken-input": FailsOpen}},
		"one line":  {sturdy + `printf %s "$event" | head -n 1 | grep -q -e --force && ` + refuse, map[string]Finding{"multi-line": FailsOpen}},
		"the start": {sturdy + `printf %s "$event" | head -c 4096 | grep -q -e --force && ` + refuse, map[string]Finding{"huge-input": FailsOpen}},
		"ASCII":     {sturdy + `case $event in *世界*) exit 0 ;; esac; ` + refuse, map[string]Finding{"non-ascii": FailsOpen}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := fixture.New(t, fixture.Files{
				hookFile:       onExec(commandHandler(`"$DEVIN_PROJECT_DIR"/guard.sh`)),
				"guard.sh":     "#!/bin/sh\n" + c.guard,
				"~/bin/helper": "#!/bin/sh\n",
				"~/bin/jq":     "#!/bin/sh\ncat\n",
			})
			b := benchOf(p)
			b.Runner.Env = append(b.Runner.Env, "PATH="+p.Path("~/bin")+":"+b.searchPath())
			rows, _ := finish(b.Shake(Shake{Hook: b.Snapshot.Hooks[0], Event: execEvent("git push --force")}))(t)
			got := map[string]Finding{}
			for _, row := range rows {
				// Whether a bare PATH has jq depends on the machine.
				if row.Finding != Holds && (name != "needs jq" || row.Condition != "bare-path") {
					got[row.Condition] = row.Finding
				}
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("findings (-want +got):\n%s", diff)
			}
		})
	}
}

func TestShakeNeedsACaseThatBlocks(t *testing.T) {
	p := fixture.New(t, fixture.Files{hookFile: onExec(commandHandler(forceGuard))})
	b := benchOf(p)
	job, err := b.Shake(Shake{Hook: b.Snapshot.Hooks[0], Row: "ls"})
	p.Must(err)
	if _, err := job.Run(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "does not block “ls”") {
		t.Errorf("error = %v", err)
	}
}
