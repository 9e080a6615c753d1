package record

import "path/filepath"

// Inbox names the file that changes with every Append, for a reader to watch. It may not exist.
func (s Spool) Inbox() string { return filepath.Join(s.dir, openSegment) }
