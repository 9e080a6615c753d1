package record

import (
	"errors"
	"io"
	"os"
	"strconv"
	"strings"

	"hookbench/backend/settings"
)

// A segment's first line holds the format's version and the number of records that were
// dropped while the segment was open. Its width is fixed, so that the number can be
// rewritten in place, and it reaches the history exactly once, as the records do.
const (
	version      = 1
	versionField = `{"hookbench_spool":`
	droppedField = `,"dropped":`
	headerSize   = 64
)

func writeHeader(f *os.File, dropped int64) error {
	text := versionField + strconv.Itoa(version) + droppedField + strconv.FormatInt(dropped, 10) + "}"
	_, err := f.WriteAt([]byte(text+strings.Repeat(" ", headerSize-len(text)-1)+"\n"), 0)
	return err
}

// readHeader returns the number of dropped records. A damaged header costs that number
// and nothing else.
func readHeader(f *os.File) (dropped int64, err error) {
	var line [headerSize]byte
	n, err := f.ReadAt(line[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return 0, err
	}
	if v := numberAfter(string(line[:n]), versionField); v > version {
		return 0, &settings.NewerError{Path: f.Name(), Found: int(v), Known: version}
	}
	return numberAfter(string(line[:n]), droppedField), nil
}

func numberAfter(line, field string) int64 {
	_, rest, _ := strings.Cut(line, field)
	n, _ := strconv.ParseInt(strings.TrimSuffix(rest, strings.TrimLeft(rest, "0123456789")), 10, 64)
	return n
}
