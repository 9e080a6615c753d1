package main

import (
	"errors"
	"os"
	"time"
)

const (
	// maxKept is how much of a hook's output is looked at, as in a test run.
	maxKept = 4 << 20
	// grace is how long output may stay open after the hook has exited.
	grace = 50 * time.Millisecond
)

// A relay passes one of a hook's outputs on to the agent, and keeps its beginning.
type relay struct {
	from, to *os.File
	kept     []byte
	done     chan struct{}
}

func startRelay(from, to *os.File) *relay {
	r := &relay{from: from, to: to, done: make(chan struct{})}
	go r.run()
	return r
}

func (r *relay) run() {
	defer close(r.done)
	defer r.from.Close() // if the agent stopped reading, the hook finds out as it would have

	buf := make([]byte, 64<<10) // all that a pipe holds
	var err error
	for err == nil {
		err = r.pass(buf)
	}
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return
	}
	// A slow agent may have used up the grace, with the hook's last words still in the pipe.
	_ = r.from.SetReadDeadline(time.Now().Add(grace))
	if err = r.pass(buf); err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
		handOver(r.from, r.to)
	}
}

func (r *relay) pass(buf []byte) error {
	n, err := r.from.Read(buf)
	if err != nil {
		return err
	}
	r.kept = append(r.kept, buf[:min(n, maxKept-len(r.kept))]...)
	_, err = r.to.Write(buf[:n])
	return err
}

// finishRelays waits for the outputs of a hook that has exited. One that a background child
// keeps open is handed over, so that the child neither holds hooktap up nor loses its reader.
func finishRelays(relays ...*relay) {
	for _, r := range relays {
		_ = r.from.SetReadDeadline(time.Now().Add(grace)) // Windows has none, and waits for the child
	}
	for _, r := range relays {
		<-r.done
	}
}
