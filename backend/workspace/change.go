package workspace

import (
	"crypto/rand"
	"errors"
	"slices"
	"sync"

	"hookbench/backend/edit"
	"hookbench/backend/source"
)

// A Preview is a change as the user sees it before it is written.
type Preview struct {
	Token   string   `json:"token,omitempty"` // to give to Apply
	Title   string   `json:"title"`
	Diff    string   `json:"diff"`    // unified, with secrets masked
	Files   []string `json:"files"`   // that change; none if they are already as wanted
	IDs     []string `json:"ids"`     // of the hooks that are new, or that get another id
	Notices []string `json:"notices"` // sentences
	Offers  []string `json:"offers"`  // what edit.Target.Adapt would change

	Problems []Problem `json:"problems"` // that it brings; they stop nothing, and only Workspace.Preview looks for them
}

// Preview plans the intent against the files as they are now, and writes nothing.
func (w *Workspace) Preview(intent edit.Intent) (Preview, error) {
	s, err := w.Reload()
	if err != nil {
		return Preview{}, err
	}
	plan, preview, err := w.plan(s, intent)
	if err != nil {
		return Preview{}, err
	}
	preview.Token, preview.Problems = rand.Text(), w.problemsAfter(plan)
	w.previews.add(previewed{preview, intent, plan})
	return preview, nil
}

// Apply writes exactly what was previewed. If one of its files has changed
// since, nothing is written and the error is an *edit.StaleError.
func (w *Workspace) Apply(token string) error {
	p, err := w.previews.find(token)
	if err != nil {
		return err
	}
	unlock, err := w.journal().Lock()
	if err != nil {
		return err
	}
	defer unlock()
	err = w.write(p.plan, p.Preview)
	_, _ = w.Reload() // other files may have changed since the preview; the watcher tries again
	return err
}

// PreviewAgain plans a previewed change anew, after Apply found it stale. It
// succeeds as long as the hooks that it concerns are untouched.
func (w *Workspace) PreviewAgain(token string) (Preview, error) {
	p, err := w.previews.find(token)
	if err != nil {
		return Preview{}, err
	}
	return w.Preview(p.intent)
}

// Change plans and, unless dryRun is set, writes. If another writer got there
// first it loads the files again and calls intend again, so racing writers all land.
func (w *Workspace) Change(dryRun bool, intend func() (edit.Intent, error)) (Preview, error) {
	attempt := func() (Preview, error) {
		intent, err := intend()
		if err != nil {
			return Preview{}, err
		}
		plan, preview, err := w.plan(w.Snapshot(), intent)
		if err != nil || dryRun {
			return preview, err
		}
		return preview, w.write(plan, preview)
	}
	if dryRun {
		return attempt()
	}
	unlock, err := w.journal().Lock()
	if err != nil {
		return Preview{}, err
	}
	defer unlock()

	preview, err := attempt()
	if _, stale := errors.AsType[*edit.StaleError](err); !stale {
		return preview, err
	}
	if _, err := w.Reload(); err != nil {
		return Preview{}, err
	}
	return attempt()
}

func (w *Workspace) plan(s *source.Snapshot, intent edit.Intent) (*edit.Plan, Preview, error) {
	plan, err := intent.Plan(s)
	if err != nil {
		return nil, Preview{}, err
	}
	preview := Preview{
		Title: plan.Title, Diff: w.Masker().Text(plan.Diff()), Files: []string{}, IDs: []string{}, Problems: []Problem{},
		Notices: append([]string{}, plan.Notices...), Offers: append([]string{}, plan.Offers...),
	}
	for _, c := range plan.Changes {
		preview.Files = append(preview.Files, c.Path)
	}
	for _, h := range plan.Made {
		preview.IDs = append(preview.IDs, h.ID)
	}
	return plan, preview, nil
}

// write needs the journal's lock.
func (w *Workspace) write(plan *edit.Plan, preview Preview) error {
	if err := w.journal().Write(plan, preview.Diff); err != nil {
		return err
	}
	w.mu.Lock()
	w.snapshot = plan.Result
	w.mu.Unlock()
	if len(plan.Own) > 0 {
		// The change stands either way. Without its approval, the first test asks, or says why it cannot.
		_ = w.approveHooks(plan.Result, plan.Own...)
	}
	return nil
}

// previews holds the latest plans that the user may yet apply.
type previews struct {
	mu     sync.Mutex
	latest []previewed
}

type previewed struct {
	Preview
	intent edit.Intent
	plan   *edit.Plan
}

func (ps *previews) add(p previewed) {
	const kept = 8
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.latest = append(slices.Delete(ps.latest, 0, max(0, len(ps.latest)+1-kept)), p)
}

func (ps *previews) find(token string) (previewed, error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	for _, p := range ps.latest {
		if p.Token == token {
			return p, nil
		}
	}
	return previewed{}, errors.New("this preview has expired, so nothing was written; make the change again")
}
