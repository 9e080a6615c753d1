package edit

import "slices"

// Revert gives a file the bytes that it had before the latest change with that title. It changes
// nothing unless the file existed then, and is still exactly what that change left.
func (j Journal) Revert(title, path string) Intent {
	return onFile("Revert", path, func(_ *planner, f *pending) error {
		slots, err := j.slots()
		for _, s := range slices.Backward(slots) {
			entry, err := j.store(s).Load()
			if err != nil || s.undone || entry.Title != title {
				continue
			}
			for _, stored := range entry.Files {
				if stored.Path != f.Path || !stored.Existed || !stored.Patch.To.Identifies(f.Before.Text) {
					continue
				}
				if before, ok := stored.Patch.Reverse().Apply(f.Before.Text); ok {
					return f.replace(before, f.usualPerm())
				}
			}
			break
		}
		return err
	})
}
