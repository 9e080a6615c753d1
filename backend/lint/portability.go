package lint

import (
	"hookbench/backend/source"
)

// A Dependence is a place in a hook's command or script that relies on Claude Code in a
// way that no matcher mends.
type Dependence struct {
	Place
	Tool  string // a test for this tool of Claude Code's, without one for Devin's; or
	Field string // a read of this field, which Devin never sends, without a fallback
}

// A Portability answers questions about carrying hooks over to Devin. It reads each
// command and script once, however many hooks name it.
type Portability struct{ p *pass }

// NewPortability returns the answers for one snapshot.
func NewPortability(s *source.Snapshot, options Options) Portability {
	return Portability{newPass(s, options)}
}

// Dependences returns what a hook's command and scripts expect of Claude Code.
func (q Portability) Dependences(h *source.Hook) []Dependence {
	if h.Command == "" {
		return nil
	}
	var all []Dependence
	for _, c := range q.p.codeOf(q.p.shellHook(h)) {
		for _, test := range c.tools {
			all = append(all, Dependence{Place: c.at(test), Tool: test.word})
		}
		for _, field := range c.fields {
			if !field.covered {
				all = append(all, Dependence{Place: c.at(field), Field: field.word})
			}
		}
	}
	return all
}

// ServedBy returns an active hook that runs the same scripts, or the same text, on a call
// that h was meant for. Making h fire there would do the job twice. It returns nil when there is none.
func (q Portability) ServedBy(h *source.Hook) *source.Hook { return q.p.servedBy(h) }

// Refuses reports whether a hook is seen to block: by exit status 2, a decision or a denial.
func (q Portability) Refuses(h *source.Hook) bool { return q.p.refuses(h) }

// OneCommand returns the shell command that does what Claude Code does with a hook's command and args.
func OneCommand(h *source.Hook) string { return joinArgs(h) }
