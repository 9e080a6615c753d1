package edit

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"hookbench/backend/jsonc"
	"hookbench/backend/safefile"
	"hookbench/backend/source"
)

// A planner gathers the steps of an intent. Each file is read once and printed
// once, however many steps touch it.
type planner struct {
	snapshot *source.Snapshot
	plan     Plan
	files    []*pending
	byPath   map[string]*pending // under every name that reached it
	said     map[string]bool

	approving bool
	own       map[ownCommand]bool

	newMatchers map[*jsonc.Value]string // by handler, until regroup
	regrouped   []*jsonc.Value          // their groups
	vacated     []vacancy

	nextRound func(*Plan) []Intent // see Repeat
	earlier   []Change             // of the rounds before this one
}

// A pending is one file on its way from Before to After.
type pending struct {
	Change
	source   *source.File  // nil unless it is a hook file
	editor   *jsonc.Editor // once a step splices it
	replaced bool          // once a step sets all of it
	donor    bool          // a hook moves out of it
}

func newPlanner(s *source.Snapshot, title string) *planner {
	return &planner{
		snapshot: s, plan: Plan{Title: title}, byPath: map[string]*pending{},
		said: map[string]bool{}, own: map[ownCommand]bool{}, newMatchers: map[*jsonc.Value]string{},
	}
}

func (p *planner) run(i Intent) error {
	for _, step := range i.steps {
		if err := step(p); err != nil {
			return err
		}
	}
	return nil
}

// file returns the pending change to the file with that name.
func (p *planner) file(name string) (*pending, error) {
	path := p.snapshot.Abs(name)
	if f := p.byPath[path]; f != nil {
		return f, nil
	}
	target, err := safefile.Resolve(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f := p.byPath[target]
	if f == nil {
		if f, err = p.read(path, target); err != nil {
			return nil, err
		}
		p.files = append(p.files, f)
	}
	p.byPath[path], p.byPath[target] = f, f
	return f, nil
}

func (p *planner) read(path, target string) (*pending, error) {
	f := &pending{Change: Change{Path: path, Name: p.snapshot.Short(path)}}
	f.source, _ = p.snapshot.File(path) // scripts and tests are no hook files
	f.HooksOnly = slices.ContainsFunc(p.snapshot.Files, func(account *source.File) bool {
		if !account.Mixed {
			return false
		}
		accountTarget, _ := safefile.Resolve(account.Path)
		return accountTarget == target
	})

	var err error
	switch i := indexOf(p.earlier, path); {
	case i >= 0:
		f.Before = p.earlier[i].After
	case f.source != nil && f.source.Text != nil && p.plan.replay == nil:
		// Ids and nodes refer to the snapshot. Undo refers to the journal, which may be ahead of it.
		f.Before, err = stateOf(path, f.source.Text, f.HooksOnly)
	default:
		f.Before, err = readState(path, f.HooksOnly)
	}
	f.After = f.Before
	return f, err
}

// splice returns the file's editor, and refuses a file that does not parse.
func (f *pending) splice() (*jsonc.Editor, error) {
	if f.replaced {
		return nil, f.changedTwice()
	}
	if f.editor != nil {
		return f.editor, nil
	}
	if f.source != nil && f.source.Doc != nil {
		f.editor = jsonc.NewEditor(f.source.Doc)
		return f.editor, nil
	}
	doc, err := jsonc.Parse([]byte(f.Before.Text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w; nothing was written, so repair the file first", f.Path, err)
	}
	f.editor = jsonc.NewEditor(doc)
	return f.editor, nil
}

// replace sets all of the file. A new one gets newPerm.
func (f *pending) replace(text string, newPerm fs.FileMode) error {
	if f.editor != nil || f.replaced && f.After.Text != text {
		return f.changedTwice()
	}
	f.replaced = true
	f.setText(text, newPerm)
	return nil
}

func (f *pending) setText(text string, newPerm fs.FileMode) {
	if !f.After.Exists {
		f.After.Perm = newPerm
	}
	f.After.Exists, f.After.Text = true, text
}

func (f *pending) changedTwice() error {
	return fmt.Errorf("%s: two of these changes rewrite it in different ways; make them one at a time", f.Path)
}

// usualPerm is the mode for a new file that is not a script.
func (f *pending) usualPerm() fs.FileMode {
	if f.source != nil && f.source.Scope == source.User {
		return 0o600
	}
	return 0o644
}

// print turns the file's splices into its new text.
func (f *pending) print() error {
	if f.editor == nil {
		return nil
	}
	text := f.editor.Bytes()
	if len(text) == 0 {
		return nil
	}
	printed, err := stateOf(f.Path, text, f.HooksOnly)
	f.setText(printed.Text, f.usualPerm())
	return err
}

// writeOrder puts first what others depend on, so that a change that is cut
// short leaves no hook without its script, and no moved hook without a file.
func (f *pending) writeOrder() int {
	switch {
	case !f.After.Exists:
		return 3
	case f.donor:
		return 2
	case f.source != nil:
		return 1
	}
	return 0
}

func (p *planner) finish() (*Plan, error) {
	p.regroup()
	p.prune()
	for _, f := range p.files {
		if err := f.print(); err != nil {
			return nil, err
		}
	}
	if p.plan.replay == nil {
		if err := p.excludeFromGit(); err != nil {
			return nil, err
		}
		slices.SortStableFunc(p.files, func(a, b *pending) int { return cmp.Compare(a.writeOrder(), b.writeOrder()) })
	}
	p.files = slices.DeleteFunc(p.files, func(f *pending) bool { return f.Before == f.After })

	texts := map[string][]byte{}
	for _, f := range p.files {
		p.plan.Changes = append(p.plan.Changes, f.Change)
		texts[f.Path] = f.After.bytes()
		if f.source != nil {
			texts[f.source.Path] = texts[f.Path]
		}
	}
	if p.plan.Result = p.snapshot; len(texts) > 0 {
		p.plan.Result = p.snapshot.With(texts)
	}
	p.plan.Made = made(p.snapshot, p.plan.Result)
	for _, h := range p.plan.Result.Hooks {
		if p.own[ownCommand{h.File.Root, h.Command}] && h.Args == nil {
			p.plan.Own = append(p.plan.Own, h)
		}
	}
	if err := p.verify(); err != nil {
		return nil, err
	}
	p.noticeResult()
	return &p.plan, nil
}

// made returns the hooks of after whose ids before lacks.
func made(before, after *source.Snapshot) []*source.Hook {
	return slices.DeleteFunc(slices.Clone(after.Hooks), func(h *source.Hook) bool {
		_, err := before.Hook(h.ID)
		return err == nil
	})
}
