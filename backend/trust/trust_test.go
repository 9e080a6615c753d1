package trust_test

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/settings"
	"hookbench/backend/trust"
)

func standing(p *fixture.Project, store trust.Store, subject trust.Subject) trust.Standing {
	approvals, err := store.Load()
	p.Must(err)
	return approvals.Standing(subject.Fingerprint())
}

func TestAnyChangeAsksAgain(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*fixture.Project, *trust.Subject)
		want   trust.Standing
	}{
		"nothing":          {func(*fixture.Project, *trust.Subject) {}, trust.Approved},
		"the run bit":      {func(p *fixture.Project, _ *trust.Subject) { p.Must(os.Chmod(p.Path("a.sh"), 0o700)) }, trust.Approved},
		"the command":      {func(_ *fixture.Project, s *trust.Subject) { s.Command += " " }, trust.New},
		"the args":         {func(_ *fixture.Project, s *trust.Subject) { s.Args = []string{"-x"} }, trust.New},
		"the folder":       {func(_ *fixture.Project, s *trust.Subject) { s.Dir += "/sub" }, trust.New},
		"a script":         {func(p *fixture.Project, _ *trust.Subject) { p.Write("a.sh", "two") }, trust.Changed},
		"a script appears": {func(p *fixture.Project, _ *trust.Subject) { p.Write("b.sh", "") }, trust.Changed},
	} {
		t.Run(name, func(t *testing.T) {
			p := fixture.New(t, fixture.Files{"a.sh": "one"})
			store := trust.NewStore(p.Dirs, p.Dir)
			subject := trust.Subject{Dir: p.Dir, Command: "sh a.sh; sh b.sh", Scripts: []string{p.Path("a.sh"), p.Path("b.sh")}}
			p.Must(store.Approve(subject.Fingerprint()))
			c.change(p, &subject)
			if got := standing(p, store, subject); got != c.want {
				t.Errorf("standing %s, want %s", got, c.want)
			}
		})
	}
}

func TestRacingApprovalsAllLand(t *testing.T) {
	p := fixture.New(t, nil)
	store := trust.NewStore(p.Dirs, p.Dir)
	var writers sync.WaitGroup
	for i := range 8 {
		writers.Go(func() {
			if err := store.Approve(trust.Subject{Command: strconv.Itoa(i)}.Fingerprint()); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if approvals, err := store.Load(); err != nil || len(approvals.Commands) != 8 {
		t.Errorf("got %v, %v", approvals, err)
	}
}

func TestStoredFormat(t *testing.T) {
	const project, file = "/projects/shop", "~/.local/share/hookbench/approvals/31a3f507e42675786aba7c84baa16220.json"
	subject := trust.Subject{Dir: project, Command: "sh guard.sh", Scripts: []string{project + "/guard.sh"}}
	first, err := os.ReadFile(filepath.Join("testdata", "format-1.json"))
	p := fixture.New(t, fixture.Files{file: string(first)})
	p.Must(err)
	store := trust.NewStore(p.Dirs, project)
	if got := standing(p, store, subject); got != trust.Approved {
		t.Errorf("an approval of the first release is %s", got)
	}

	const newer = `{"version": 2, "commands": []}`
	p.Write(file, newer)
	if _, refused := errors.AsType[*settings.NewerError](store.Approve(subject.Fingerprint())); !refused || p.Read(file) != newer {
		t.Error("a newer release's approvals were not refused untouched")
	}
}
