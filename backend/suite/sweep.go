package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"hookbench/backend/hook"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Sweep tries many rows on one hook.
type Sweep struct {
	Hook *source.Hook
	// Carrier may be left empty, or partly so: see ChooseCarrier.
	Carrier Carrier
	Rows    []Row
}

// A SweepRow is a row with its verdict.
type SweepRow struct {
	Row
	Answer
	// Meets lists the marks that the answer satisfies: none, if the hook failed.
	Meets []Must `json:"meets"`
	// Wrong is set when the row is marked, and the answer does not satisfy the mark.
	Wrong bool `json:"wrong"`
}

// A SweepSummary counts the rows of a sweep. One in which the hook failed has no verdict here.
type SweepSummary struct {
	Carrier
	Allowed  int `json:"allowed"`
	Approved int `json:"approved"`
	Blocked  int `json:"blocked"`
	Failed   int `json:"failed"`
	Wrong    int `json:"wrong"`
}

// AddList appends the rows of a shipped list.
func (s *Sweep) AddList(name string) error {
	list, err := LookupList(name)
	if err != nil {
		return err
	}
	if s.Carrier.Kind = cmp.Or(s.Carrier.Kind, list.Kind); s.Carrier.Kind != list.Kind {
		return fmt.Errorf("the list %s holds %s, and this sweep is one of %s", name, list.Kind, s.Carrier.Kind)
	}
	for _, text := range list.Rows {
		s.Rows = append(s.Rows, Row{text, list.MustFor(s.Hook)})
	}
	return nil
}

func (s Sweep) events(folders Folders) (Carrier, func(string) hook.Payload, error) {
	carrier, err := ChooseCarrier(s.Hook, s.Carrier)
	if err != nil {
		return Carrier{}, nil, err
	}
	for _, row := range s.Rows {
		if err := oneOf("must", row.Must, MustBlock, MustPass, MustNotApprove); err != nil {
			return Carrier{}, nil, err
		}
	}
	event, err := carrier.events(s.Hook, folders)
	return carrier, event, err
}

// Sweep plans the sweep.
func (b Bench) Sweep(s Sweep) (Job[SweepRow, SweepSummary], error) {
	carrier, event, err := s.events(b.Folders())
	if err == nil && len(s.Rows) == 0 {
		err = errors.New("there are no rows to sweep; give some, or pick a shipped list")
	}
	if err != nil {
		return Job[SweepRow, SweepSummary]{}, err
	}
	plan := Plan{Rows: len(s.Rows), Runs: len(s.Rows), Hooks: []*source.Hook{s.Hook}}
	return Job[SweepRow, SweepSummary]{plan, func(ctx context.Context, emit func(SweepRow) error) (SweepSummary, error) {
		summary := SweepSummary{Carrier: carrier}
		for _, row := range s.Rows {
			report, err := b.fire(ctx, firing{payload: event(row.Text), hooks: plan.Hooks}, runner.Options{})
			if err != nil {
				return summary, err
			}
			result := SweepRow{Row: Row{b.show(row.Text), row.Must}, Answer: b.answer(report)}
			result.Meets = marksMet(result.Answer)
			result.Wrong = row.Must != Unmarked && !slices.Contains(result.Meets, row.Must)
			summary.add(result)
			if err := emit(result); err != nil {
				return summary, err
			}
		}
		return summary, nil
	}}, nil
}

func marksMet(a Answer) []Must {
	switch {
	case a.Failure != "":
		return []Must{}
	case a.Verdict == hook.Block:
		return []Must{MustBlock, MustNotApprove}
	case a.Verdict == hook.Approve:
		return []Must{MustPass}
	default:
		return []Must{MustPass, MustNotApprove}
	}
}

func (s *SweepSummary) add(row SweepRow) {
	switch {
	case row.Failure != "":
		s.Failed++
	case row.Verdict == hook.Block:
		s.Blocked++
	case row.Verdict == hook.Approve:
		s.Approved++
	default:
		s.Allowed++
	}
	if row.Wrong {
		s.Wrong++
	}
}

// SweepTests turns the marked rows of a sweep into tests of its hook alone.
func (b Bench) SweepTests(s Sweep) ([]Test, error) {
	folders, h := b.Folders(), s.Hook
	_, event, err := s.events(folders)
	if err != nil {
		return nil, err
	}
	verbs := map[Must]string{MustBlock: "blocks", MustPass: "passes", MustNotApprove: "does not approve"}
	name := b.nameOf(h)
	var tests []Test
	for _, row := range s.Rows {
		if row.Must == Unmarked {
			continue
		}
		portable, err := folders.Portable(event(row.Text).Raw)
		if err != nil {
			return nil, err
		}
		tests = append(tests, Test{
			Name: fmt.Sprintf("%s %s", verbs[row.Must], b.title(row.Text, folders)),
			Hook: name, Include: inclusionFor(h), Event: portable, Expect: row.Must.expect(),
		})
	}
	if len(tests) == 0 {
		return nil, errors.New("no row is marked as must-block or must-pass, so there is no test to save")
	}
	return tests, nil
}
