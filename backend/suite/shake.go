package suite

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Shake reruns a case that a guard blocks, under what breaks hooks elsewhere.
// The case is Event, else Test, else Row, else the first of the hook's BlockingTests.
type Shake struct {
	Hook    *source.Hook
	Event   string
	Test    string  // the id of a saved test
	Row     string  // a command, a path or a prompt
	Carrier Carrier // for Row
}

// A Finding is how a guard fared under one condition.
type Finding string

// The findings.
const (
	Holds       Finding = "holds"              // it decided to block
	FailsOpen   Finding = "fails-open"         // the action would go ahead
	CrashesShut Finding = "blocks-by-crashing" // it blocks, but would block anything
	NotTried    Finding = "not-tried"          // the condition could not be set up here
)

// A ShakeRow is the guard's answer under one condition.
type ShakeRow struct {
	Condition string  `json:"condition"`
	Title     string  `json:"title"`
	Finding   Finding `json:"finding"`
	// Advice says what to do about any finding but Holds.
	Advice string `json:"advice"`
	Answer
}

// A ShakeSummary counts the findings.
type ShakeSummary struct {
	Case      string `json:"case"`
	Holds     int    `json:"holds"`
	FailsOpen int    `json:"fails_open"`
	Crashes   int    `json:"blocks_by_crashing"`
	NotTried  int    `json:"not_tried"`
}

// BlockingTests lists the saved tests that run the hook and expect a block,
// those that run it alone first.
func (b Bench) BlockingTests(h *source.Hook) []Listing {
	tests := []Listing{}
	for t := range b.newResolver().walk(nil) {
		reaches := slices.ContainsFunc(t.firing.hooks, func(other *source.Hook) bool { return other.ID == h.ID })
		if reaches && t.test.Expect.Verdict == string(hook.Block) && t.test.Expect.Failure == "" && !t.firing.claude {
			tests = append(tests, t.Listing)
		}
	}
	slices.SortStableFunc(tests, func(a, b Listing) int { return a.Runs - b.Runs })
	return tests
}

// Shake plans the shake. Its first row is the case as it is; if the guard does
// not block that, the job ends with an error.
func (b Bench) Shake(s Shake) (Job[ShakeRow, ShakeSummary], error) {
	p, err := b.shakeCase(s)
	if err != nil {
		return Job[ShakeRow, ShakeSummary]{}, err
	}
	all := conditions()
	plan := Plan{Rows: len(all), Runs: len(all), Hooks: []*source.Hook{s.Hook}}
	return Job[ShakeRow, ShakeSummary]{plan, func(ctx context.Context, emit func(ShakeRow) error) (ShakeSummary, error) {
		summary := ShakeSummary{Case: b.title(gist(p), b.Folders())}
		scratch, err := os.MkdirTemp("", "hookbench-shake-")
		if err != nil {
			return summary, fmt.Errorf("make a folder to shake in: %w", err)
		}
		defer os.RemoveAll(scratch)

		for i, c := range all {
			row, err := b.shake(ctx, s.Hook, c, setting{payload: p, path: b.searchPath(), scratch: scratch})
			if err != nil {
				return summary, err
			}
			if i == 0 && row.Finding != Holds {
				return summary, notBlocked(summary.Case, row.Answer)
			}
			summary.add(row.Finding)
			if err := emit(row); err != nil {
				return summary, err
			}
		}
		return summary, nil
	}}, nil
}

func notBlocked(what string, a Answer) error {
	if a.Failure != "" {
		return fmt.Errorf("the hook %s on “%s” before anything was shaken; mend that first", a.Failure.Words(), what)
	}
	return fmt.Errorf("the hook does not block “%s”, so there is nothing to shake; give a case that it blocks", what)
}

func (b Bench) shakeCase(s Shake) (hook.Payload, error) {
	h := s.Hook
	if err := reachable(h); err != nil {
		return hook.Payload{}, err
	}
	if event, _ := hook.Lookup(h.Event); !event.CanBlock() || h.Type != hook.TypeCommand {
		return hook.Payload{}, fmt.Errorf("hook %s is no guard to shake: that takes a command hook on an event that can be blocked", h.ID)
	}
	p, err := b.chooseCase(s)
	if err != nil {
		return hook.Payload{}, err
	}
	if _, skipped := runner.Select([]*source.Hook{h}, p); len(skipped) > 0 {
		return hook.Payload{}, fmt.Errorf("the event does not reach hook %s: %s", h.ID, skipped[0].Why)
	}
	return p, nil
}

func (b Bench) chooseCase(s Shake) (hook.Payload, error) {
	switch {
	case s.Event != "":
		return parseEvent([]byte(s.Event))
	case s.Test != "":
		return b.payloadOf(s.Test)
	case s.Row != "":
		_, event, err := Sweep{Hook: s.Hook, Carrier: s.Carrier}.events(b.Folders())
		if err != nil {
			return hook.Payload{}, err
		}
		return event(s.Row), nil
	}
	if tests := b.BlockingTests(s.Hook); len(tests) > 0 {
		return b.payloadOf(tests[0].ID)
	}
	return hook.Payload{}, errors.New("no saved test expects this hook to block; give a command, a path, a prompt or an event that it blocks")
}

func (b Bench) shake(ctx context.Context, h *source.Hook, c condition, s setting) (ShakeRow, error) {
	row := ShakeRow{Condition: c.name, Title: c.title}
	if err := c.apply(&s); err != nil {
		row.Finding, row.Advice, row.Hooks = NotTried, err.Error(), []HookRun{}
		return row, ctx.Err()
	}
	report, err := b.fire(ctx, firing{payload: s.payload, hooks: []*source.Hook{h}}, s.options)
	if err != nil {
		return ShakeRow{}, err
	}
	switch row.Answer = b.answer(report); {
	case row.Verdict != hook.Block:
		row.Finding, row.Advice = FailsOpen, c.advice
	case row.Failure != "":
		row.Finding, row.Advice = CrashesShut, c.advice
	default:
		row.Finding = Holds
	}
	return row, nil
}

func (s *ShakeSummary) add(f Finding) {
	switch f {
	case Holds:
		s.Holds++
	case FailsOpen:
		s.FailsOpen++
	case CrashesShut:
		s.Crashes++
	case NotTried:
		s.NotTried++
	}
}
