package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/lint"
	"hookbench/backend/source"
)

// A Ladder answers "why not?" for one hook: all that must hold for it to do its
// job, in order, as far as the first step that fails.
type Ladder struct {
	DevinVersion string `json:"devin_version"` // for which the evidence holds
	Steps        []Step `json:"steps"`
}

// A Step is one thing that must hold.
type Step struct {
	Title    string        `json:"title"`
	State    StepState     `json:"state"`
	Detail   string        `json:"detail"`
	Evidence hook.Evidence `json:"evidence"`
	Remedy   string        `json:"remedy"` // the way out, or the way to find out
	Next     StepAction    `json:"next"`   // the part of Hookbench that takes it
	Place
}

// A StepState says how a step went.
type StepState string

// The states.
const (
	StepPassed     StepState = "passed"
	StepFailed     StepState = "failed"
	StepUnknown    StepState = "unknown" // nothing shows it yet, either way
	StepNotReached StepState = "not-reached"
)

// A StepAction names where to go on from a step.
type StepAction string

// The actions.
const (
	GoToProblems StepAction = "problems"
	GoToSources  StepAction = "sources"
	GoToTest     StepAction = "test"
	GoToLive     StepAction = "live"
)

// Ladder climbs the steps for the hook with that id.
func (w *Workspace) Ladder(ctx context.Context, id string) (Ladder, error) {
	s := w.Snapshot()
	h, err := s.Hook(id)
	if err != nil {
		return Ladder{}, err
	}
	c := climb{s: s, h: h, broken: w.whyBroken(s, h), runs: w.runsOf(ctx, s, h)}
	masker := w.Masker()
	ladder := Ladder{DevinVersion: s.Version.String()}
	failed := false
	for _, rung := range []struct {
		title string
		climb func() Step
	}{
		{"File read", c.fileRead},
		{"Event known", c.eventKnown},
		{"Matcher hit", c.matcherHit},
		{"Process started", c.processStarted},
		{"Output accepted", c.outputAccepted},
		{"Seen in a real session", c.seenInSession},
	} {
		step := Step{State: StepNotReached}
		if !failed {
			step = rung.climb()
			failed = step.State == StepFailed
		}
		step.Title, step.Detail = rung.title, masker.Text(step.Detail)
		ladder.Steps = append(ladder.Steps, step)
	}
	return ladder, nil
}

type climb struct {
	s      *source.Snapshot
	h      *source.Hook
	broken *lint.Problem
	runs   hookRuns
}

// step makes a step about a value in the hook's file.
func (c climb) step(state StepState, offset int, evidence hook.Evidence, detail string) Step {
	return Step{State: state, Detail: detail, Evidence: evidence, Place: newPlace(c.s, c.h.File.Path, c.h.File.Position(offset))}
}

func (s Step) then(next StepAction, remedy string) Step {
	s.Next, s.Remedy = next, remedy
	return s
}

var loadRemedies = map[source.FaultKind]string{
	source.WrappedHooks:   `Take the events out of the "hooks" wrapper.`,
	source.MissingWrapper: `Put the events inside "hooks".`,
	source.UnknownEvent:   "Mend or remove that event, or upgrade Devin.",
	source.DuplicateKey:   "Merge the two members into one.",
	source.ForeignType:    "Write a command or prompt hook that does the same.",
}

func (c climb) fileRead() Step {
	switch f := c.h.Fault; {
	case f == nil || c.h.EventFault() != nil:
		return c.step(StepPassed, c.h.Handler.Start, hook.Documented, "Devin reads "+c.h.File.Name)
	case f.Kind == source.NotRead:
		return c.step(StepFailed, c.h.Handler.Start, f.Evidence, f.Message).then(GoToSources, "Let Devin read the file, or copy the hook to one that it reads.")
	default:
		return c.step(StepFailed, f.Offset, f.Evidence, f.Message).then(GoToProblems, cmp.Or(loadRemedies[f.Kind], "Mend the entry."))
	}
}

func (c climb) eventKnown() Step {
	if f := c.h.EventFault(); f != nil {
		remedy := "Use one of Devin's events: " + strings.Join(c.s.Version.EventNames(), ", ")
		return c.step(StepFailed, f.Offset, f.Evidence, f.Message).then(GoToProblems, cmp.Or(hook.Substitutes[c.h.Event], remedy)+".")
	}
	event, _ := hook.Lookup(c.h.Event)
	return c.step(StepPassed, c.h.Entry.KeySpan.Start, hook.Documented, event.Name+" fires "+event.Fires)
}

func (c climb) matcherHit() Step {
	m := c.h.Matcher
	event, _ := hook.Lookup(c.h.Event)
	at := cmp.Or[*jsonc.Node](c.h.Group.Get("matcher"), c.h.Group).Start
	evidence := hook.Documented
	if m.Bad != "" || m.Doubt != "" || m.String() == "*" || !m.All() && event.Subject == hook.SubjectNone {
		evidence = hook.Assumed
	}

	switch dead := m.Dead(event); {
	case dead != "":
		remedy := "Empty the matcher, or name one of Devin's tools."
		if wide, ok := m.Widen(); ok && event.Subject == hook.SubjectTool {
			remedy, evidence = fmt.Sprintf("The matcher %s serves both agents.", wide), hook.Observed
			if own, _ := m.ForDevin(); !c.h.File.Claude {
				remedy = fmt.Sprintf("Change the matcher to %s.", own)
			}
		} else if event.Subject != hook.SubjectTool {
			remedy = "Empty the matcher."
		}
		return c.step(StepFailed, at, evidence, dead).then(GoToProblems, remedy)
	case m.Doubt != "":
		return c.step(StepUnknown, at, evidence, m.Doubt).then(GoToProblems, "Write the matcher without it.")
	case m.All() || event.Subject == hook.SubjectNone:
		return c.step(StepPassed, at, evidence, "it fires on every "+event.Name)
	case event.Subject == hook.SubjectTrigger:
		triggers := slices.DeleteFunc(slices.Clone(hook.Triggers), func(t string) bool { return !m.Matches(t) })
		return c.step(StepPassed, at, evidence, "it catches "+strings.Join(triggers, ", "))
	case len(m.Tools()) == 0:
		return c.step(StepUnknown, at, evidence, "it catches none of the tools that Hookbench knows, which is right for an MCP tool or a new one").
			then(GoToLive, "Record a session to see the tools' real names.")
	default:
		return c.step(StepPassed, at, evidence, "it catches "+strings.ReplaceAll(strings.Join(m.Tools(), ", "), hook.SampleMCPTool, "MCP tools"))
	}
}
