package source

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
)

// TeamFormat is the version of the team file's format. A file without "version" has the first.
const TeamFormat = 1

// Team is the nearest .devin/hookbench.json, in which a team commits its Devin
// version and its silenced rules. Without one, Path says where it would go.
type Team struct {
	*content
	Path         string
	DevinVersion hook.Version // zero when it names none
	Fault        *Fault       // why the file does not count, or nil
}

func (s *Snapshot) teamPaths() []string {
	var paths []string
	for _, folder := range slices.Backward(s.folders()) {
		paths = append(paths, filepath.Join(folder, ".devin", "hookbench.json"))
	}
	return paths
}

func (s *Snapshot) team() Team {
	paths := s.teamPaths()
	path := paths[max(0, slices.IndexFunc(paths, func(path string) bool { return !s.contents[path].missing }))]
	t := Team{content: s.contents[path], Path: path, Fault: s.contents[path].fault}

	refuse := func(n *jsonc.Node, message string) {
		t.Fault = &Fault{Kind: BadShape, Node: n, Offset: n.Start, Message: message}
	}
	top := t.Top()
	switch format, devin := top.Get("version"), top.Get("devin_version"); {
	case top != nil && !top.Is(jsonc.Object):
		refuse(top, "the file must be an object, not "+string(top.Kind))
	case format.Float() > TeamFormat:
		refuse(format, fmt.Sprintf("written by a newer Hookbench (format %s; this one reads %d); upgrade Hookbench", format.Raw(), TeamFormat))
	case devin != nil:
		var err error
		if t.DevinVersion, err = hook.ParseVersion(cmp.Or(devin.Text(), string(devin.Raw()))); err != nil {
			refuse(devin, err.Error())
		}
	}
	return t
}
