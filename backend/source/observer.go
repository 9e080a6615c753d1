package source

import (
	"path/filepath"
	"strings"

	"hookbench/backend/command"
)

// observerTail makes the observer print nothing and exit 0 even when hooktap is gone or
// cannot run, and marks the hook as Hookbench's own.
const observerTail = " >/dev/null 2>&1 || cat >/dev/null # observer (Hookbench)"

// ObserverCommand returns the command that hands each event to the hooktap at path.
func ObserverCommand(path string) string {
	return command.Quote(filepath.ToSlash(path)) + observerTail
}

// IsObserver reports whether recording added the hook. A project's file cannot claim that.
func (h *Hook) IsObserver() bool {
	return h.File.Scope == User && h.File.IsDevinConfig() && strings.HasSuffix(h.Command, observerTail)
}
