package record

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/go-json-experiment/json"

	"hookbench/backend/jsonc"
	"hookbench/backend/safefile"
)

// MaxSpool is how many unread bytes a spool holds before it drops records.
const MaxSpool = 256 << 20

// The files of a spool. Writers append to the open segment; a reader renames it to a
// sealed one, which nobody writes to again.
const (
	openSegment  = "open.jsonl"
	sealedPrefix = "sealed-"
	writeLock    = "write.lock"
	readLock     = "read.lock"
)

// ErrFull reports a record that was dropped, and counted, because nothing reads the spool.
var ErrFull = errors.New("the spool is full")

// A Spool is a folder of records that wait to be taken into the history.
type Spool struct {
	dir   string
	limit int64
}

// NewSpool returns the spool in Hookbench's data folder. It does not touch the disk.
func NewSpool(dataDir string) Spool {
	return Spool{dir: filepath.Join(dataDir, "spool"), limit: MaxSpool}
}

// Dir is the folder to watch for new records. Append and Drain create it.
func (s Spool) Dir() string { return s.dir }

// Append adds records in one write. Those that find no room are counted as dropped.
func (s Spool) Append(records ...Record) error {
	var lines []byte
	for i := range records {
		line, err := json.Marshal(&records[i], jsonc.Lenient())
		if err != nil {
			return fmt.Errorf("encode record: %w", err)
		}
		lines = append(append(lines, line...), '\n')
	}
	unlock, err := s.lock(writeLock)
	if err != nil {
		return err
	}
	defer unlock()
	f, err := os.OpenFile(filepath.Join(s.dir, openSegment), os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(s.appendLines(f, lines, len(records)), f.Close())
}

// Check returns what would keep a record out of the spool, other than its being full.
func (s Spool) Check() error {
	unlock, err := s.lock(writeLock)
	if err != nil {
		return err
	}
	defer unlock()
	if err := s.checkVersion(); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	probe := filepath.Join(s.dir, "probe")
	defer os.Remove(probe)
	return os.WriteFile(probe, []byte{'\n'}, 0o600)
}

func (s Spool) checkVersion() error {
	f, err := os.Open(filepath.Join(s.dir, openSegment))
	if err != nil {
		return err
	}
	_, err = readHeader(f)
	return errors.Join(err, f.Close())
}

func (s Spool) appendLines(f *os.File, lines []byte, count int) error {
	info, err := f.Stat()
	if err != nil {
		return err
	}
	size := info.Size()
	if size < headerSize {
		if err := writeHeader(f, 0); err != nil {
			return err
		}
		size = headerSize
	}
	dropped, err := readHeader(f)
	if err != nil {
		return err
	}
	if endsTorn(f, size) {
		lines = append([]byte{'\n'}, lines...)
	}
	err = ErrFull
	if size+int64(len(lines)) <= s.limit {
		if _, err = f.WriteAt(lines, size); err == nil {
			return nil
		}
	}
	// Neither step needs new space, so the count is kept on a full disk too.
	return errors.Join(err, f.Truncate(size), writeHeader(f, dropped+int64(count)))
}

// endsTorn reports whether the last writer died within its line.
func endsTorn(f *os.File, size int64) bool {
	var last [1]byte
	_, err := f.ReadAt(last[:], size-1)
	return err != nil || last[0] != '\n'
}

func (s Spool) lock(name string) (unlock func(), err error) {
	return safefile.Lock(filepath.Join(s.dir, name))
}
