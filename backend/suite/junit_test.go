package suite

import (
	"bytes"
	"encoding/xml"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestJUnitKeepsAnyTextAsText(t *testing.T) {
	type testCase struct {
		Name    string        `xml:"name,attr"`
		Failure *junitFailure `xml:"failure"`
	}
	type testSuite struct {
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Cases    []testCase `xml:"testcase"`
	}
	for want, results := range map[*testSuite][]Result{
		{1, 1, []testCase{{"there are saved tests", &junitFailure{Message: "no test was found"}}}}: nil,
		{2, 1, []testCase{{Name: "<a> & \"b\""}, {"\uFFFD[31m世界", &junitFailure{"]]>\uFFFD", "f:3\n]]>\uFFFD"}}}}: {
			{Listing: Listing{ID: "f#1", Name: `<a> & "b"`}, Passed: true},
			{Listing: Listing{ID: "f#2", Name: "\x1b[31m世界", File: "f", Line: 3, Problem: "]]>\x00"}},
		},
	} {
		junit, err := NewJUnit()
		if err != nil {
			t.Fatal(err)
		}
		var text bytes.Buffer
		var errs []error
		for _, r := range results {
			errs = append(errs, junit.Add(r))
		}
		var got struct {
			Suite *testSuite `xml:"testsuite"`
		}
		if err := errors.Join(append(errs, junit.Write(&text), junit.Close(), xml.Unmarshal(text.Bytes(), &got))...); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got.Suite); diff != "" {
			t.Errorf("report (-want +got):\n%s", diff)
		}
	}
}
