package record

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"hookbench/backend/jsonc"
)

// batchBytes bounds a Batch, and so the memory and the transaction of a reader.
const batchBytes = 2 << 20

// A Position is how far a Ledger has read. The zero value is the beginning.
type Position struct {
	Segment string
	Offset  int64
}

// A Batch is the next stretch of the spool.
type Batch struct {
	Records []Record // in the order of appending
	Dropped int64    // records that found no room
	Torn    int64    // lines that could not be read
	End     Position
}

// A Ledger is where records end up.
type Ledger interface {
	// Position returns the End of the last batch that any process committed.
	Position(ctx context.Context) (Position, error)
	// Commit stores the batch and its End together or not at all.
	Commit(ctx context.Context, b Batch) error
}

// Drain hands the ledger every record that was appended before the call, and frees their
// space. Readers in several processes take turns. An empty spool is left unchanged, so
// a watcher of Dir may call Drain on every change.
func (s Spool) Drain(ctx context.Context, ledger Ledger) error {
	unlock, err := s.lock(readLock)
	if err != nil {
		return err
	}
	defer unlock()

	// A reader that was killed leaves its segment. Finishing that one before sealing
	// the next means that a single Position describes all progress.
	if err := s.drainSealed(ctx, ledger); err != nil {
		return err
	}
	if err := s.seal(); err != nil {
		return err
	}
	return s.drainSealed(ctx, ledger)
}

func (s Spool) seal() error {
	unlock, err := s.lock(writeLock)
	if err != nil {
		return err
	}
	defer unlock()
	if err := s.checkVersion(); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return os.Rename(filepath.Join(s.dir, openSegment), filepath.Join(s.dir, sealedPrefix+newID()+".jsonl"))
}

func (s Spool) drainSealed(ctx context.Context, ledger Ledger) error {
	entries, err := os.ReadDir(s.dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), sealedPrefix) {
			continue
		}
		f, err := os.Open(filepath.Join(s.dir, entry.Name()))
		if err != nil {
			return err
		}
		if err := errors.Join(drainSegment(ctx, f, ledger), f.Close()); err != nil {
			return err
		}
		if err := os.Remove(f.Name()); err != nil {
			return err
		}
	}
	return nil
}

func drainSegment(ctx context.Context, f *os.File, ledger Ledger) error {
	dropped, err := readHeader(f)
	if err != nil {
		return err
	}
	at, err := ledger.Position(ctx)
	if err != nil {
		return err
	}
	batch := Batch{End: at}
	if name := filepath.Base(f.Name()); at.Segment != name {
		batch = Batch{Dropped: dropped, End: Position{Segment: name, Offset: headerSize}}
	}
	if _, err := f.Seek(batch.End.Offset, io.SeekStart); err != nil {
		return err
	}
	lines := bufio.NewReaderSize(f, 64<<10)
	for ctx.Err() == nil {
		if err := batch.fill(lines); err != nil {
			return err
		}
		if batch.End == at {
			return nil
		}
		if err := ledger.Commit(ctx, batch); err != nil {
			return err
		}
		at = batch.End
		batch = Batch{End: at}
	}
	return ctx.Err()
}

func (b *Batch) fill(lines *bufio.Reader) error {
	for stop := b.End.Offset + batchBytes; b.End.Offset < stop; {
		line, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(line) == 0 {
			break
		}
		b.End.Offset += int64(len(line))
		var r Record
		if json.Unmarshal(line, &r, jsonc.Lenient()) == nil && r.wellFormed() {
			b.Records = append(b.Records, r)
		} else {
			b.Torn++
		}
	}
	return nil
}

func (r *Record) wellFormed() bool {
	isRun := r.Kind == KindStart || r.Kind == KindRun
	return r.Payload.Kind() == '{' && (isRun || r.Kind == KindEvent) && isRun == (r.Run != nil)
}

func newID() string { return strconv.FormatUint(rand.Uint64(), 36) }
