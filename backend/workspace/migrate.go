package workspace

import (
	"hookbench/backend/edit"
	"hookbench/backend/migrate"
)

// A Migration sorts a project's Claude Code hooks by how they fare under Devin, lost guards first.
type Migration struct {
	Hooks      []MigrationItem `json:"hooks"`
	Unread     []Chore         `json:"unread"`  // parts of the files that may hold further hooks
	Changes    int             `json:"changes"` // how many of them applying would change
	LostGuards int             `json:"lost_guards"`
}

// A MigrationItem is one hook as it is before migrating, with its secrets masked.
type MigrationItem struct {
	ID string `json:"id"`
	Place
	Event      string       `json:"event"`
	Matcher    string       `json:"matcher"`
	Command    string       `json:"command"` // or the prompt
	Sort       migrate.Sort `json:"sort"`
	Why        string       `json:"why"`
	LostGuard  bool         `json:"lost_guard"`
	NewMatcher string       `json:"new_matcher"` // empty when it stays
	NewCommand string       `json:"new_command"` // in place of args; empty when it stays
	Chores     []Chore      `json:"chores"`
}

// A Chore is what a matcher cannot mend, and what to do about it.
type Chore struct {
	Text string `json:"text"`
	Place
}

// Migration surveys the project's Claude files, and with users also the user's.
// The intent applies it.
func (w *Workspace) Migration(users bool) (Migration, edit.Intent) {
	s, masker := w.Snapshot(), w.Masker()
	items := migrate.Survey(s, lintOptions(), users)
	shown := func(chores []migrate.Chore) []Chore {
		all := make([]Chore, len(chores))
		for i, chore := range chores {
			all[i] = Chore{masker.Text(chore.Text), newPlace(s, chore.Path, chore.Position)}
		}
		return all
	}
	m := Migration{Hooks: make([]MigrationItem, len(items)), Unread: shown(migrate.Unread(s, users))}
	for i, item := range items {
		h := item.Hook
		m.Hooks[i] = MigrationItem{
			ID: h.ID, Place: newPlace(s, h.File.Path, h.Position()), Event: h.Event, Matcher: h.Matcher.String(),
			Command: masker.Text(h.Body()), Sort: item.Sort, Why: item.Why, LostGuard: item.LostGuard,
			NewMatcher: item.Matcher, NewCommand: masker.Text(item.Command), Chores: shown(item.Chores),
		}
		if item.Matcher != "" || item.Command != "" {
			m.Changes++
		}
		if item.LostGuard {
			m.LostGuards++
		}
	}
	return m, migrate.Intent(items)
}
