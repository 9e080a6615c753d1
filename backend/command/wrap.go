package command

import "strings"

const (
	// offPrefix drains the event, so that the agent never writes to a closed
	// pipe, and exits before the shell reads the next line.
	offPrefix = "cat >/dev/null; exit 0 # off (Hookbench)\n"
	// tracePrefix names no path of this machine, and falls back to the running
	// shell for a teammate who has no hooktap. With exec, a signal that the agent
	// sends to its shell reaches hooktap.
	tracePrefix = `exec "$(command -v hooktap || echo "$0")" -c '`
	// afterQuote follows a single quote inside single quotes.
	afterQuote = `\''`
)

// Wrapped is a hook's command and the wrappers that Hookbench put around it.
// Off is always the outer one, so the two can be added and removed in any order.
type Wrapped struct {
	Command string // as the user wrote it
	Off     bool
	Traced  bool
}

// Unwrap takes the wrappers off the command text of a hook file. Text that
// merely resembles a wrapper is the user's own: Unwrap(text).Text() == text.
func Unwrap(text string) Wrapped {
	var w Wrapped
	w.Command, w.Off = strings.CutPrefix(text, offPrefix)
	if quoted, ok := strings.CutPrefix(w.Command, tracePrefix); ok {
		inner := strings.ReplaceAll(strings.TrimSuffix(quoted, "'"), "'"+afterQuote, "'")
		if traced := (Wrapped{Command: inner, Off: w.Off, Traced: true}); traced.Text() == text {
			return traced
		}
	}
	return w
}

// Text returns the command as it stands in a hook file.
func (w Wrapped) Text() string {
	var text strings.Builder
	for _, p := range w.Parts() {
		text.WriteString(p.Text)
	}
	return text.String()
}

// A Part is a stretch of a wrapped command.
type Part struct {
	Text  string
	Added bool // by a wrapper; the other parts, joined, are the user's command
}

// Parts splits Text by author. Wrapping only ever inserts, which lets an editor
// keep the user's own spelling of every character.
func (w Wrapped) Parts() []Part {
	var parts []Part
	if w.Off {
		parts = append(parts, Part{offPrefix, true})
	}
	if !w.Traced {
		return append(parts, Part{w.Command, false})
	}
	parts = append(parts, Part{tracePrefix, true})
	for piece := range strings.SplitAfterSeq(w.Command, "'") {
		parts = append(parts, Part{piece, false})
		if strings.HasSuffix(piece, "'") {
			parts = append(parts, Part{afterQuote, true})
		}
	}
	return append(parts, Part{"'", true})
}

// Quote returns s as one word that a POSIX shell reads back unchanged, newlines
// included. A word that needs no quotes gets none.
func Quote(s string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:,@+"
	if s != "" && strings.Trim(s, plain) == "" {
		return s
	}
	return "'" + strings.ReplaceAll(s, "'", "'"+afterQuote) + "'"
}
