package lint

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"hookbench/backend/command"
	"hookbench/backend/edit"
	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/source"
)

// A Fix mends a problem. A safe one guesses nothing, makes no hook run twice, and takes
// no hook from Claude Code. Any other is a suggestion that someone should look at.
type Fix struct {
	Title string
	Safe  bool

	intent func() edit.Intent // most fixes are never applied, so none is built ahead
	// Fixes whose claims overlap cannot be made at once.
	path  string
	claim jsonc.Span
}

// Intent returns the change.
func (fix *Fix) Intent() edit.Intent { return fix.intent().Titled(fix.Title) }

// FixAll returns the change that makes the safe fixes, checks again, and goes on until
// none is left: a script may need its line ends and then its run bit. A file that
// refuses its fixes does not hold up the others.
func FixAll(options Options) edit.Intent {
	return edit.Repeat("Fix all safe problems", func(sofar *edit.Plan) []edit.Intent {
		byFile := map[string][]edit.Intent{}
		for _, p := range safeFixes(Check(sofar.Result, options.After(sofar))) {
			byFile[p.Fix.path] = append(byFile[p.Fix.path], p.Fix.intent())
		}
		var parts []edit.Intent
		for _, path := range slices.Sorted(maps.Keys(byFile)) {
			parts = append(parts, edit.All("the fixes to "+sofar.Result.Short(path), byFile[path]...))
		}
		return parts
	})
}

// safeFixes returns as many of the safe fixes as can be made at once. The others, and
// what these uncover, come up in the next check.
func safeFixes(problems []*Problem) []*Problem {
	fixable := slices.DeleteFunc(slices.Clone(problems), func(p *Problem) bool { return p.Silenced || p.Fix == nil || !p.Fix.Safe })
	slices.SortStableFunc(fixable, func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.Fix.path, b.Fix.path), a.Fix.claim.Start-b.Fix.claim.Start)
	})
	var chosen []*Problem
	last := &Fix{}
	for _, p := range fixable {
		if p.Fix.path != last.path || p.Fix.claim.Start >= last.claim.End {
			chosen, last = append(chosen, p), p.Fix
		}
	}
	return chosen
}

// offer attaches a fix, which may be nil.
func (p *Problem) offer(fix *Fix, safe bool) {
	if fix != nil && p.Fix == nil {
		fix.Safe, p.Fix = safe, fix
	}
}

// suggest attaches a fix that is not safe.
func (p *Problem) suggest(fix *Fix) { p.offer(fix, false) }

var wholeFile = jsonc.Span{End: math.MaxInt}

// splice is a fix that changes one value of a hook file, or what is inside it.
func splice(f *source.File, n *jsonc.Node, title string, change func(*jsonc.Value)) *Fix {
	return &Fix{Title: title, path: f.Path, claim: n.Span, intent: func() edit.Intent {
		return edit.Splice(title, f, func(e *jsonc.Editor) error {
			change(e.At(n))
			return nil
		})
	}}
}

func replaceValue(f *source.File, n *jsonc.Node, title string, kind jsonc.Kind, literal string) *Fix {
	return splice(f, n, title, func(v *jsonc.Value) { v.Replace(jsonc.NewLiteral(kind, literal)) })
}

func setMatcher(g group, pattern string) *Fix {
	return splice(g.File, g.node, "Change the matcher to "+pattern, func(v *jsonc.Value) { v.Replace(jsonc.NewString(pattern)) })
}

func emptyMatcher(g group) *Fix {
	return replaceValue(g.File, g.node, "Empty the matcher", jsonc.String, `""`)
}

// changeHook is a fix that one of package edit's operations makes.
func changeHook(h *source.Hook, title string, intent func(id string) edit.Intent) *Fix {
	return &Fix{Title: title, path: h.File.Path, claim: h.Handler.Span, intent: func() edit.Intent { return intent(h.ID) }}
}

// A rewrite replaces a span of a command.
type rewrite struct {
	span command.Span
	text string
}

// rewritten returns the command with the rewrites made, or "" when one has no exact place.
func (h *shellHook) rewritten(rewrites ...rewrite) string {
	slices.SortFunc(rewrites, func(a, b rewrite) int { return a.span.Start - b.span.Start })
	text, end := "", 0
	for _, r := range slices.Compact(rewrites) {
		if r.span.Approximate || r.span.Start < end || h.Args != nil {
			return ""
		}
		text, end = text+h.Command[end:r.span.Start]+r.text, r.span.End
	}
	return text + h.Command[end:]
}

// setCommand is a fix that gives a hook another command, or nil for an empty one.
func setCommand(h *source.Hook, title, text string) *Fix {
	if text == "" {
		return nil
	}
	return changeHook(h, title, func(id string) edit.Intent { return edit.SetCommand(id, text) })
}

func rewriteScript(s *script, title string, change func(text []byte) []byte) *Fix {
	if len(s.text()) == 0 {
		return nil
	}
	return &Fix{Title: title, path: s.path, claim: wholeFile, intent: func() edit.Intent {
		return edit.ReplaceFile(s.path, s.text(), change(s.text()))
	}}
}

// owns reports whether a script lies where the hook's author keeps scripts. A cloned
// project must not get an unattended fix to touch files elsewhere, by path or by link.
func (p *pass) owns(u use) bool {
	inside := func(folder string) bool {
		folder, _ = filepath.EvalSymlinks(folder)
		path, err := filepath.EvalSymlinks(u.path)
		rel, _ := filepath.Rel(folder, path)
		return err == nil && filepath.IsLocal(rel)
	}
	return inside(p.Root) || u.hook.File.Scope == source.User && inside(p.Home)
}

// fromRoot spells a path inside the project as a command should.
func fromRoot(f *source.File, rel string) string {
	variable := hook.DevinProjectDir
	if f.Claude {
		variable = hook.ClaudeProjectDir
	}
	return fmt.Sprintf(`"$%s"%s`, variable, command.Quote("/"+filepath.ToSlash(rel)))
}
