package settings

import "path/filepath"

// Settings are the user's choices. The zero value of each field is its default.
type Settings struct {
	DevinVersion string    `json:"devin_version"` // empty: the team's, else the installed one
	Recording    Recording `json:"recording"`
	Model        Model     `json:"model"`
	Window       Window    `json:"window"`
}

func store(d Dirs) Store[Settings] {
	return Store[Settings]{Path: filepath.Join(d.Config, "settings.json"), Version: 1}
}

// Load reads the user's settings.
func Load(d Dirs) (Settings, error) { return store(d).Load() }

// Update changes the user's settings.
func Update(d Dirs, change func(*Settings)) error { return store(d).Update(change) }
