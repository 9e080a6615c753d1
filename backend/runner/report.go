package runner

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/mask"
	"hookbench/backend/model"
	"hookbench/backend/source"
)

// A Report is the verdict on one event, and how each hook came to it.
type Report struct {
	hook.Verdict
	Event   string    `json:"event"`
	Tool    string    `json:"tool"`
	Hooks   []HookRun `json:"hooks"`
	Skipped []Skip    `json:"skipped"`
}

// A Label tells a reader which hook is meant.
type Label struct {
	ID       string `json:"id"`
	Source   string `json:"source"`    // the file's absolute path
	FileName string `json:"file_name"` // its name for people
	Line     int    `json:"line"`      // 0 for a draft
	Matcher  string `json:"matcher"`
	Type     string `json:"type"`
	Command  string `json:"command"` // or the prompt
}

// NewLabel returns the label of h.
func NewLabel(h *source.Hook) Label {
	l := Label{ID: h.ID, Source: h.File.Path, FileName: h.File.Name, Matcher: h.Matcher.String(), Type: h.Type, Command: h.Body()}
	if h.Handler != nil {
		l.Line = h.Position().Line
	}
	return l
}

// A HookRun is what one hook did, and what Devin makes of it.
type HookRun struct {
	Label
	hook.Result
	ExitCode   int     `json:"exit_code"` // -1 for a command that was killed or never started
	Signal     string  `json:"signal"`
	Stdout     string  `json:"stdout"`
	Stderr     string  `json:"stderr"`
	DurationMS float64 `json:"duration_ms"`
	// StdoutParts is Stdout with its stray bytes marked, where it has any. Masked sets it.
	StdoutParts []hook.OutputPart `json:"stdout_parts"`

	// For a prompt hook: the first exchange, and every answer when it was asked again.
	Exchange *model.Exchange `json:"exchange,omitempty"`
	Repeats  []Repeat        `json:"repeats"`
}

// A Repeat is one of several answers to the same question.
type Repeat struct {
	Outcome hook.Outcome `json:"outcome"`
	Reason  string       `json:"reason"`
}

func newHookRun(result hook.Result, took time.Duration) HookRun {
	return HookRun{
		Result: result, DurationMS: float64(took.Microseconds()) / 1000,
		StdoutParts: []hook.OutputPart{}, Repeats: []Repeat{},
	}
}

// Masked returns the report as it may be shown or kept, without secrets.
func (r Report) Masked(m *mask.Masker) Report {
	r.Reason, r.ToolOutput = shorten(m.Text(r.Reason)), maskOptional(m, r.ToolOutput)
	r.Context = each(r.Context, func(context *string) { *context = m.Text(*context) })
	r.Told = each(r.Told, func(told *hook.Message) { told.Text = shorten(m.Text(told.Text)) })
	r.Rewrites = maskRewrites(m, r.Rewrites)
	r.Hooks = each(r.Hooks, func(run *HookRun) { *run = run.Masked(m) })
	r.Skipped = each(r.Skipped, func(skip *Skip) { skip.Command = m.Text(skip.Command) })
	return r
}

// Masked returns the run as it may be shown or kept, without secrets.
func (r HookRun) Masked(m *mask.Masker) HookRun {
	for _, text := range []*string{&r.Command, &r.Stderr, &r.Reason, &r.Context, &r.StopReason} {
		*text = m.Text(*text)
	}
	r.Stdout, r.Reason = maskJSON(m, r.Stdout), shorten(r.Reason)
	r.ToolOutput, r.Rewrites = maskOptional(m, r.ToolOutput), maskRewrites(m, r.Rewrites)
	r.Notes = each(r.Notes, func(note *hook.Note) { note.Message = m.Text(note.Message) })
	r.Repeats = each(r.Repeats, func(repeat *Repeat) { repeat.Reason = m.Text(repeat.Reason) })
	if r.Exchange != nil {
		// The request was masked before it was sent, and is shown as it went.
		r.Exchange = new(*r.Exchange)
		r.Exchange.Reply = maskJSON(m, r.Exchange.Reply)
	}
	if r.Has(hook.NoteOutputNotJSON) {
		if parts := hook.SplitOutput(r.Stdout); len(parts) > 1 {
			r.StdoutParts = parts
		}
	}
	return r
}

// shorten is for masked text that repeats a hook's output, so that a report holds a flood only once.
func shorten(text string) string {
	const longest = 64 << 10
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest], "") + mask.CutMark
}

// maskJSON masks text that may be JSON, and keeps it valid if it is.
func maskJSON(m *mask.Masker, text string) string {
	masked, _ := m.JSON([]byte(text))
	return string(masked)
}

// maskRewrites masks the values as one object, since a key may be what makes its value a secret.
func maskRewrites(m *mask.Masker, rewrites []hook.Rewrite) []hook.Rewrite {
	object, changed := m.JSON((&hook.Verdict{Rewrites: rewrites}).UpdatedInput())
	if !changed {
		return rewrites
	}
	doc, err := jsonc.Parse(object)
	if err != nil {
		return each(rewrites, func(r *hook.Rewrite) { r.Value = strconv.Quote(mask.Placeholder) })
	}
	return hook.RewritesOf(doc.Root)
}

func maskOptional(m *mask.Masker, text *string) *string {
	if text == nil {
		return nil
	}
	return new(m.Text(*text))
}

// each returns a changed copy of items.
func each[T any](items []T, change func(*T)) []T {
	items = slices.Clone(items)
	for i := range items {
		change(&items[i])
	}
	return items
}
