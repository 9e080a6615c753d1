package trust

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"hookbench/backend/safefile"
)

// A Subject is what an approval is about.
type Subject struct {
	Dir     string // where the command runs
	Command string
	Args    []string // Claude Code's
	Scripts []string // the absolute paths that the command names, existing or not
}

// A Fingerprint identifies a Subject and the content of its scripts at one moment.
type Fingerprint string

const separator = ":"

// Fingerprint reads the scripts as they are now. Stored approvals depend on the
// recipe, so it must not change.
func (s Subject) Fingerprint() Fingerprint {
	var scripts []string
	for _, path := range s.Scripts {
		scripts = append(scripts, path, identify(path))
	}
	return Fingerprint(digest(append([]string{s.Dir, s.Command}, s.Args...)...) + separator + digest(scripts...))
}

// largestScript is the size past which a file is a compiled program, and too slow
// to read before each test. No checkout or build replaces one and keeps its time.
const largestScript = 8 << 20

func identify(path string) string {
	content, err := safefile.Read(path, largestScript)
	if err == nil {
		return "content " + string(content)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "missing"
	case err != nil:
		return "out of reach"
	case !info.Mode().IsRegular():
		return "no file"
	default:
		return fmt.Sprintf("%d bytes of %d", info.Size(), info.ModTime().UnixNano())
	}
}

func digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
