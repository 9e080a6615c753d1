package workspace

import (
	"hookbench/backend/mask"
	"hookbench/backend/settings"
)

// Masker masks what is shown, with the user's patterns too. Where those cannot be had,
// the places that edit them say so, and the built-in ones still apply.
func (w *Workspace) Masker() *mask.Masker {
	if user, err := settings.Load(w.dirs); err == nil {
		if masker, err := mask.New(user.Recording.MaskPatterns); err == nil {
			return masker
		}
	}
	return mask.Default()
}
