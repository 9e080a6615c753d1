package suite

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/record"
	"hookbench/backend/runner"
	"hookbench/backend/source"
)

// A Capture makes a test of an event, expecting what the hooks do with it now.
type Capture struct {
	Event []byte
	// Hook, if set, is the one hook that the test runs.
	Hook *source.Hook
	// Claude asks for Claude Code's form of the event.
	Claude bool
	// Recorded marks an event from a real conversation, whose prompts and file contents are dropped.
	Recorded bool
	// Keep leaves the event whole: its contents, and what looks like a secret.
	Keep bool
}

// A Proposal is a test that the user has yet to accept.
type Proposal struct {
	Test   Test
	Answer Answer
	// Trimmed is set when the event has lost something that Capture.Keep would keep.
	Trimmed bool
	Notices []string
}

// Capture plans one firing of the event in the form in which it will be saved,
// at the hooks that the saved test will run. So the expectation is one that holds.
// The job has no rows; its summary is the proposal.
func (b Bench) Capture(c Capture) (Job[Answer, Proposal], error) {
	var job Job[Answer, Proposal]
	r := b.newResolver()
	proposal, err := b.propose(c, r)
	if err != nil {
		return job, err
	}
	f, _, err := r.resolve(proposal.Test)
	if err != nil {
		return job, err
	}
	job.add(f.hooks...)
	job.Run = func(ctx context.Context, _ func(Answer) error) (Proposal, error) {
		report, err := b.fire(ctx, f, runner.Options{})
		if err != nil {
			return Proposal{}, err
		}
		p := proposal
		p.Answer, p.Test.Expect = b.answer(report), b.expectation(report, f.hooks, r.folders)
		verbs := map[hook.Outcome]string{hook.Allow: "allows", hook.Approve: "approves", hook.Block: "blocks"}
		p.Test.Name = verbs[report.Outcome] + " " + b.title(gist(f.payload), r.folders)
		p.Notices = slices.Concat(p.Notices, cautions(p.Answer))
		return p, nil
	}
	return job, nil
}

// propose gives the test without its name and expectation.
func (b Bench) propose(c Capture, r *resolver) (Proposal, error) {
	p, err := parseEvent(c.Event)
	if err != nil {
		return Proposal{}, err
	}
	var proposal Proposal
	t := &proposal.Test
	trim := func(notice string, without func([]byte) ([]byte, bool)) {
		if rest, changed := without(p.Raw); changed && !c.Keep {
			p.Raw, proposal.Trimmed, proposal.Notices = rest, true, append(proposal.Notices, notice)
		}
	}
	if c.Recorded {
		trim("Prompts and file contents were dropped, since tests get committed.", record.WithoutContents)
	}
	trim("What looks like a secret was masked, since tests get committed.", b.Runner.Masker.JSON)
	if _, fromClaude := textAt(p.Raw, "transcript_path"); fromClaude {
		p.Raw, c.Claude = withText(p.Raw, r.folders.ExpandText(claudeTranscript), "transcript_path"), true
	}
	if c.Claude {
		t.Agent = agentClaude
	}
	if t.Event, err = r.folders.Portable(p.Raw); err != nil {
		return Proposal{}, err
	}

	if c.Hook != nil {
		t.Hook, t.Include = b.nameOf(c.Hook), inclusionFor(c.Hook)
	}
	if len(t.Include) > 0 {
		proposal.Notices = append(proposal.Notices, "The hook is in a file of your own, so the test will fail for teammates and in CI.")
	}
	return proposal, nil
}

func (b Bench) expectation(report runner.Report, hooks []*source.Hook, folders Folders) Expect {
	e := Expect{Verdict: string(report.Outcome), ReasonContains: b.excerpt(report.Reason, folders)}
	if len(report.Context) > 0 {
		e.ContextContains = b.excerpt(report.Context[0], folders)
	}
	if _, secret := b.Runner.Masker.JSON(report.UpdatedInput()); len(report.Rewrites) > 0 && !secret {
		e.UpdatedInput, _ = folders.Portable(report.UpdatedInput()) // the rewrites are valid JSON
	}
	for i, run := range report.Hooks {
		// Where nothing blocks, only this tells a working hook from a removed one.
		if report.Outcome == hook.Allow || run.Outcome == report.Outcome {
			e.Ran = append(e.Ran, b.nameOf(hooks[i]))
		}
		if hooks[i].Type == hook.TypePrompt && run.Reason == report.Reason {
			e.ReasonContains = "" // a model words it anew each time
		}
	}
	return e
}

// excerpt returns the start of a hook's message: its first sentence, up to any secret.
func (b Bench) excerpt(text string, folders Folders) string {
	if secrets := b.Runner.Masker.Find(text); len(secrets) > 0 {
		text = text[:secrets[0].Start]
	}
	sentence, _, _ := strings.Cut(firstLine(text), ". ")
	return folders.PortableText(sentence)
}

// cautions says where a proposal proves less than it seems to. A failure is
// never expected unasked: the test would keep a broken hook broken.
func cautions(a Answer) []string {
	var notices []string
	if len(a.Hooks) == 0 {
		notices = append(notices, "The event reaches no shared hook, so the test only shows that nothing blocks it. To test a hook of your own, choose it.")
	}
	for _, run := range a.Hooks {
		if run.Failure != "" {
			notices = append(notices, fmt.Sprintf("Hook %s %s, so the test fails until that is mended.", run.ID, run.Failure.Words()))
		}
	}
	return notices
}
