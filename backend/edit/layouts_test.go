package edit_test

import (
	"slices"
	"strings"
	"testing"

	"hookbench/backend/edit"
	"hookbench/backend/fixture"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

const everyKind = `{
  "limit": 12345678901234567890e400,
  "hooks": {
    "PreToolUse": [
      {
        "matcher": "exec",
        "hooks": [
          { "type": "command", "command": "echo \u0027it\u0027s' \u0026\u0026 \/bin\/true \ud83d\ude00" },
          {
            "type": "prompt",
            "prompt": "安全ですか？"
          },
          { "url": "https://example.com", "type": "http" },
          { "type": "command", "command": "node", "args": ["guard.js"] }
        ]
      }
    ],
    "Stop": [{ "hooks": [{ "command": "проверка", "type": "command" }] }]
  }
}
`

func layouts() map[string]string {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(everyKind) }
	return map[string]string{
		"plain":           everyKind,
		"BOM and CRLF":    jsonc.BOM + replace("\n", "\r\n"),
		"tabs":            replace("  ", "\t"),
		"one line":        replace("\n", "", "  ", "", `": `, `":`),
		"trailing commas": replace("}\n      ", "},\n      ", "]\n", "],\n"),
		"comments":        "/* top */" + replace(",\n", ", // after\n", "[\n", "[\n// above\n") + "// no newline",
		"duplicate keys":  replace(`    "Stop"`, `    "Stop": [`+group("", "lost")+"],\n"+`    "Stop"`),
		"empty":           "",
		"only a BOM":      jsonc.BOM,
		"only a comment":  "// hooks go here",
		"no hooks":        "{ }",
	}
}

func TestEditsOnEveryLayout(t *testing.T) {
	for name, text := range layouts() {
		t.Run(name, func(t *testing.T) { checkFile(open(t, fixture.Files{config: text}), config) })
	}
}

func TestEditsOnRealFiles(t *testing.T) {
	fixture.Corpus(t, func(t *testing.T, p *fixture.Project, f fixture.RealFile) { checkFile(at(t, p), f.Name) })
}

// checkFile holds every promise about bytes against one file.
func checkFile(p project, name string) {
	text, s := p.Read(name), p.Load()
	added := string(after(p, s, edit.Add(name, guard), name).Text)
	if !isSubsequence(text, added) || !strings.Contains(added, guard.Command) {
		p.t.Errorf("add did more than insert the command:\n%s", added)
	}
	if strings.Contains(text, "\r\n") && strings.Count(added, "\n") != strings.Count(added, "\r\n") ||
		strings.Contains(text, "\n\t") && !strings.Contains(text, "\n ") && strings.Contains(added, "\n ") {
		p.t.Errorf("the new text has another layout:\n%q", added)
	}
	p.do(edit.Add(name, guard))
	p.do(p.journal.Undo())
	p.expect(name, text)

	for _, h := range s.Hooks {
		checkRemove(p, s, h)
		checkWrappers(p, s, h, edit.Off, edit.On)
		if edit.WhyNotTraceable(h) == "" {
			checkWrappers(p, s, h, edit.Trace, edit.Off, edit.Untrace, edit.On)
			checkWrappers(p, s, h, edit.Off, edit.Trace, edit.On, edit.Untrace)
		}
	}
}

func after(p project, s *source.Snapshot, intent edit.Intent, name string) *source.File {
	p.t.Helper()
	plan, err := intent.Plan(s)
	p.Must(err)
	f, err := plan.Result.File(name)
	p.Must(err)
	return f
}

func checkRemove(p project, s *source.Snapshot, h *source.Hook) {
	left := after(p, s, edit.Remove(h.ID), h.File.Path)
	others := slices.DeleteFunc(slices.Clone(h.File.Hooks), func(other *source.Hook) bool { return other == h })
	if !slices.EqualFunc(left.Hooks, others, func(a, b *source.Hook) bool { return edit.DraftOf(a) == edit.DraftOf(b) && a.Status == b.Status }) {
		p.t.Errorf("removing %s changed its neighbours:\n%s", h.Body(), left.Text)
	}
	outside := slices.DeleteFunc(slices.Clone(h.File.Doc.Comments), func(c jsonc.Span) bool { return h.Handler.Start < c.Start && c.End < h.Handler.End })
	if len(left.Doc.Comments) != len(outside) {
		p.t.Errorf("removing %s took a comment from outside it:\n%s", h.Body(), left.Text)
	}
}

// checkWrappers makes changes that cancel out, each of which must change the file and keep the id.
func checkWrappers(p project, s *source.Snapshot, h *source.Hook, steps ...func(string) edit.Intent) {
	var text string
	for _, step := range steps {
		plan, err := step(h.ID).Plan(s)
		if p.Must(err); len(plan.Changes) != 1 || len(plan.Made) > 0 {
			p.t.Fatalf("%s, %s: %d changes and %d new ids", plan.Title, h.Body(), len(plan.Changes), len(plan.Made))
		}
		s, text = plan.Result, plan.Changes[0].After.Text
	}
	if text != string(h.File.Text) {
		p.t.Errorf("wrapping and unwrapping %s gave\n%s", h.Body(), text)
	}
}

func isSubsequence(short, long string) bool {
	for i := range len(long) {
		if short != "" && short[0] == long[i] {
			short = short[1:]
		}
	}
	return short == ""
}
