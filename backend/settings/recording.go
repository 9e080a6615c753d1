package settings

// Recording says what the recorder keeps, from where and for how long.
type Recording struct {
	Only          []string `json:"only"`           // the projects to record; empty for all
	Exclude       []string `json:"exclude"`        // folders whose projects are never recorded
	Minimal       bool     `json:"minimal"`        // leave out prompts and file contents
	MaskPatterns  []string `json:"mask_patterns"`  // regular expressions, beside the built-in ones
	RetentionDays int      `json:"retention_days"` // 0 for the default
	RetentionMB   int      `json:"retention_mb"`   // 0 for the default
}
