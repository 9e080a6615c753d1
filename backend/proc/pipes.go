package proc

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
)

// OutputLimit is how much of each output stream is kept.
const OutputLimit = 4 << 20

// floodPipe is the size of a pipe whose output has passed the limit.
const floodPipe = 1 << 20

// An Output is the start of what a command wrote to one stream.
type Output struct {
	Kept    []byte // at most OutputLimit bytes
	Dropped int64  // how many more were read and thrown away
}

// pipes are a command's three streams. They are made here, not by os/exec, whose
// Wait hides a child that holds them open unless the exit status is 0.
type pipes struct {
	stdin, stdout, stderr *os.File   // our ends
	theirs                []*os.File // the command's
	out, err              Output
	drained               chan struct{} // closed once both outputs have ended
}

func attach(cmd *exec.Cmd) (*pipes, error) {
	inR, inW, inErr := os.Pipe()
	outR, outW, outErr := os.Pipe()
	errR, errW, errErr := os.Pipe()
	p := &pipes{
		stdin: inW, stdout: outR, stderr: errR,
		theirs:  []*os.File{inR, outW, errW},
		drained: make(chan struct{}),
	}
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		p.close()
		return nil, err
	}
	cmd.Stdin, cmd.Stdout, cmd.Stderr = inR, outW, errW
	return p, nil
}

// serve feeds and drains a command that has started.
func (p *pipes) serve(input []byte) {
	closeAll(p.theirs...)
	go func() {
		_, _ = p.stdin.Write(input) // A command may leave its input unread.
		closeAll(p.stdin)
	}()
	go func() {
		var stderr sync.WaitGroup
		stderr.Go(func() { p.err = drain(p.stderr) })
		p.out = drain(p.stdout)
		stderr.Wait()
		close(p.drained)
	}()
}

// collect stops reading, even if a process outside the group still holds a pipe,
// and returns what was read.
func (p *pipes) collect() (stdout, stderr Output) {
	closeAll(p.stdout, p.stderr)
	<-p.drained
	return p.out, p.err
}

func (p *pipes) close() {
	closeAll(p.theirs...)
	closeAll(p.stdin, p.stdout, p.stderr)
}

// closeAll closes files that may be nil or closed already.
func closeAll(files ...*os.File) {
	for _, f := range files {
		_ = f.Close()
	}
}

// drain reads r until it ends or is closed.
func drain(r *os.File) Output {
	kept, err := io.ReadAll(io.LimitReader(r, OutputLimit))
	output := Output{Kept: kept}
	if len(kept) < OutputLimit {
		return output
	}
	// io.Discard would take the flood 8 KiB at a time.
	widen(r)
	for buf := make([]byte, floodPipe); err == nil; {
		var n int
		n, err = r.Read(buf)
		output.Dropped += int64(n)
	}
	return output
}
