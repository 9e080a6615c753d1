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
	// Recorded is set for an event from a real conversation, whose prompts and file contents are dropped.
	Recorded *record.Record
	// Keep leaves the event whole: its contents, and what looks like a secret.
	Keep bool
}

// A Proposal is a test that the user has yet to accept. The user may change its first four fields.
type Proposal struct {
	Name            string `json:"name"`
	Verdict         string `json:"verdict"`
	ReasonContains  string `json:"reason_contains"`
	ContextContains string `json:"context_contains"`
	// Captured is the test as it was captured, in the form of its file.
	Captured string `json:"captured"`

	Answer Answer `json:"answer"`
	// Trimmed is set when the event has lost something that Capture.Keep would keep.
	Trimmed bool     `json:"trimmed"`
	Notices []string `json:"notices"`
}

// Test returns the captured test with the user's changes.
func (p Proposal) Test() (Test, error) {
	e := slices.Collect(Decode("the proposal", []byte(p.Captured)))[0]
	t := e.Test
	if p.Verdict != t.Expect.Verdict {
		t.Expect.UpdatedInput, t.Expect.Ran = nil, nil // they went with the other verdict
		if p.Name == t.Name {
			_, what, _ := strings.Cut(t.Name, " ")
			p.Name = verbOf(p.Verdict) + " " + what
		}
	}
	t.Name, t.Expect.Verdict, t.Expect.ReasonContains, t.Expect.ContextContains = p.Name, p.Verdict, p.ReasonContains, p.ContextContains
	return t, e.Err
}

func verbOf(verdict string) string { return verdict + "s" }

// Capture plans one firing of the event in the form in which it will be saved,
// at the hooks that the saved test will run. So the expectation is one that holds.
// The job has no rows; its summary is the proposal.
func (b Bench) Capture(c Capture) (Job[Answer, Proposal], error) {
	var job Job[Answer, Proposal]
	r := b.newResolver()
	test, proposal, err := b.propose(c, r.folders)
	if err != nil {
		return job, err
	}
	f, _, err := r.resolve(test)
	if err != nil {
		return job, err
	}
	job.add(f.hooks...)
	job.Run = func(ctx context.Context, _ func(Answer) error) (Proposal, error) {
		report, err := b.fire(ctx, f, runner.Options{})
		if err != nil {
			return Proposal{}, err
		}
		t, p := test, proposal
		t.Name, t.Expect = verbOf(string(report.Outcome))+" "+b.title(gist(f.payload), r.folders), b.expectation(report, f.hooks, r.folders)
		text, err := Encode(t)

		p.Name, p.Verdict, p.ReasonContains, p.ContextContains = t.Name, t.Expect.Verdict, t.Expect.ReasonContains, t.Expect.ContextContains
		p.Captured, p.Answer = string(text), b.answer(report)
		p.Notices = append(slices.Clip(p.Notices), cautions(p.Answer)...)
		return p, err
	}
	return job, nil
}

// propose gives the test without its name and expectation, and what there is to say about its event.
func (b Bench) propose(c Capture, folders Folders) (Test, Proposal, error) {
	test, proposal := Test{}, Proposal{Notices: []string{}}
	p, err := parseEvent(c.Event)
	if err != nil {
		return test, proposal, err
	}
	notice := func(text string) { proposal.Notices = append(proposal.Notices, text) }
	trim := func(without func([]byte) ([]byte, bool), what string) {
		if rest, changed := without(p.Raw); changed && !c.Keep {
			p.Raw, proposal.Trimmed = rest, true
			notice(what + ", since tests get committed.")
		}
	}
	if r := c.Recorded; r != nil {
		if r.Masked || r.Cut || r.Omitted {
			notice("The record was masked or shortened, so the event is not quite what the agent sent.")
		}
		trim(record.WithoutContents, "Prompts and file contents were dropped")
	}
	trim(b.Runner.Masker.JSON, "What looks like a secret was masked")

	if _, fromClaude := textAt(p.Raw, "transcript_path"); fromClaude {
		p.Raw, c.Claude = withText(p.Raw, folders.ExpandText(claudeTranscript), "transcript_path"), true
	}
	if c.Claude {
		test.Agent = agentClaude
	}
	if c.Hook != nil {
		test.Hook, test.Include = b.nameOf(c.Hook), inclusionFor(c.Hook)
	}
	if len(test.Include) > 0 {
		notice("The hook is in a file of your own, so the test will fail for teammates and in CI.")
	}
	test.Event, err = folders.Portable(p.Raw)
	return test, proposal, err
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
		// Where nothing decides, only this tells a working hook from a removed one. Elsewhere
		// an id is not worth demanding: it changes with every edit of the command.
		name := b.nameOf(hooks[i])
		if report.Outcome == hook.Allow || run.Outcome == report.Outcome && name != run.ID {
			e.Ran = append(e.Ran, name)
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
