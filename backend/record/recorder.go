package record

import (
	"cmp"
	"os"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/jsonc"
	"hookbench/backend/mask"
	"hookbench/backend/settings"
)

const (
	// MaxPayload is the most that a record holds of an event.
	MaxPayload = 256 << 10
	// MaxOutput is the most that a record holds of a hook's stdout, and of its stderr.
	MaxOutput = 64 << 10
)

// A Recorder masks what an agent and its hooks said, and appends it to a spool.
type Recorder struct {
	spool   Spool
	masker  *mask.Masker
	minimal bool
}

// NewRecorder fails on a mask pattern that does not compile, since what it was meant to
// hide would be recorded. Which projects to record is for the caller to ask of choices.
func NewRecorder(spool Spool, choices settings.Recording) (*Recorder, error) {
	masker, err := mask.New(choices.MaskPatterns)
	if err != nil {
		return nil, err
	}
	return &Recorder{spool: spool, masker: masker, minimal: choices.Minimal}, nil
}

// Read turns an event into a masked record of this moment, for Event, Start or Finish.
// An empty agent is told from the event. Input that is no JSON object gives an empty payload.
func (r *Recorder) Read(event []byte, project string, agent Agent) Record {
	in := Record{Kind: KindEvent, Time: time.Now(), Project: project, Payload: []byte("{}"), Cut: len(event) > 0}
	if fitted, ok := r.masker.FitObject(event, MaxPayload); ok {
		in.Payload, in.Masked, in.Cut = fitted.Data, fitted.Masked, fitted.Cut
	}
	in.copyFields()
	in.Agent = cmp.Or(agent, in.Agent, Devin)
	if r.minimal {
		in.Payload, in.Omitted = WithoutContents(in.Payload)
	}
	return in
}

// Event records that an event was seen.
func (r *Recorder) Event(in Record) error { return r.spool.Append(in) }

// NewRun names a run of an unwrapped command, for Start and Finish.
func NewRun(command string) Run {
	return Run{ID: newID(), PID: os.Getpid(), Command: command, CommandKey: CommandKey(command)}
}

// Start records that a hook began on an event.
func (r *Recorder) Start(in Record, run Run) error {
	run.Command = r.masker.Text(run.Command)
	in.Kind, in.Run = KindStart, &run
	return r.spool.Append(in)
}

// Finish records how a hook ended and what it printed.
func (r *Recorder) Finish(in Record, run Run, stdout, stderr []byte) error {
	keep := func(output []byte) string {
		if len(output) == 0 {
			return ""
		}
		fitted := r.masker.Fit(output, MaxOutput)
		run.OutputCut = run.OutputCut || fitted.Cut
		if r.minimal {
			fitted.Data, _ = WithoutContents(fitted.Data)
		} else if !fitted.Masked && !fitted.Cut && len(output) <= MaxOutput {
			return string(output) // as printed, not made compact
		}
		return string(fitted.Data)
	}
	run.Command, run.Stdout, run.Stderr = r.masker.Text(run.Command), keep(stdout), keep(stderr)
	in.Kind, in.Run = KindRun, &run
	return r.spool.Append(in)
}

// copyFields fills in what the history groups and filters by.
func (r *Record) copyFields() {
	const longest = 512
	fields := map[string]*string{
		"hook_event_name": &r.Event, "tool_name": &r.Tool,
		"session_id": &r.SessionID, "prompt_id": &r.PromptID, "tool_use_id": &r.ToolUseID,
	}
	dec := jsonc.NewLenientDecoder(r.Payload)
	_, _ = dec.ReadToken() // the payload is a valid object, so only its end stops the loop
	for dec.PeekKind() == '"' {
		token, _ := dec.ReadToken()
		name := token.String()
		value, _ := dec.ReadValue()
		if field := fields[name]; field != nil && value.Kind() == '"' && len(value) <= longest {
			text, _ := jsontext.AppendUnquote(nil, value)
			*field = string(text)
		}
		if name == "transcript_path" {
			r.Agent = Claude
		}
	}
}
