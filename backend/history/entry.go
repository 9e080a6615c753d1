package history

import (
	"cmp"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/record"
)

const (
	// maxLineBytes bounds the texts that a list shows of a record.
	maxLineBytes = 300
	// earliestTimeoutMS tells a timeout, which counts seconds, from a hook that signals itself.
	earliestTimeoutMS = 500
)

// An Entry is a stored record. Its Kind is never record.KindStart.
type Entry struct {
	Seq int64
	record.Record
	Summary string // what the event is about, in one line: the command, the path in the project, the prompt
	Answer  string // what came of it: a tool's response, or a run's reason, context or first note

	Outcome hook.Outcome // of a run, by the newest Devin
	Killed  bool         // a run without an end, and so without exit status, output or duration
}

// Facet returns what a filter can ask about the entry.
func (e *Entry) Facet() Facet {
	f := Facet{Project: e.Project, Agent: e.Agent, Kind: e.Kind, Event: e.Event, Tool: e.Tool, Outcome: e.Outcome}
	if e.Run != nil {
		f.CommandKey, f.Command = e.Run.CommandKey, e.Run.Command
	}
	return f
}

// Judge says what Devin makes of a whole run, in the setting f, whose Event it fills in.
func (e *Entry) Judge(f hook.Firing) hook.Result {
	f.Event, _ = hook.Lookup(e.Event)
	f.Event.Name = e.Event // also one that only Claude Code has
	run := e.Run
	stopped := (run.Signal == "terminated" || run.Signal == "killed") && run.DurationMS >= earliestTimeoutMS
	result := hook.Judge(f, hook.Ending{
		ExitCode: run.ExitCode, Signal: run.Signal, TimedOut: e.Killed || stopped,
		Stdout: run.Stdout, Stderr: run.Stderr, Cut: run.OutputCut,
	})
	if result.Outcome == hook.Timeout {
		result.Assume("A hook that was killed ran into its timeout; quitting the agent looks the same.")
	}
	return result
}

// describe makes an entry of a record. A start becomes a killed run.
func describe(r record.Record) Entry {
	var event map[string]any
	_ = json.Unmarshal(r.Payload, &event, jsonc.Lenient()) // a payload that tells nothing is kept all the same
	e := Entry{Record: r, Summary: oneLine(strings.TrimPrefix(subject(event), filepath.ToSlash(r.Project)+"/"))}
	if r.Run == nil {
		e.Answer = oneLine(toolResponse(event))
		return e
	}
	if r.Kind == record.KindStart {
		e.Kind, e.Killed, e.Run.ExitCode = record.KindRun, true, -1
	}
	result := e.Judge(hook.Firing{Version: hook.Newest})
	e.Outcome, e.Answer = result.Outcome, oneLine(cmp.Or(result.Reason, result.Context))
	// A timeout's note names a number of seconds, which only the hook's file can tell.
	if e.Answer == "" && len(result.Notes) > 0 && e.Outcome != hook.Timeout {
		e.Answer = oneLine(result.Notes[0].Message)
	}
	return e
}

// subject returns the most telling string of a payload, whichever agent sent it.
func subject(event map[string]any) string {
	input, _ := event["tool_input"].(map[string]any)
	return cmp.Or(
		firstString(input, "command", "file_path", "notebook_path", "pattern", "url", "query", "title", "task", "skill", "path"),
		firstString(event, "prompt", "last_assistant_message", "summary", "text", "source", "reason", "trigger"))
}

func toolResponse(event map[string]any) string {
	response, _ := event["tool_response"].(map[string]any)
	text := firstString(response, "error", "output", "stdout")
	if succeeded, known := response["success"].(bool); known && !succeeded {
		return "The tool failed. " + text
	}
	return text
}

func firstString(object map[string]any, keys ...string) string {
	for _, key := range keys {
		if text, _ := object[key].(string); text != "" {
			return text
		}
	}
	return ""
}

func oneLine(text string) string {
	if len(text) > maxLineBytes {
		end := maxLineBytes
		for end > 0 && !utf8.RuneStart(text[end]) {
			end--
		}
		text = text[:end] + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}
