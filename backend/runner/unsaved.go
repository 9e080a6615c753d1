package runner

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"hookbench/backend/command"
	"hookbench/backend/proc"
)

// standIn points the command at unsaved text in place of the scripts that it names,
// without touching the project. The text goes into a temporary copy of the project
// that consists of links, so that a script still finds what lies beside it.
func standIn(spec *proc.Spec, reading command.Reading, root string, unsaved map[string]string) (remove func(), err error) {
	mirror, err := os.MkdirTemp("", "hookbench-script-")
	if err != nil {
		return nil, err
	}
	cleanUp := func() { _ = os.RemoveAll(mirror) }
	defer func() {
		if err != nil {
			cleanUp()
		}
	}()

	places := map[string]string{}
	for path, text := range unsaved {
		places[path] = mirrored(mirror, path)
		if err := writeStandIn(places[path], path, text); err != nil {
			return nil, fmt.Errorf("copy the unsaved script: %w", err)
		}
	}
	for path := range unsaved {
		linkNeighbours(mirror, path, root)
	}

	targets := slices.DeleteFunc(slices.Clone(reading.Targets), func(t command.Target) bool { return places[t.Path] == "" })
	if len(targets) == 0 || slices.ContainsFunc(targets, func(t command.Target) bool { return t.Span.Approximate }) {
		return nil, errors.New("the command does not name the script plainly, so unsaved text cannot stand in for it; save the script first")
	}
	slices.SortFunc(targets, func(a, b command.Target) int { return b.Span.Start - a.Span.Start })
	for i, t := range slices.CompactFunc(targets, func(a, b command.Target) bool { return a.Span == b.Span }) {
		// A variable is one word at any depth of quoting, which a path is not.
		name := fmt.Sprintf("HOOKBENCH_SCRIPT_%d", i)
		spec.Env = append(spec.Env, name+"="+filepath.ToSlash(places[t.Path]))
		spec.Command = spec.Command[:t.Span.Start] + `"$` + name + `"` + spec.Command[t.Span.End:]
	}
	return cleanUp, nil
}

func mirrored(mirror, path string) string {
	return filepath.Join(mirror, filepath.Clean(path[len(filepath.VolumeName(path)):]))
}

// writeStandIn gives the copy the run bit only if saving would leave it with one.
func writeStandIn(place, original, text string) error {
	mode := fs.FileMode(0o700)
	if info, err := os.Stat(original); err == nil {
		mode = info.Mode() & 0o700
	}
	if err := os.MkdirAll(filepath.Dir(place), 0o700); err != nil {
		return err
	}
	return os.WriteFile(place, []byte(text), mode)
}

// linkNeighbours links what lies beside the script, and beside each folder above
// it as far as root. A name that the mirror has already is left as it is.
func linkNeighbours(mirror, script, root string) {
	for dir := filepath.Dir(script); ; dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir) // A new script's folder may not exist yet.
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			_ = os.Symlink(path, mirrored(mirror, path))
		}
		if inside, err := filepath.Rel(root, dir); err != nil || inside == "." || !filepath.IsLocal(inside) {
			return
		}
	}
}
