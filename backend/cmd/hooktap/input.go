package main

import (
	"io"
	"runtime/debug"
)

// maxEvent is how much of an event is looked at. The rest is read and dropped.
const maxEvent = 64 << 20

// readEvent reads r to its end.
func readEvent(r io.Reader) []byte {
	small := make([]byte, 16<<10)
	n, err := io.ReadFull(r, small)
	if err != nil {
		return small[:n]
	}
	// Memory that is never touched costs nothing, so one buffer for the largest event is
	// cheaper than a growing one, provided that its size does not start the collector.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(3 * maxEvent)
	large := make([]byte, maxEvent)
	copy(large, small)
	more, err := io.ReadFull(r, large[n:])
	if err == nil {
		_, _ = io.Copy(io.Discard, r)
	}
	return large[:n+more]
}
