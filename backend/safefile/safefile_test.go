//go:build unix

package safefile_test

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"hookbench/backend/safefile"
)

const bigFile = 1 << 20

// TestMain lets the tests start this program as a writer that meets a fault.
func TestMain(m *testing.M) {
	path := os.Getenv("SAFEFILE_PATH")
	switch os.Getenv("SAFEFILE_WRITER") {
	case "without room":
		err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1024, Max: 1024})
		fmt.Print(errors.Join(err, safefile.Write(path, make([]byte, bigFile), 0o600)))
	case "for ever":
		for i := 0; safefile.Write(path, bytes.Repeat([]byte{byte(i)}, bigFile), 0o600) == nil; i++ {
			fmt.Println("written")
		}
	default:
		m.Run()
	}
}

func writer(t *testing.T, kind, path string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), "SAFEFILE_WRITER="+kind, "SAFEFILE_PATH="+path)
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func oldFile(t *testing.T, perm fs.FileMode) string {
	path := filepath.Join(t.TempDir(), "hooks file.json")
	must(t, errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Chmod(path, perm)))
	return path
}

func expect(t *testing.T, path, content string, perm fs.FileMode) {
	t.Helper()
	got, err := safefile.Read(path, 100)
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	if string(got) != content || info.Mode().Perm() != perm {
		t.Errorf("%s holds %q with mode %v, want %q with %v", path, got, info.Mode(), content, perm)
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("left behind: %v", beside)
	}
}

func TestReadRefusesWhatWouldHangOrSwell(t *testing.T) {
	fifo := filepath.Join(t.TempDir(), "fifo")
	must(t, syscall.Mkfifo(fifo, 0o600))
	for _, path := range []string{fifo, t.TempDir()} {
		if _, err := safefile.Read(path, 10); !errors.Is(err, safefile.ErrNotRegular) {
			t.Errorf("%s: %v", path, err)
		}
	}
	huge := oldFile(t, 0o600)
	must(t, os.Truncate(huge, 8<<30))
	if _, err := safefile.Read(huge, 64<<20); err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("8 GiB: %v", err)
	}
}

func TestWriteKeepsLinkAndMode(t *testing.T) {
	target, link := oldFile(t, 0o664), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(target, link))
	must(t, safefile.Write(link, []byte("new"), 0o600))
	expect(t, target, "new", 0o664)
	if to, err := os.Readlink(link); to != target {
		t.Errorf("the link leads to %q: %v", to, err)
	}
}

func TestWriteCreatesTheTargetOfADanglingLink(t *testing.T) {
	dir := t.TempDir()
	must(t, os.Symlink("dotfiles/devin", filepath.Join(dir, "devin")))
	must(t, safefile.Write(filepath.Join(dir, "devin", "config.json"), []byte("new"), 0o600))
	expect(t, filepath.Join(dir, "dotfiles", "devin", "config.json"), "new", 0o600)
}

func TestWriteKeepsTheOwner(t *testing.T) {
	path := oldFile(t, 0o640)
	if os.Chown(path, 1234, 5678) != nil {
		t.Skip("only root can give a file away")
	}
	must(t, safefile.Write(path, []byte("new"), 0o600))
	var stat syscall.Stat_t
	must(t, syscall.Stat(path, &stat))
	if stat.Uid != 1234 || stat.Gid != 5678 {
		t.Errorf("owned by %d:%d", stat.Uid, stat.Gid)
	}
}

func TestWriteRefusesAReadOnlyFile(t *testing.T) {
	path := oldFile(t, 0o444)
	if err := safefile.Write(path, []byte("new"), 0o600); !errors.Is(err, safefile.ErrReadOnly) {
		t.Errorf("Write: %v", err)
	}
	expect(t, path, "old", 0o444)
}

// A limit on file size makes a write fail halfway, as a full disk does.
func TestWriteWithoutRoomLeavesTheOldFile(t *testing.T) {
	path := oldFile(t, 0o644)
	out, _ := writer(t, "without room", path).Output()
	if want := "write " + path + ": file too large"; !strings.HasPrefix(string(out), want) {
		t.Errorf("the writer said %q, want %q", out, want)
	}
	expect(t, path, "old", 0o644)
}

func TestAKilledWriterLeavesAWholeFile(t *testing.T) {
	path := oldFile(t, 0o644)
	for delay := range 8 {
		cmd := writer(t, "for ever", path)
		out, err := cmd.StdoutPipe()
		must(t, errors.Join(err, cmd.Start()))
		_, err = bufio.NewReader(out).ReadString('\n')
		must(t, err)
		time.Sleep(time.Duration(delay) * 400 * time.Microsecond)
		must(t, cmd.Process.Kill())
		_ = cmd.Wait()
		if got, _ := os.ReadFile(path); len(got) != bigFile || bytes.Count(got, got[:1]) != bigFile {
			t.Fatalf("a torn file of %d bytes", len(got))
		}
	}
	must(t, safefile.Write(path, []byte("new"), 0o600))
	expect(t, path, "new", 0o644) // with nothing beside it
}

func TestLockAdmitsOneWriterAtATime(t *testing.T) {
	path, lock := oldFile(t, 0o600), filepath.Join(t.TempDir(), "new", "lock")
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			unlock, err := safefile.Lock(lock)
			if err != nil {
				t.Error(err)
				return
			}
			defer unlock()
			content, err := safefile.Read(path, 100)
			if err := errors.Join(err, safefile.Write(path, append(content, '+'), 0o600)); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	expect(t, path, "old++++++++", 0o600)
}
