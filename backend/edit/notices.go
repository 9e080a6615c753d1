package edit

import (
	"fmt"
	"os"
	"strings"

	"hookbench/backend/safefile"
	"hookbench/backend/source"
)

// maxNotices keeps a change to thousands of hooks readable.
const maxNotices = 12

// NewConversation is the last notice of every change to a hook file.
const NewConversation = "Running conversations keep the old hooks. Start a new one, where /hooks confirms the change."

// notice adds a sentence to show beside the diff, once.
func (p *planner) notice(format string, args ...any) {
	p.say(&p.plan.Notices, fmt.Sprintf(format, args...))
}

func (p *planner) offer(change string) { p.say(&p.plan.Offers, change) }

func (p *planner) say(list *[]string, text string) {
	if !p.said[text] && len(*list) < maxNotices {
		*list, p.said[text] = append(*list, text), true
	}
}

func audience(scope source.Scope) string {
	switch scope {
	case source.User:
		return "you alone, in all your projects"
	case source.Local:
		return "you alone, in this project"
	default:
		return "everyone who works on this project"
	}
}

func readers(file source.Location) string {
	if file.Claude {
		return "Devin and Claude Code"
	}
	return "Devin alone"
}

func (p *planner) noticeNewHome(from, to source.Location) {
	if from.Scope != to.Scope {
		p.notice("%s is for %s; %s is for %s.", to.Name, audience(to.Scope), from.Name, audience(from.Scope))
	}
	if from.Claude != to.Claude {
		p.notice("%s is read by %s; %s by %s.", to.Name, readers(to), from.Name, readers(from))
	}
	if to.Scope == source.User && from.Scope != source.User {
		p.notice("The hook will run in other projects too, which may lack the scripts that it names.")
	}
}

func (p *planner) noticeCommit(h editedHook, state string) {
	if h.File.Scope == source.Project {
		p.notice("%s is the team's file: a commit would pass the hook on %s to everyone.", h.File.Name, state)
	}
}

// noticeResult says what the loader makes of the change.
func (p *planner) noticeResult() {
	if len(p.files) == 0 {
		p.plan.Notices, p.plan.Offers = nil, nil
	}
	for _, h := range p.plan.Made {
		if p.plan.replay == nil && (h.Status == source.NeverFires || h.Status == source.NotLoaded) {
			p.notice("Devin will not run this %s hook: %s.", h.Event, h.Why)
		}
	}
	hooksChange := false
	for _, f := range p.files {
		if target, err := os.Readlink(f.Path); err == nil {
			p.notice("%s is a link, so the change goes to %s.", f.Name, target)
		}
		if f.Before.Text != f.After.Text && safefile.HardLinked(f.Path) {
			p.notice("%s has other hard links, which keep the old text; a symbolic link would follow the change.", f.Name)
		}
		hooksChange = hooksChange || f.source != nil
	}
	if hooksChange {
		p.plan.Notices = append(p.plan.Notices, NewConversation)
	}
}

// pluralTitle turns "Remove a hook" into "Remove 3 hooks".
func pluralTitle(title string, n int) string { return strings.Replace(title, "a hook", hooks(n), 1) }

func hooks(n int) string {
	if n == 1 {
		return "a hook"
	}
	return fmt.Sprintf("%d hooks", n)
}
