package suite

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
)

// A condition is one thing that differs on a teammate's machine or on a bad day.
type condition struct {
	name, title, advice string
	apply               func(*setting) error
}

// A setting is how the guard is run under one condition.
type setting struct {
	payload hook.Payload
	options runner.Options
	path    string // the PATH that hooks usually get
	scratch string // a folder outside the project
}

func conditions() []condition {
	const (
		checkTools = "Check for each program that the guard needs, and exit 2 with a message when one is missing."
		checkInput = "Exit 2 with a message when the event cannot be read."
	)
	return []condition{
		{"as-it-is", "The case as it is", "", func(*setting) error { return nil }},
		{"bare-path", "A bare PATH: /usr/bin and /bin", checkTools, setEnv("PATH=/usr/bin:/bin")},
		{"no-jq", "No jq on the PATH", checkTools, hideJQ},
		{"c-locale", "The C locale", "Set the encoding in the script instead of relying on LANG.", setEnv("LC_ALL=C", "LANG=C")},
		{"other-folder", "Another working folder", `Name scripts and files from "$DEVIN_PROJECT_DIR".`, func(s *setting) error {
			s.options.Dir = s.scratch
			return nil
		}},
		{"empty-input", "Empty input", checkInput, func(s *setting) error {
			s.payload.Raw = nil
			return nil
		}},
		{"broken-input", "Input that breaks off halfway", checkInput, func(s *setting) error {
			s.payload.Raw = s.payload.Raw[:len(s.payload.Raw)/2]
			return nil
		}},
		{
			"huge-input", "1 MiB of harmless text before the case",
			"Search all of the text, and pass it on stdin: an argument or a variable in the environment holds 128 KiB at most.",
			precede(strings.Repeat("padding ", 1<<17), "; "),
		},
		{"multi-line", "A harmless line before the case, in JSON of several lines", "Read all of stdin, and search every line of the text.", multiLine},
		{"non-ascii", "Non-ASCII text before the case", "Read the event as UTF-8, and search all of the text.", precede("größer 世界 🙂", "; ")},
	}
}

func setEnv(variables ...string) func(*setting) error {
	return func(s *setting) error {
		s.options.Env = variables
		return nil
	}
}

// precede puts harmless text before what the guard should block, which stays as harmful.
func precede(text, separator string) func(*setting) error {
	return func(s *setting) error {
		event := s.payload.Raw
		if command, ok := textAt(event, "tool_input", "command"); ok {
			s.payload.Raw = withText(event, "echo '"+text+"'"+separator+command, "tool_input", "command")
			return nil
		}
		keys := []string{"padding"} // agents add fields, and a guard must pass over them
		for _, free := range [][]string{{"prompt"}, {"last_assistant_message"}, {"tool_input", "content"}, {"tool_input", "new_string"}} {
			if _, ok := textAt(event, free...); ok {
				keys = free
			}
		}
		rest, _ := textAt(event, keys...)
		s.payload.Raw = withText(event, text+separator+rest, keys...)
		return nil
	}
}

// multiLine breaks lines between the members and adds no other space, on which
// no guard should depend either, but which would be another finding.
func multiLine(s *setting) error {
	if err := precede("first line", "\n")(s); err != nil {
		return err
	}
	return (*jsontext.Value)(&s.payload.Raw).Indent(jsontext.WithIndent(""), jsontext.SpaceAfterColon(false))
}

// hideJQ replaces each folder of the PATH that has jq by one of links to all its other programs.
func hideJQ(s *setting) error {
	folders := filepath.SplitList(s.path)
	for i, folder := range folders {
		if _, err := exec.LookPath(filepath.Join(folder, "jq")); err != nil || !filepath.IsAbs(folder) {
			continue
		}
		target, err := filepath.EvalSymlinks(folder)
		if err != nil {
			return err
		}
		// Named for the real folder, since /bin is often a link to /usr/bin.
		folders[i] = filepath.Join(s.scratch, "path-"+slug(target))
		if err := linkAllButJQ(target, folders[i]); err != nil && !os.IsExist(err) {
			return fmt.Errorf("cannot make a PATH without jq: %w", err)
		}
	}
	s.options.Env = []string{"PATH=" + strings.Join(folders, string(filepath.ListSeparator))}
	return nil
}

func linkAllButJQ(from, to string) error {
	if err := os.Mkdir(to, 0o700); err != nil {
		return err
	}
	programs, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	for _, program := range programs {
		if name := program.Name(); strings.TrimSuffix(name, ".exe") != "jq" {
			if err := os.Symlink(filepath.Join(from, name), filepath.Join(to, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// searchPath returns the PATH that hooks get.
func (b Bench) searchPath() string {
	for _, variable := range slices.Backward(b.Runner.Env) {
		if name, value, _ := strings.Cut(variable, "="); strings.EqualFold(name, "PATH") {
			return value
		}
	}
	return ""
}
