package workspace

import "hookbench/backend/schema"

// Schema returns the JSON Schema of a hook file.
func (w *Workspace) Schema(file string) (string, error) {
	s := w.Snapshot()
	f, err := s.File(file)
	if err != nil {
		return "", err
	}
	text, err := schema.For(s.Version, f.Bare)
	return string(text), err
}
