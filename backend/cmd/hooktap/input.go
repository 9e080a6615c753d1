package main

import (
	"io"
)

// maxEvent is how much of an event is looked at. The rest is read and dropped.
const maxEvent = 64 << 20

// readEvent reads r to its end. What came before a failure still counts.
func readEvent(r io.Reader) []byte {
	event, _ := io.ReadAll(io.LimitReader(r, maxEvent))
	if len(event) == maxEvent {
		_, _ = io.Copy(io.Discard, r)
	}
	return event
}
