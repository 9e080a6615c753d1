package cli

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"testing"

	"hookbench/backend/lint"
	"hookbench/backend/workspace"
)

func TestSARIFMeetsTheStandardsRequirements(t *testing.T) {
	root := filepath.Join(t.TempDir(), "my project")
	files := []string{filepath.Join(root, "a b", "c#.sh"), filepath.Join(filepath.Dir(root), "config.json")}
	text, err := json.Marshal(sarif(root, []workspace.Problem{
		{Rule: "stop-loop", Severity: lint.Hint, File: files[0], Line: 1, Column: 2, EndLine: 1, EndColumn: 3, Message: "${A} [x](1)"},
		{Rule: "bad-shape", Severity: lint.Error, File: files[1], Line: 1, Column: 1, EndLine: 1, EndColumn: 1, Message: "m"},
	}))
	if err != nil {
		t.Fatal(err)
	}
	// Read back by the standard's names, not through the types that wrote it.
	var log struct {
		Version string
		Runs    []struct {
			Tool struct {
				Driver struct {
					Name  string
					Rules []struct{ ID string }
				}
			}
			OriginalURIBaseIDs map[string]struct{ URI string }
			Results            []struct {
				RuleID, Level string
				RuleIndex     int
				Message       struct{ Text string }
				Locations     []struct {
					PhysicalLocation struct {
						ArtifactLocation struct{ URI, URIBaseID string }
						Region           struct{ StartLine, StartColumn int }
					}
				}
			}
		}
	}
	if err := json.Unmarshal(text, &log); err != nil {
		t.Fatal(err)
	}
	run := log.Runs[0]
	if log.Version != "2.1.0" || run.Tool.Driver.Name == "" || len(run.Results) != len(files) {
		t.Fatalf("the log is %s", text)
	}
	for i, result := range run.Results {
		at := result.Locations[0].PhysicalLocation
		base, baseErr := url.Parse(run.OriginalURIBaseIDs[at.ArtifactLocation.URIBaseID].URI)
		uri, err := url.Parse(at.ArtifactLocation.URI)
		if baseErr != nil || err != nil || base.ResolveReference(uri).String() != fileURI(files[i]) {
			t.Errorf("%+v does not resolve to %s", at.ArtifactLocation, files[i])
		}
		if run.Tool.Driver.Rules[result.RuleIndex].ID != result.RuleID || result.Level != []string{"note", "error"}[i] || at.Region.StartLine != 1 {
			t.Errorf("result %d is %+v", i, result)
		}
	}
	if got, want := run.Results[0].Message.Text, `${{A}} \[x\](1)`; got != want {
		t.Errorf("the message is %s, want %s", got, want)
	}
}
