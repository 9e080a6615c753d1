package settings

import (
	"cmp"
	"path/filepath"
	"slices"
)

// The history's bounds until the user sets others.
const (
	DefaultRetentionDays = 30
	DefaultRetentionMB   = 2048
)

// Recording says what the recorder keeps, from where and for how long.
// Its folders are absolute, with symlinks resolved.
type Recording struct {
	Only          []string `json:"only"`           // the projects to record; empty for all
	Exclude       []string `json:"exclude"`        // folders whose projects are never recorded
	Minimal       bool     `json:"minimal"`        // leave out prompts and file contents
	MaskPatterns  []string `json:"mask_patterns"`  // regular expressions, beside the built-in ones
	RetentionDays int      `json:"retention_days"` // 0 for the default
	RetentionMB   int      `json:"retention_mb"`   // 0 for the default
}

// Days is how long the history keeps a record.
func (r Recording) Days() int { return cmp.Or(max(r.RetentionDays, 0), DefaultRetentionDays) }

// MB is the size, in mebibytes, past which the history drops its oldest records.
func (r Recording) MB() int { return cmp.Or(max(r.RetentionMB, 0), DefaultRetentionMB) }

// Covers reports whether events and traced runs in the project are recorded.
func (r Recording) Covers(project string) bool {
	holds := func(folder string) bool {
		rel, err := filepath.Rel(folder, project)
		return err == nil && filepath.IsLocal(rel)
	}
	return (len(r.Only) == 0 || slices.ContainsFunc(r.Only, holds)) && !slices.ContainsFunc(r.Exclude, holds)
}
