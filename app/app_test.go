package app

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/fixture"
	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

type event struct {
	name string
	data []any
}

// A fakeDesktop stands in for the window system.
type fakeDesktop struct {
	desktop // what no test calls
	events  chan event
	folder  string
	bounds  settings.Bounds
}

func (d *fakeDesktop) Emit(name string, data ...any) {
	select {
	case d.events <- event{name, data}:
	default:
	}
}
func (d *fakeDesktop) ChooseFolder(string) (string, error) { return d.folder, nil }
func (d *fakeDesktop) Bounds() settings.Bounds             { return d.bounds }
func (*fakeDesktop) SetTitle(string)                       {}
func (*fakeDesktop) Raise()                                {}
func (*fakeDesktop) Quit()                                 {}

func (d *fakeDesktop) await(t *testing.T, name string) []any {
	t.Helper()
	for deadline := time.After(30 * time.Second); ; {
		select {
		case e := <-d.events:
			if e.name == name {
				return e.data
			}
		case <-deadline:
			t.Fatalf("no event %s", name)
		}
	}
}

// started returns an app on the project in dir, which stops with the test.
func started(t *testing.T, dirs settings.Dirs, dir string) (*App, *fakeDesktop) {
	t.Helper()
	t.Setenv("TERM", "xterm") // so that the user's login shell is not asked for its PATH
	a, d := newApp(dirs), &fakeDesktop{events: make(chan event, 1000)}
	a.start(t.Context(), d, Launch{Dir: dir})
	t.Cleanup(a.stop)
	return a, d
}

func TestParseLaunch(t *testing.T) {
	work := t.TempDir()
	for args, want := range map[string]Launch{
		"":       {},
		"--demo": {Demo: true},
		"a":      {Dir: filepath.Join(work, "a")},
		"-- -a":  {Dir: filepath.Join(work, "-a")},
	} {
		if got, err := ParseLaunch(strings.Fields(args), work); got != want || err != nil {
			t.Errorf("%q gives %v, %v; want %v", args, got, err, want)
		}
	}
	for _, args := range []string{"a b", "--demo a", "--nope"} {
		if _, err := ParseLaunch(strings.Fields(args), work); err == nil {
			t.Errorf("%q is accepted", args)
		}
	}
	if _, err := ParseLaunch([]string{"--help"}, work); !errors.Is(err, flag.ErrHelp) {
		t.Errorf("--help gives %v", err)
	}
}

func TestOpeningProjects(t *testing.T) {
	p := fixture.New(t, fixture.Files{".devin/hooks.v1.json": "{}", "other/README": ""})
	other := p.Path("other")
	a, d := started(t, p.Dirs, p.Path("gone"))
	expect := func(s Session, err error) func(open string, recent ...string) {
		return func(open string, recent ...string) {
			t.Helper()
			got := []string{s.Project.Dir}
			for _, r := range s.Recents {
				got = append(got, r.Dir)
			}
			if diff := cmp.Diff(append([]string{open}, recent...), got); diff != "" || err != nil {
				t.Fatalf("the open project, then the recent ones: %v\n%s", err, diff)
			}
		}
	}

	if s, _ := a.Session(); s.Project != nil || !strings.Contains(s.Failure, "gone") {
		t.Fatalf("a launch on a missing folder gives %+v", s)
	}
	expect(a.OpenProject(p.Path(".devin/hooks.v1.json")))(p.Dir, p.Dir)
	expect(a.ChooseProject())(p.Dir, p.Dir) // cancelled
	d.folder = other
	expect(a.ChooseProject())(other, other, p.Dir)
	expect(a.OpenProject(p.Dir))(p.Dir, p.Dir, other)
	if _, err := a.OpenProject(p.Path("gone")); err == nil {
		t.Error("a missing folder opens")
	}
	expect(a.ForgetProject(other))(p.Dir, p.Dir)

	p.Write(".devin/config.json", "{}")
	d.await(t, "workspace:changed")

	if s, err := a.CloseProject(); s.Project != nil || s.Failure != "" || err != nil {
		t.Errorf("closing gives %+v, %v", s, err)
	}
	if _, err := a.Overview(); !errors.Is(err, errNoProject) {
		t.Errorf("after closing, Overview gives %v", err)
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	p := fixture.New(t, nil)
	a, _ := started(t, p.Dirs, p.Dir)
	if err := do(a, func(*workspace.Workspace) error { panic("oops") }); err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("got %v", err)
	}
}

func TestAJobEnds(t *testing.T) {
	for name, end := range map[string]func(*App){
		"when it is cancelled":       func(a *App) { a.CancelJob("j") },
		"when another project opens": func(a *App) { _, _ = a.OpenDemo() },
		"when the program ends":      (*App).stop,
	} {
		t.Run(name, func(t *testing.T) {
			p := fixture.New(t, nil)
			a, d := started(t, p.Dirs, p.Dir)
			cleanedUp := make(chan struct{})
			go job(a, "j", func(ctx context.Context, _ *workspace.Workspace, report func(Progress)) (int, error) { //nolint:errcheck // its end is what counts
				report(Progress{Done: 1, Total: 2})
				<-ctx.Done()
				time.Sleep(20 * time.Millisecond)
				close(cleanedUp)
				return 0, nil
			})
			if got := d.await(t, "job:progress")[0]; got != (Progress{Job: "j", Done: 1, Total: 2}) {
				t.Errorf("progress is %+v", got)
			}
			end(a)
			if name == "when it is cancelled" {
				<-cleanedUp
			}
			select {
			case <-cleanedUp:
			default:
				t.Error("the job was not waited for")
			}
		})
	}
}

func TestACancellationMayOvertakeItsJob(t *testing.T) {
	p := fixture.New(t, nil)
	a, _ := started(t, p.Dirs, p.Dir)
	a.CancelJob("j")
	_, err := job(a, "j", func(ctx context.Context, _ *workspace.Workspace, _ func(Progress)) (int, error) { return 0, ctx.Err() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestClosingAsksAboutADraftAndRemembersTheBounds(t *testing.T) {
	p := fixture.New(t, nil)
	a, d := started(t, p.Dirs, "")
	a.SetUnsaved(true)
	if !a.holdsClosing() {
		t.Fatal("the window closes on a draft")
	}
	d.await(t, "window:closing")
	a.Quit()

	for _, d.bounds = range []settings.Bounds{{X: 5, Y: 6, Width: 1000, Height: 700}, {Width: 1920, Height: 1080, Maximised: true}} {
		if a.holdsClosing() {
			t.Fatal("the window stays after Quit")
		}
	}
	saved, err := settings.Load(p.Dirs)
	if want := (settings.Bounds{X: 5, Y: 6, Width: 1000, Height: 700, Maximised: true}); saved.Window.Bounds != want || err != nil {
		t.Errorf("saved %+v, %v; want %+v", saved.Window.Bounds, err, want)
	}
}

func TestASecondLaunchNamesItsProjectFromItsOwnFolder(t *testing.T) {
	p := fixture.New(t, nil)
	a, d := started(t, p.Dirs, "")
	a.launchedAgain([]string{"."}, p.Dir)
	if got := d.await(t, "window:launched")[0]; got != (Launch{Dir: p.Dir}) {
		t.Errorf("got %+v", got)
	}
}
