package edit_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hookbench/backend/edit"
	"hookbench/backend/source"
)

// TestMain makes every run try the same cases. -rapid.seed=0 tries new ones.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // fails only for a flag that does not exist
	m.Run()
}

// A plainHook is all that the model knows of a hook. Its command is unique, but for copies.
type plainHook struct {
	file, event, matcher, command string
	off, traced                   bool
}

var (
	modelFiles    = []string{bare, config}
	modelEvents   = []string{"PostToolUse", "PreToolUse"}
	modelMatchers = []string{"", "exec", "read"}
)

// inOrder sorts hooks by file and event, within which their order counts.
func inOrder(hooks []plainHook) []plainHook {
	return slices.SortedStableFunc(slices.Values(hooks), func(a, b plainHook) int {
		return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.event, b.event))
	})
}

func plain(h *source.Hook) plainHook {
	return plainHook{h.File.Name, h.Event, h.Matcher.String(), h.Command, h.Off, h.Traced}
}

func plainHooks(s *source.Snapshot) (hooks []plainHook) {
	for _, h := range s.Hooks {
		hooks = append(hooks, plain(h))
	}
	return hooks
}

// drawEvents draws an event map with random space, comments and trailing commas.
func drawEvents(t *rapid.T, name string) string {
	gap := func() string {
		return rapid.SampledFrom([]string{"", " ", "\n  ", "\r\n\t", " // note\n", "/* note */"}).Draw(t, "gap")
	}
	list := func(open, end string, n int, item func(i int) string) string {
		for i := range n {
			if open += gap() + item(i) + gap(); i < n-1 || rapid.IntRange(0, 4).Draw(t, "comma") == 0 {
				open += ","
			}
		}
		return open + gap() + end
	}
	few := func() int { return rapid.IntRange(0, 3).Draw(t, "few") }
	return list("{", "}", rapid.IntRange(0, 2).Draw(t, "events"), func(e int) string {
		return `"` + modelEvents[e] + `":` + list("[", "]", few(), func(g int) string {
			return fmt.Sprintf(`{"matcher":%q,%s"hooks":`, rapid.SampledFrom(modelMatchers).Draw(t, "matcher"), gap()) +
				list("[", "]", few(), func(h int) string {
					return fmt.Sprintf(`{"type":"command",%s"command":"%s '%d%d%d'"}`, gap(), name, e, g, h)
				}) + "}"
		})
	})
}

// drawStep returns a random intent, and the hooks that it should leave.
func drawStep(t *rapid.T, s *source.Snapshot, fresh string) (edit.Intent, []plainHook) {
	hooks := plainHooks(s)
	pick := func(from []string) string { return rapid.SampledFrom(from).Draw(t, "pick") }
	op := pick([]string{"add", "remove", "matcher", "command", "event", "off", "on", "trace", "move", "copy", "duplicate", "before", "last"})
	if op == "add" || len(hooks) == 0 {
		h := plainHook{file: pick(modelFiles), event: pick(modelEvents), matcher: pick(modelMatchers), command: fresh}
		return edit.Add(h.file, edit.Draft{Event: h.event, Matcher: h.matcher, Command: fresh}), append(hooks, h)
	}
	i, j := rapid.IntRange(0, len(hooks)-1).Draw(t, "hook"), rapid.IntRange(0, len(hooks)-1).Draw(t, "other")
	id, h, moved := s.Hooks[i].ID, &hooks[i], hooks[i]
	moved.file, moved.event = pick(modelFiles), pick(modelEvents)
	without := func() []plainHook { return slices.Delete(slices.Clone(hooks), i, i+1) }
	switch op {
	case "remove":
		return edit.Remove(id), without()
	case "matcher":
		h.matcher = pick(modelMatchers)
		return edit.SetMatcher(id, h.matcher), hooks
	case "command":
		h.command = fresh
		return edit.SetCommand(id, fresh), hooks
	case "event":
		moved.matcher, moved.command = pick(modelMatchers), fresh
		intent := edit.SetIn(id, moved.file, edit.Draft{Event: moved.event, Matcher: moved.matcher, Command: fresh})
		if moved.file == h.file && moved.event == h.event {
			*h = moved
			return intent, hooks
		}
		return intent, append(without(), moved)
	case "off":
		h.off = true
		return edit.Off(id), hooks
	case "on":
		h.off, h.traced = false, false
		return edit.All("", edit.On(id), edit.Untrace(id)), hooks
	case "trace":
		h.traced = true
		return edit.Trace(id), hooks
	case "move":
		if moved != *h {
			hooks = append(without(), moved)
		}
		return edit.Move(id, edit.Target{File: moved.file, Event: moved.event}), hooks
	case "copy":
		return edit.Copy(id, edit.Target{File: moved.file, Event: moved.event}), append(hooks, moved)
	case "duplicate":
		return edit.Duplicate(id), slices.Insert(hooks, i, *h)
	case "before":
		moved.file, moved.event = hooks[j].file, hooks[j].event
		before := edit.Move(id, edit.Target{Before: s.Hooks[j].ID})
		if i < j {
			j--
		}
		return before, slices.Insert(without(), j, moved)
	}
	return edit.Reorder(id, ""), append(without(), *h)
}

