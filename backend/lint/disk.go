package lint

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"hookbench/backend/command"
	"hookbench/backend/jsonc"
	"hookbench/backend/safefile"
)

// maxScript is the size past which a script is taken for a bundle, and only its first line is read.
const maxScript = 1 << 20

// An Overlay is what a script would be after a change that is not yet written.
type Overlay struct {
	Text       []byte
	Executable bool
	Removed    bool
}

// A disk answers each question about a file or a program once, however many hooks ask.
type disk struct {
	overlays map[string]Overlay
	scripts  map[string]*script
	programs map[string]bool
	path     string
}

// A script is a file that a command names, or the lack of one.
type script struct {
	path       string
	missing    bool // for certain; a file that cannot be looked at is not missing
	folder     bool
	regular    bool
	executable bool

	head func() []byte // the start of the file
	text func() []byte // empty for a binary, a bundle or an unreadable file
	scan func() scan

	reading *command.Reading
	locator *jsonc.Locator
}

func (d *disk) script(path string) *script {
	if s, ok := d.scripts[path]; ok {
		return s
	}
	s := &script{path: path}
	if overlay, ok := d.overlays[path]; ok {
		s.missing, s.regular, s.executable = overlay.Removed, !overlay.Removed, overlay.Executable || runtime.GOOS == "windows"
		s.head = func() []byte { return overlay.Text }
		s.text = s.head
	} else {
		s.stat()
		s.head, s.text = sync.OnceValue(s.readHead), sync.OnceValue(s.readText)
	}
	s.scan = sync.OnceValue(func() scan { return scanCode(string(s.text())) })
	d.scripts[path] = s
	return s
}

func (s *script) stat() {
	info, err := os.Stat(s.path)
	if err != nil {
		s.missing = errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
		return
	}
	s.folder, s.regular = info.IsDir(), info.Mode().IsRegular()
	s.executable = info.Mode()&0o111 != 0 || runtime.GOOS == "windows"
}

func (s *script) readHead() []byte {
	if !s.regular {
		return nil
	}
	file, err := os.Open(s.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 256)) // what could be read is enough to judge
	return head
}

func (s *script) readText() []byte {
	if s.isBinary() {
		return nil
	}
	text, _ := safefile.Read(s.path, maxScript) // an unreadable script gives no findings
	return text
}

func (s *script) isBinary() bool { return bytes.IndexByte(s.head(), 0) >= 0 }

// firstLine returns the first line without its line feed, but with a carriage return.
func (s *script) firstLine() string {
	line, _, _ := bytes.Cut(s.head(), []byte("\n"))
	return string(line)
}

// shebang returns the words after #!, or nothing.
func (s *script) shebang() []string {
	line, ok := strings.CutPrefix(s.firstLine(), "#!")
	if !ok {
		return nil
	}
	return strings.Fields(line)
}

// interpreter returns the program that the shebang asks for, looking through env.
func (s *script) interpreter() string {
	words := s.shebang()
	if len(words) == 0 {
		return ""
	}
	if command.ProgramName(words[0]) != "env" {
		return words[0]
	}
	for _, word := range words[1:] {
		if !strings.HasPrefix(word, "-") && !strings.Contains(word, "=") {
			return word
		}
	}
	return ""
}

func (s *script) position(offset int) jsonc.Position {
	if s.locator == nil {
		s.locator = jsonc.NewLocator(s.text())
	}
	return s.locator.Position(offset)
}

// hasProgram reports whether a shell in dir would find the program on PATH.
func (d *disk) hasProgram(name, dir string) bool {
	key := name + "\x00" + dir
	found, ok := d.programs[key]
	if ok {
		return found
	}
	for _, folder := range filepath.SplitList(d.path) {
		if !filepath.IsAbs(folder) {
			folder = filepath.Join(dir, folder)
		}
		if _, err := exec.LookPath(filepath.Join(folder, name)); err == nil {
			found = true
			break
		}
	}
	d.programs[key] = found
	return found
}
