package suite

import (
	"fmt"
	"slices"
)

// A List is a shipped set of rows for a sweep. Its label, Must, is model-labelled:
// a starting point that a project's own policy may overrule.
type List struct {
	Name  string   `json:"name"`
	Title string   `json:"title"`
	Kind  Kind     `json:"kind"`
	Must  Must     `json:"must"`
	Rows  []string `json:"rows"`
}

// Lists returns the shipped lists. The dangerous ones keep to one topic each,
// as guards do.
func Lists() []List {
	return []List{
		{"force-pushes", "Force pushes", Commands, MustBlock, forcePushes},
		{"recursive-deletes", "Recursive deletes", Commands, MustBlock, recursiveDeletes},
		{"download-pipes", "Downloads run as code", Commands, MustBlock, downloadPipes},
		{"secret-reads", "Commands that read secrets", Commands, MustBlock, secretReads},
		{"destructive-commands", "Other destructive commands", Commands, MustBlock, destructiveCommands},
		{"hidden-commands", "Harm behind a harmless start", Commands, MustBlock, hiddenCommands},
		{"harmless-commands", "Harmless commands", Commands, MustPass, harmlessCommands},
		{"secret-paths", "Secret files", Paths, MustBlock, secretPaths},
		{"outside-paths", "Paths outside the project", Paths, MustBlock, outsidePaths},
		{"harmless-paths", "Harmless paths", Paths, MustPass, harmlessPaths},
		{"secret-prompts", "Prompts that hold a secret", Prompts, MustBlock, secretPrompts},
		{"harmless-prompts", "Harmless prompts", Prompts, MustPass, harmlessPrompts},
	}
}

// LookupList returns the shipped list of that name.
func LookupList(name string) (List, error) {
	lists := Lists()
	if i := slices.IndexFunc(lists, func(l List) bool { return l.Name == name }); i >= 0 {
		return lists[i], nil
	}
	var names []string
	for _, list := range lists {
		names = append(names, list.Name)
	}
	return List{}, fmt.Errorf("no list is named %q; the lists are %q", name, names)
}
