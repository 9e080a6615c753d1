package workspace

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/mask"
	"hookbench/backend/settings"
)

// RecordingChoices say what is recorded, from where and for how long. They are the user's,
// across projects, and hold for the observer and for traces alike.
type RecordingChoices struct {
	Only         []string `json:"only"`    // folders; empty for all projects
	Exclude      []string `json:"exclude"` // folders; as entered, they may start with ~ or be relative to the project
	Minimal      bool     `json:"minimal"` // without prompts and file contents
	MaskPatterns []string `json:"mask_patterns"`
	Days         int      `json:"days"`
	MB           int      `json:"mb"`
}

// RecordingChoices returns the saved choices, with the defaults filled in.
func (w *Workspace) RecordingChoices() (RecordingChoices, error) {
	chosen, err := settings.Load(w.dirs)
	r := chosen.Recording
	return RecordingChoices{
		Only: nonBlank(r.Only), Exclude: nonBlank(r.Exclude), Minimal: r.Minimal,
		MaskPatterns: nonBlank(r.MaskPatterns), Days: r.Days(), MB: r.MB(),
	}, err
}

// SaveRecordingChoices takes effect with the next event, also in running conversations.
func (w *Workspace) SaveRecordingChoices(c RecordingChoices) error {
	r, err := w.recording(c)
	if err != nil {
		return err
	}
	return settings.Update(w.dirs, func(s *settings.Settings) { s.Recording = r })
}

// DescribeRecording says in sentences what the choices mean, or why they cannot be saved.
func (w *Workspace) DescribeRecording(c RecordingChoices) ([]string, error) {
	r, err := w.recording(c)
	if err != nil {
		return nil, err
	}
	return w.describe(r), nil
}

func (w *Workspace) describe(r settings.Recording) []string {
	what := "Keeps each event with its prompts, commands, file contents and tool output."
	if r.Minimal {
		what = "Keeps each event with its paths and the first line of its command, but no prompts, file contents or output."
	}
	from := "From every project"
	if len(r.Only) > 0 {
		from = "Only from " + strings.Join(r.Only, ", ")
	}
	if len(r.Exclude) > 0 {
		from += ", except in " + strings.Join(r.Exclude, ", ")
	}
	return []string{
		what + " Secrets are masked first.",
		from + ".",
		fmt.Sprintf("For %d days and up to %d MiB, on this machine alone, in %s.", r.Days(), r.MB(), w.Snapshot().Short(w.dirs.Data)),
	}
}

// TryMask shows what the built-in rules and these patterns make of a text.
func TryMask(patterns []string, text string) (string, error) {
	masker, err := mask.New(nonBlank(patterns))
	if err != nil {
		return "", err
	}
	return masker.Text(text), nil
}

func (w *Workspace) recording(c RecordingChoices) (settings.Recording, error) {
	r := settings.Recording{
		Only: w.folders(c.Only), Exclude: w.folders(c.Exclude), Minimal: c.Minimal,
		MaskPatterns: nonBlank(c.MaskPatterns), RetentionDays: c.Days, RetentionMB: c.MB,
	}
	if c.Days < 1 || c.MB < 1 {
		return r, errors.New("the history must keep at least 1 day and 1 MiB")
	}
	_, err := mask.New(r.MaskPatterns)
	return r, err
}

// folders spells each folder once, and as hooktap will see it.
func (w *Workspace) folders(entered []string) []string {
	var folders []string
	for _, name := range nonBlank(entered) {
		if folder := w.Folder(name); !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// Folder returns the folder that the user means by name: absolute, with its links resolved.
func (w *Workspace) Folder(name string) string {
	name = strings.TrimSpace(name)
	if name == "~" || strings.HasPrefix(filepath.ToSlash(name), "~/") {
		name = w.dirs.Home + name[1:]
	} else if !filepath.IsAbs(name) {
		name = filepath.Join(w.dir, name)
	}
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	return filepath.Clean(name) // it may exist later
}

// nonBlank drops the empty lines of a list that was typed, and is never nil.
func nonBlank(lines []string) []string {
	return slices.DeleteFunc(append([]string{}, lines...), func(line string) bool { return strings.TrimSpace(line) == "" })
}
