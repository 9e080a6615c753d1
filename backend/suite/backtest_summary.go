package suite

import (
	"fmt"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/phrase"
)

// A BacktestSummary counts the events of a backtest.
type BacktestSummary struct {
	Headline     string `json:"headline"`
	Replayed     int    `json:"replayed"`
	Changed      int    `json:"changed"`
	NewlyBlocked int    `json:"newly_blocked"`
	Unblocked    int    `json:"unblocked"`
	// Failed counts the events on which the hook under trial ended without having decided.
	Failed int `json:"failed"`
	// LeftOut counts the events that are not stored as the agent sent them:
	// masked, cut, or recorded without their contents.
	LeftOut int `json:"left_out"`
	// Older counts the events before the limit.
	Older int `json:"older"`

	noun string // what the events have in common
}

func (s *BacktestSummary) add(row BacktestRow) {
	noun := "event"
	switch {
	case row.Tool == "exec" || row.Tool == "Bash":
		noun = "command"
	case row.Event == hook.UserPromptSubmit:
		noun = "prompt"
	}
	if s.Replayed > 0 && noun != s.noun {
		noun = "event"
	}
	s.noun = noun
	s.Replayed++
	if row.After.Failure != "" {
		s.Failed++
	}
	if !row.Changed {
		return
	}
	s.Changed++
	switch hook.Block {
	case row.After.Verdict:
		s.NewlyBlocked++
	case row.Before.Verdict:
		s.Unblocked++
	}
}

func (s *BacktestSummary) headline() string {
	if s.Replayed == 0 {
		return "No event was replayed."
	}
	var changes []string
	for _, change := range []struct {
		verb  string
		count int
	}{
		{"blocked", s.NewlyBlocked},
		{"let through", s.Unblocked},
		{"changed the approval of", s.Changed - s.NewlyBlocked - s.Unblocked},
		{"failed on", s.Failed},
	} {
		if change.count > 0 {
			changes = append(changes, fmt.Sprintf("%s %d", change.verb, change.count))
		}
	}
	if len(changes) == 0 {
		changes = []string{"changed the verdict on none"}
	}
	return fmt.Sprintf("This would have %s of your last %s.", strings.Join(changes, " and "), phrase.Count(s.Replayed, s.noun))
}
