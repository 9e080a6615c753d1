package app

import (
	"cmp"
	"errors"
	"strings"

	"hookbench/backend/opener"
	"hookbench/backend/settings"
)

// Preferences are the settings that concern only the window.
type Preferences struct {
	Theme  string `json:"theme"`
	Editor string `json:"editor"`
}

// Preferences returns the user's choices.
func (a *App) Preferences() (Preferences, error) {
	return guard(a, func() (Preferences, error) {
		s, err := settings.Load(a.dirs)
		return Preferences{Theme: s.Window.Theme, Editor: s.Window.Editor}, err
	})
}

// SetPreferences stores the user's choices.
func (a *App) SetPreferences(p Preferences) error {
	_, err := guard(a, func() (struct{}, error) {
		return struct{}{}, settings.Update(a.dirs, func(s *settings.Settings) {
			s.Window.Theme, s.Window.Editor = p.Theme, strings.TrimSpace(p.Editor)
		})
	})
	return err
}

// DetectedEditor returns the command that opens files while the user has named none.
func (a *App) DetectedEditor() (string, error) {
	return guard(a, func() (string, error) { return opener.Detect(), nil })
}

// OpenInEditor shows a place in a file in the user's editor.
func (a *App) OpenInEditor(path string, line, column int) error {
	_, err := guard(a, func() (none struct{}, _ error) {
		chosen, err := a.Preferences()
		if err != nil {
			return none, err
		}
		command := cmp.Or(chosen.Editor, opener.Detect())
		if command == "" {
			return none, errors.New("No editor was found. Name yours under Settings")
		}
		return none, opener.Open(command, opener.Place{Path: path, Line: max(line, 1), Column: max(column, 1)})
	})
	return err
}
