package suite

import (
	"bufio"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// A JUnit gathers results for a report in the XML form that CI services read.
// The form wants its counts first, so the cases wait in a temporary file.
type JUnit struct {
	cases           *os.File
	encoder         *xml.Encoder
	tests, failures int
	seconds         float64
}

type junitCase struct {
	XMLName xml.Name      `xml:"testcase"`
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// NewJUnit starts a report, which the caller must Close.
func NewJUnit() (*JUnit, error) {
	cases, err := os.CreateTemp("", "hookbench-junit-")
	if err != nil {
		return nil, fmt.Errorf("start the JUnit report: %w", err)
	}
	encoder := xml.NewEncoder(cases)
	encoder.Indent("    ", "  ")
	return &JUnit{cases: cases, encoder: encoder}, nil
}

// Add appends one result.
func (j *JUnit) Add(r Result) error {
	c := junitCase{Name: r.Name, Class: r.ID[:strings.LastIndexByte(r.ID, '#')], Time: fmt.Sprintf("%.3f", r.DurationMS/1000)}
	if !r.Passed {
		details := append([]string{fmt.Sprintf("%s:%d", r.File, r.Line)}, append(r.Faults(), r.Clues()...)...)
		c.Failure = &junitFailure{Message: r.Faults()[0], Details: strings.Join(details, "\n")}
	}
	j.seconds += r.DurationMS / 1000
	return j.add(c)
}

func (j *JUnit) add(c junitCase) error {
	j.tests++
	if c.Failure != nil {
		j.failures++
	}
	return j.encoder.Encode(c)
}

// Write gives the whole report. One without tests gets a failing case, because
// CI services show an empty report as a pass.
func (j *JUnit) Write(w io.Writer) error {
	if j.tests == 0 {
		if err := j.add(junitCase{Name: "there are saved tests", Class: Dir, Time: "0", Failure: &junitFailure{Message: "no test was found"}}); err != nil {
			return err
		}
	}
	if _, err := j.cases.Seek(0, io.SeekStart); err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	counts := fmt.Sprintf(`tests="%d" failures="%d" errors="0" time="%.3f"`, j.tests, j.failures, j.seconds)
	fmt.Fprintf(out, "%s<testsuites %s>\n  <testsuite name=\"hook-tests\" %[2]s skipped=\"0\">\n", xml.Header, counts)
	_, err := out.ReadFrom(j.cases)
	fmt.Fprint(out, "\n  </testsuite>\n</testsuites>\n")
	return errors.Join(err, out.Flush())
}

// Close removes the temporary file.
func (j *JUnit) Close() error {
	return errors.Join(j.cases.Close(), os.Remove(j.cases.Name()))
}
