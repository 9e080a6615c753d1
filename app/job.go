package app

import (
	"context"
	"sync"
	"time"

	"hookbench/backend/workspace"
)

// progressInterval is how often at most a job tells the window of its progress.
const progressInterval = 50 * time.Millisecond

// Progress says how far a job has come. A Total of 0 means that it is not known.
type Progress struct {
	Job   string `json:"job"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	Label string `json:"label"`
}

// job is call for work that takes a while. Its context ends when the window
// cancels id, when another project opens and when the program ends; the last two
// wait for work to return. report may be called at any rate, from any goroutine.
func job[T any](a *App, id string, work func(ctx context.Context, w *workspace.Workspace, report func(Progress)) (T, error)) (T, error) {
	return inProject(a, func(p *openProject) (T, error) {
		ctx, cancel := context.WithCancel(p.ctx)
		defer cancel()
		defer a.jobs.remove(id)
		a.jobs.add(id, cancel)

		progress := throttle{send: func(latest Progress) {
			latest.Job = id
			a.emit("job:progress", latest)
		}}
		defer progress.stop()
		return work(ctx, p.workspace, progress.report)
	})
}

// CancelJob ends the job that the window started under that id.
func (a *App) CancelJob(id string) { a.jobs.add(id, nil) }

// jobs pairs each job with its cancellation. Calls overtake each other, so either may come first.
type jobs struct {
	mu      sync.Mutex
	cancels map[string]context.CancelFunc // nil: cancelled before it began
}

// add notes that a job began, or with a nil cancel that it is to end.
func (j *jobs) add(id string, cancel context.CancelFunc) {
	j.mu.Lock()
	defer j.mu.Unlock()
	earlier, met := j.cancels[id]
	switch {
	case !met:
		j.cancels[id] = cancel
	case earlier != nil:
		earlier()
	case cancel != nil:
		cancel()
	}
}

func (j *jobs) remove(id string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	delete(j.cancels, id)
}

// A throttle sends the latest of the reports that came within an interval.
type throttle struct {
	send func(Progress)

	mu     sync.Mutex
	latest Progress
	timer  *time.Timer
}

func (t *throttle) report(p Progress) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.latest = p
	if t.timer == nil {
		t.timer = time.AfterFunc(progressInterval, t.flush)
	}
}

func (t *throttle) flush() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.timer = nil
	t.send(t.latest)
}

func (t *throttle) stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.timer != nil {
		t.timer.Stop()
	}
}