func TestRandomEditsAgreeWithAModel(t *testing.T) {
	p := open(t, nil)
	empty := p.Load()
	rapid.Check(t, func(t *rapid.T) {
		s := empty.With(map[string][]byte{
			p.Path(bare):   []byte(drawEvents(t, "bare")),
			p.Path(config): []byte(`{"hooks":` + drawEvents(t, "config") + "}"),
		})
		for step := range rapid.IntRange(1, 8).Draw(t, "steps") {
			intent, want := drawStep(t, s, fmt.Sprint("echo \"new\"\n'", step, "'"))
			plan, err := intent.Plan(s)
			if err != nil {
				t.Fatal(err)
			}
			if got := inOrder(plainHooks(plan.Result)); !slices.Equal(got, inOrder(want)) {
				t.Fatalf("%s:\n%s\ngot  %v\nwant %v", plan.Title, plan.Diff(), got, inOrder(want))
			}
			for _, c := range plan.Changes {
				takesHook := strings.HasPrefix(plan.Title, "Remove") || len(plan.Changes) > 1
				copiesHook := strings.HasPrefix(plan.Title, "Copy") || len(plan.Changes) > 1
				if lost := strings.Count(c.Before.Text, "note") - strings.Count(c.After.Text, "note"); lost > 1 || lost > 0 && !takesHook || lost < 0 && !copiesHook {
					t.Fatalf("%s lost %d comments:\n%s", plan.Title, lost, plan.Diff())
				}
			}
			s = plan.Result
		}
	})
}

func TestOneIntentOnManyHooksEqualsMany(t *testing.T) {
	p := open(t, nil)
	empty := p.Load()
	rapid.Check(t, func(t *rapid.T) {
		s := empty.With(map[string][]byte{p.Path(bare): []byte(drawEvents(t, "bare"))})
		var ids []string
		var stay, leave []plainHook
		for _, h := range s.Hooks {
			moved := plain(h)
			if moved.file = config; rapid.Bool().Draw(t, "moves") {
				ids, leave = append(ids, h.ID), append(leave, moved)
			} else {
				stay = append(stay, plain(h))
			}
		}
		plan, err := edit.Each(ids, func(id string) edit.Intent { return edit.Move(id, edit.Target{File: config}) }).Plan(s)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := inOrder(plainHooks(plan.Result)), inOrder(append(stay, leave...)); !slices.Equal(got, want) {
			t.Fatalf("%s\ngot  %v\nwant %v", plan.Diff(), got, want)
		}
	})
}
