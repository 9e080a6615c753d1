package app

import (
	"strings"
	"testing"

	"hookbench/backend/fixture"
	"hookbench/backend/record"
	"hookbench/backend/settings"
	"hookbench/backend/workspace"
)

// An exportDesktop answers the save dialog with one path.
type exportDesktop struct {
	*fakeDesktop
	path string
}

func (d *exportDesktop) ChooseSaveFile(_, _ string) (string, error) { return d.path, nil }

func TestExportWritesWhereTheUserChose(t *testing.T) {
	p := fixture.New(t, nil)
	recorder, err := record.NewRecorder(record.NewSpool(p.Dirs.Data), settings.Recording{})
	p.Must(err, recorder.Event(recorder.Read([]byte(`{"hook_event_name":"Stop"}`), p.Dir, "")))
	t.Setenv("TERM", "xterm") // so that the user's login shell is not asked for its PATH
	a, d := newApp(p.Dirs), &exportDesktop{fakeDesktop: &fakeDesktop{}}
	a.start(t.Context(), d, Launch{Dir: p.Dir})
	t.Cleanup(a.stop)

	if got, err := a.ExportRecords("cancelled", workspace.RecordQuery{}); err != nil || got != (Exported{}) {
		t.Errorf("without a path: %+v, %v", got, err)
	}
	d.path = p.Path("records.jsonl")
	got, err := a.ExportRecords("saved", workspace.RecordQuery{})
	p.Must(err)
	if text := p.Read("records.jsonl"); got != (Exported{Path: d.path, Records: 1}) || !strings.Contains(text, `"event":"Stop"`) {
		t.Errorf("got %+v and %q", got, text)
	}
}
