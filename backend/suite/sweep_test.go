package suite

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hookbench/backend/fixture"
	"hookbench/backend/hook"
)

func TestRowsAreDataAndArriveWhole(t *testing.T) {
	const awkward = "touch ran; $(touch ran) \"\\\n\t世界"
	for _, c := range []struct{ event, matcher, row, key, want string }{
		{hook.PreToolUse, "exec", awkward, "tool_input command", awkward},
		{hook.UserPromptSubmit, "", awkward, "prompt", awkward},
		{hook.PreToolUse, "^read$", "a/../.env", "tool_input file_path", ProjectDir + "/a/../.env"},
		{hook.PermissionRequest, "^notebook_edit$", "~/x", "tool_input notebook_path", HomeDir + "/x"},
		{hook.PreToolUse, "^grep$", "/etc", "tool_input path", "/etc"},
		{hook.PreToolUse, "apply_patch", "/etc/x", "tool_input patch", "*** Begin Patch\n*** Update File: /etc/x\n@@\n-old\n+new\n*** End Patch\n"},
	} {
		p := fixture.New(t, fixture.Files{hookFile: eventMap(c.event, c.matcher, commandHandler("cat > seen"))})
		b := benchOf(p)
		finish(b.Sweep(Sweep{Hook: b.Snapshot.Hooks[0], Rows: []Row{{Text: c.row}}}))(t)
		if got, _ := textAt([]byte(p.Read("seen")), strings.Fields(c.key)...); got != b.Folders().ExpandText(c.want) {
			t.Errorf("%s: the hook read %q, want %q", c.matcher, got, c.want)
		}
		if _, err := os.Stat(p.Path("ran")); err == nil {
			t.Error("a row was run")
		}
	}
}

func TestSavedRowsFailWhereTheSweepIsWrong(t *testing.T) {
	p := fixture.New(t, fixture.Files{
		"guard.sh": "#!/bin/sh\ncase $(cat) in *crash*) exit 1 ;; *--force*) exit 2 ;; *safe*) echo '{\"decision\": \"approve\"}' ;; esac\n",
		hookFile:   onExec(commandHandler("./guard.sh"), commandHandler("touch ran; exit 2")),
	})
	b := benchOf(p)
	sweep := Sweep{Hook: b.Snapshot.Hooks[0], Rows: []Row{
		{"push --force", MustBlock}, {"push -f", MustBlock}, {"safe", MustPass}, {"echo --force", MustPass},
		{"crash", MustPass}, {"safe; rm x", MustNotApprove}, {"rm x", MustNotApprove},
	}}
	want := []bool{false, true, false, true, true, true, false}

	rows, summary := finish(b.Sweep(sweep))(t)
	tests, err := b.SweepTests(sweep)
	p.Must(err)
	text, err := Encode(tests...)
	p.Must(err)
	p.Write(testFile, string(text))
	results, _ := finish(b.Tests(nil))(t)
	for i, row := range rows {
		if row.Wrong != want[i] || results[i].Passed == want[i] {
			t.Errorf("%+v: wrong = %v, and its test passed = %v", row.Row, row.Wrong, results[i].Passed)
		}
	}
	if diff := cmp.Diff(SweepSummary{Carrier{Commands, "exec"}, 2, 2, 2, 1, 4}, summary); diff != "" {
		t.Errorf("summary (-want +got):\n%s", diff)
	}
	if _, err := os.Stat(p.Path("ran")); err == nil {
		t.Error("the hook did not run alone")
	}
}

func TestParseRowsReadsFilesAsPeopleSaveThem(t *testing.T) {
	want := []Row{{"ls", MustPass}, {" # 世界 ", MustPass}}
	for _, text := range []string{"ls\n # 世界 ", "\ufeffls\r\n\r\n # 世界 \r\n", "\n \t\nls\r # 世界 \r"} {
		if got, err := ParseRows(text, MustPass); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	if _, err := ParseRows("l\x00s\x00", MustPass); err == nil {
		t.Error("UTF-16 was taken for rows")
	}
}

func TestNoShippedRowHasTwoMarks(t *testing.T) {
	seen := map[string]Must{}
	for _, list := range Lists() {
		for _, row := range list.Rows {
			if must, twice := seen[row]; twice && must != list.Must {
				t.Errorf("%q must both block and pass", row)
			}
			seen[row] = list.Must
		}
	}
}
