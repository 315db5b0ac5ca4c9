package analysis

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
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
}

// Validate returns the first fault in the options.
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

// job is the work of a run, for workers that each keep a W of their own.
type job[W any] struct {
	// seasons is about how long one game is, and sets the size of a batch.
	seasons   int
	newWorker func(n int) W
	play      func(w W, game int)
	// deliver, if it is set, follows each batch, in the order of the games.
	deliver func(w W) error
}

// batchSeasons makes a batch long enough to hide its cost, and short enough to stop at once.
const batchSeasons = 2048

// runParallel plays a run's games in batches, and returns the workers for their tallies. A batch once
// begun is finished, so after a cancellation they have played exactly the first games of the run.
func runParallel[W any](ctx context.Context, r Run, j job[W]) (workers []W, played int, err error) {
	workers = make([]W, r.workers())
	q := queue{Run: r, batch: max(1, min(batchSeasons/j.seasons, r.Games/(8*len(workers))))}
	q.turn.L = &q.Mutex
	var group sync.WaitGroup
	for n := range workers {
		group.Go(func() {
			defer q.survive()
			w := j.newWorker(n)
			workers[n] = w
			var deliver func() error
			if j.deliver != nil {
				deliver = func() error { return j.deliver(w) }
			}
			for first, end := q.take(ctx); first < end; first, end = q.take(ctx) {
				for game := first; game < end; game++ {
					j.play(w, game)
				}
				q.finish(first, end, deliver)
				runtime.Gosched() // a server's requests go first
			}
		})
	}
	group.Wait()
	switch {
	case q.err != nil:
		return nil, 0, q.err
	case q.done < r.Games:
		return workers, q.done, ctx.Err()
	}
	return workers, q.done, nil
}

// queue deals out the batches of a run.
type queue struct {
	Run
	sync.Mutex
	turn        sync.Cond
	batch       int
	dealt, done int
	err         error
}

func (q *queue) take(ctx context.Context) (first, end int) {
	q.Lock()
	defer q.Unlock()
	first = q.dealt
	if q.err == nil && ctx.Err() == nil {
		q.dealt = min(first+q.batch, q.Games)
	}
	return first, q.dealt
}

func (q *queue) finish(first, end int, deliver func() error) {
	q.Lock()
	defer q.Unlock()
	if deliver != nil {
		for q.done != first && q.err == nil {
			q.turn.Wait()
		}
		if q.err == nil {
			q.err = deliver()
		}
		q.turn.Broadcast()
	}
	if q.done += end - first; q.Progress != nil {
		q.Progress(q.done, q.Games)
	}
}

// survive turns a worker's panic into the run's error, since no caller can catch it.
func (q *queue) survive() {
	if cause := recover(); cause != nil {
		slog.Error("a rule or a bot panicked", "panic", cause, "stack", string(debug.Stack()))
		q.Lock()
		defer q.Unlock()
		q.err = fmt.Errorf("a game could not be played (%v); please report this with the options used", cause)
		q.turn.Broadcast()
	}
}
