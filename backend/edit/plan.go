package edit

import (
	"fmt"
	"path/filepath"
	"strings"

	"hookbench/backend/diff"
	"hookbench/backend/source"
)

// A Plan is an intent worked out against the files at one moment.
type Plan struct {
	Title   string
	Changes []Change         // in the order of writing; none if the files are already as wanted
	Notices []string         // what the user should know beside the diff
	Offers  []string         // what Target.Adapt would change
	Result  *source.Snapshot // what Devin would load afterwards
	Made    []*source.Hook   // the hooks of Result whose ids are new
	Own     []*source.Hook   // the hooks of Result whose commands are the user's own

	replay *slot // the entry that the plan undoes or redoes
}

// A Change takes one file from one State to another.
type Change struct {
	Path          string
	Name          string // for people
	Before, After State
	HooksOnly     bool // the states hold only the hooks part of ~/.claude.json

	madeFolder string // the outermost folder to remove with the file, if empty
}

// Diff returns the plan as a unified diff. Secrets in it are not masked.
func (p *Plan) Diff() string {
	var out strings.Builder
	for _, c := range p.Changes {
		from, to := c.header(), c.header()
		switch {
		case !c.Before.Exists:
			from = "/dev/null"
		case !c.After.Exists:
			to = "/dev/null"
		case c.changesMode():
			fmt.Fprintf(&out, "The mode of %s changes from %03o to %03o.\n", c.Name, c.Before.Perm, c.After.Perm)
		}
		out.WriteString(diff.Unified(from, to, c.Before.Text, c.After.Text))
	}
	return out.String()
}

// header names the file so that git apply, patch -p0 and patch -p1 all find it.
func (c Change) header() string {
	name := filepath.ToSlash(c.Name)
	if filepath.IsLocal(name) && !strings.HasPrefix(name, "~/") {
		name = "./" + name
	}
	if strings.Contains(name, " ") {
		name += "\t" // or patch ends the name at the space
	}
	return name
}

func (c Change) changesMode() bool {
	return c.Before.Exists && c.After.Exists && c.Before.Perm != c.After.Perm
}

func (c Change) reverse() Change {
	c.Before, c.After = c.After, c.Before
	return c
}
