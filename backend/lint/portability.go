package lint

import (
	"cmp"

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

// Unserved returns the subjects on which no other hook does h's job.
func (q Portability) Unserved(h *source.Hook, subjects []string) []string {
	return q.p.unserved(h, subjects)
}

// PerhapsServedBy returns a hook of the other agent's that gives h's scripts other
// arguments on one of the subjects, or nil. Only the author knows whether that is the same job.
func (q Portability) PerhapsServedBy(h *source.Hook, subjects []string) *source.Hook {
	return another(h, q.p.scriptSharers(h).firing, subjects)
}

// Wake makes later answers take it that h fires on the subjects.
func (q Portability) Wake(h *source.Hook, subjects []string) {
	for _, j := range q.p.jobsOf(h) {
		for _, subject := range subjects {
			j.firing[subject] = cmp.Or(j.firing[subject], h)
		}
	}
}

// Refuses reports whether a hook is seen to block: by exit status 2, a decision or a denial.
func (q Portability) Refuses(h *source.Hook) bool { return q.p.refuses(h) }

// OneCommand returns the shell command that does what Claude Code does with a hook's command and args.
func OneCommand(h *source.Hook) string { return joinArgs(h) }
