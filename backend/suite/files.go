package suite

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/safefile"
)

// Folders returns what the placeholders stand for. The project is the nearest
// folder, from the opened one upwards, that has saved tests or a .devin folder.
func (b Bench) Folders() Folders {
	s := b.Snapshot
	for _, mark := range []string{Dir, filepath.Dir(Dir)} {
		for dir := s.Dir; ; dir = filepath.Dir(dir) {
			if isDir(filepath.Join(dir, mark)) {
				return Folders{Project: dir, Home: s.Home}
			}
			if dir == s.Root || dir == filepath.Dir(dir) {
				break
			}
		}
	}
	return Folders{Project: s.Root, Home: s.Home}
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Tests returns the folder of the saved tests, which may not exist.
func (f Folders) Tests() string { return filepath.Join(f.Project, Dir) }

// Stamp returns the paths to watch for a change to the saved tests, and a text
// that differs after one.
func (f Folders) Stamp() (paths []string, stamp string) {
	var seen strings.Builder
	paths = []string{filepath.Join(f.Tests(), "*")}
	// What cannot be read is left out, and shows as a change when it can.
	_ = fs.WalkDir(os.DirFS(f.Tests()), ".", func(name string, _ fs.DirEntry, _ error) error {
		path := filepath.Join(f.Tests(), name)
		if info, err := os.Stat(path); err == nil {
			if info.IsDir() {
				paths = append(paths, filepath.Join(path, "*"))
			}
			fmt.Fprintln(&seen, name, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return paths, seen.String()
}

// Walk yields every saved test below dir, each with an id that is its file and
// its place there, such as "force-push.json#2". It holds one file at a time.
func Walk(dir string) iter.Seq2[string, Entry] {
	return func(yield func(string, Entry) bool) {
		// The callback reports each error as an entry.
		_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, file fs.DirEntry, err error) error {
			if err == nil && file.Type() == fs.ModeSymlink && isDir(filepath.Join(dir, name)) {
				err = errors.New("a link to a folder is not followed, so its tests would never run; link its files instead")
			}
			if name == "." && errors.Is(err, fs.ErrNotExist) || err == nil && !holdsTests(file) {
				return nil
			}
			n := 0
			for e := range read(filepath.Join(dir, name), err) {
				if n++; !yield(fmt.Sprintf("%s#%d", name, n), e) {
					return fs.SkipAll
				}
			}
			return nil
		})
	}
}

// holdsTests passes over folders, notes, and the hidden files of editors.
func holdsTests(file fs.DirEntry) bool {
	extension := strings.ToLower(filepath.Ext(file.Name()))
	return !file.IsDir() && !strings.HasPrefix(file.Name(), ".") && (extension == ".json" || extension == ".jsonc")
}

func read(path string, err error) iter.Seq[Entry] {
	var text []byte
	if err == nil {
		text, err = safefile.Read(path, hook.MaxInput)
	}
	if err != nil {
		return func(yield func(Entry) bool) { yield(Entry{File: path, Line: 1, Err: err}) }
	}
	return Decode(path, text)
}
