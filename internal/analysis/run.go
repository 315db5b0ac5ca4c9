package analysis

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Run says how many games to play, and on how many cores. Game i, from 0, has the seed Seed+i.
type Run struct {
	Games int
	Seed  uint64
	// Workers is the number of games played at once. At 0 there is one for each core.
	Workers int
	// Progress, if it is set, is told every few milliseconds how much of the work is done.
	// Its calls never overlap, and it should return at once.
	Progress func(done, total int)
	// Yield, if it is set, is called before each decision of a bot that thinks. Several workers may call it at once.
	Yield func()
}

// Validate returns the first error in the options.
func (r *Run) Validate() error {
	return cmp.Or(inRange("games", r.Games, 1, MaxGames), inRange("workers", r.Workers, 0, MaxWorkers))
}

func (r *Run) workers() int { return min(cmp.Or(r.Workers, runtime.GOMAXPROCS(0)), r.Games) }

// part returns the run as part n, from 0, of so many equal parts that share its Progress.
func (r Run) part(n, parts int) Run {
	if progress := r.Progress; progress != nil {
		r.Progress = func(done, total int) { progress(n*total+done, parts*total) }
	}
	return r
}

// job is the work of a run. Each worker has a W of its own, so that playing takes no lock.
type job[W any] struct {
	// seasons is about how long one game is, and sets the size of a batch.
	seasons   int
	newWorker func(n int) W
	play      func(w W, game int)
	// afterBatch, if it is set, is called for one batch at a time, in the order of the games.
	afterBatch func(w W) error
}

// batchSeasons makes a batch long enough to hide the cost of taking it, and short enough to cancel promptly.
const batchSeasons = 2048

// runParallel plays a run's games in batches, and returns the workers so that their tallies can be summed.
// A batch is always played to its end, so after a cancellation they have played exactly the first games of the run.
func runParallel[W any](ctx context.Context, r Run, j job[W]) (workers []W, played int, err error) {
	workers = make([]W, r.workers())
	q := batchQueue{run: r, size: max(1, min(batchSeasons/j.seasons, r.Games/(8*len(workers))))}
	// failed ends with a worker's error, and not with the caller's context.
	group, failed := errgroup.WithContext(context.WithoutCancel(ctx))
	for n := range workers {
		group.Go(func() (err error) {
			defer panicToError(&err)
			workers[n] = j.newWorker(n)
			for ctx.Err() == nil && failed.Err() == nil {
				b := q.take()
				if b.first == b.end {
					break
				}
				if err := j.playBatch(failed, workers[n], b); err != nil {
					return err
				}
				q.finish(b)
				runtime.Gosched() // a server's requests go first
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, 0, err
	}
	if q.played < r.Games {
		return workers, q.played, ctx.Err()
	}
	return workers, q.played, nil
}

func (j *job[W]) playBatch(failed context.Context, w W, b batch) error {
	for game := b.first; game < b.end; game++ {
		j.play(w, game)
	}
	if j.afterBatch == nil {
		return nil
	}
	if b.previousDone != nil {
		select {
		case <-b.previousDone:
		case <-failed.Done():
			return failed.Err()
		}
	}
	return j.afterBatch(w)
}

// batch is the games from first up to end. Its done is closed once it is finished, and previousDone is that of the batch before.
type batch struct {
	first, end         int
	previousDone, done chan struct{}
}

// batchQueue hands out the batches of a run, in order.
type batchQueue struct {
	run  Run
	size int

	mu     sync.Mutex
	latest batch
	played int
}

// take returns the next batch, which is empty if no games are left.
func (q *batchQueue) take() batch {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.latest = batch{first: q.latest.end, end: min(q.latest.end+q.size, q.run.Games), previousDone: q.latest.done, done: make(chan struct{})}
	return q.latest
}

func (q *batchQueue) finish(b batch) {
	close(b.done)
	q.mu.Lock()
	defer q.mu.Unlock()
	q.played += b.end - b.first
	if q.run.Progress != nil {
		q.run.Progress(q.played, q.run.Games)
	}
}

// panicToError turns a worker's panic into its error, because no caller could recover it.
func panicToError(err *error) {
	if cause := recover(); cause != nil {
		slog.Error("a rule or a bot panicked", "panic", cause, "stack", string(debug.Stack()))
		*err = fmt.Errorf("a game could not be played (%v); please report this with the options used", cause)
	}
}
