// Package opener shows a place in a file in the user's own editor. The file's
// name is only ever an argument: no shell reads it, and the file is never
// handed to the system's default program, which might run it.
package opener

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/shell"
)

// known lists editors' commands, the likeliest first.
var known = []string{
	"code --goto {file}:{line}:{column}",
	"cursor --goto {file}:{line}:{column}",
	"windsurf --goto {file}:{line}:{column}",
	"codium --goto {file}:{line}:{column}",
	"zed {file}:{line}:{column}",
	"subl {file}:{line}:{column}",
	"idea --line {line} {file}",
	"kate --line {line} {file}",
	"gedit +{line} {file}",
	"gvim +{line} {file}",
	"mousepad --line={line} {file}",
	"gnome-text-editor {file}",
}

var systemEditors = map[string]string{"darwin": "open -t {file}", "windows": "notepad {file}"}

// A Place is a position in a file, counted from 1.
type Place struct {
	Path         string
	Line, Column int
}

// Detect returns the command of a known editor on the PATH, or "".
func Detect() string {
	for _, command := range known {
		program, _, _ := strings.Cut(command, " ")
		if _, err := exec.LookPath(program); err == nil {
			return command
		}
	}
	return systemEditors[runtime.GOOS]
}

// Open starts command, with its {file}, {line} and {column} filled in, and does not wait for it.
func Open(command string, at Place) error {
	if _, err := os.Stat(at.Path); err != nil {
		return err
	}
	if !strings.Contains(command, "{file}") {
		command += " {file}"
	}
	words, err := shell.Fields(command, nil)
	if err != nil {
		return fmt.Errorf("read the editor's command: %w", err)
	}
	if len(words) == 0 {
		return errors.New("the editor's command names no program; correct it under Settings")
	}
	program, err := exec.LookPath(words[0])
	if err != nil {
		return fmt.Errorf("the editor %s was not found; name another under Settings", words[0])
	}
	if ext := strings.ToLower(filepath.Ext(program)); (ext == ".cmd" || ext == ".bat") && strings.ContainsAny(at.Path, `&|<>^%!"`) {
		return errors.New(at.Path + ": the editor is a batch file, which would read part of this name as a command")
	}
	fill := strings.NewReplacer("{file}", at.Path, "{line}", strconv.Itoa(at.Line), "{column}", strconv.Itoa(at.Column))
	editor := exec.Command(program)
	for _, word := range words[1:] {
		editor.Args = append(editor.Args, fill.Replace(word))
	}
	if err := editor.Start(); err != nil {
		return err
	}
	go func() { _ = editor.Wait() }() // how the editor ends is its own affair
	return nil
}
