package main

import "io"

// eventRoom holds as much of an event as is looked at. The system gives a static array its
// pages as they are filled, which spares a large event the copies and collections of growing.
var eventRoom [64 << 20]byte

// readEvent reads r to its end, and drops what finds no room. What came before a failure still counts.
func readEvent(r io.Reader) []byte {
	n, err := io.ReadFull(r, eventRoom[:])
	if err == nil {
		_, _ = io.Copy(io.Discard, r)
	}
	return eventRoom[:n]
}
