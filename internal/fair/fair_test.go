package fair_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tenka/tenka/internal/fair"
)

const piece = 10 * time.Millisecond

// work runs a job of so many pieces, in the bubble's time, and returns how long that took.
func work(ctx context.Context, pieces int) time.Duration {
	start, job := time.Now(), fair.Begin(ctx)
	defer job.End()
	for n := 0; n < pieces && job.Yield() == nil; n++ {
		time.Sleep(piece)
	}
	return time.Since(start)
}

// crowd starts an endless job for each caller, which lasts until the test ends.
func crowd(t *testing.T, pool *fair.Pool, callers ...string) {
	var jobs sync.WaitGroup
	for _, caller := range callers {
		jobs.Go(func() { work(pool.Attach(t.Context(), caller), 1<<30) })
	}
	t.Cleanup(jobs.Wait)
	time.Sleep(time.Second)
}

func TestNoMoreJobsRunThanThereAreCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, start := fair.NewPool(2).Attach(t.Context(), "one"), time.Now()
		var jobs sync.WaitGroup
		for range 6 {
			jobs.Go(func() { work(ctx, 1) })
		}
		jobs.Wait()
		if took := time.Since(start); took != 3*piece || fair.CallersJobs(ctx) != 0 {
			t.Errorf("six pieces took %v on two cores, and %d jobs are left", took, fair.CallersJobs(ctx))
		}
	})
}

func TestAShortJobGoesBeforeLongOnes(t *testing.T) {
	for name, callers := range map[string][]string{
		"of others":       {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"},
		"of its own name": {"me", "me", "me", "me", "me", "me", "me", "me", "me", "me"},
	} {
		synctest.Test(t, func(t *testing.T) {
			pool := fair.NewPool(1)
			crowd(t, pool, callers...)
			if took := work(pool.Attach(t.Context(), "me"), 3); took > 5*piece {
				t.Errorf("three pieces took %v beside ten long jobs %s", took, name)
			}
		})
	}
}

func TestManyJobsWinTheirCallerNoMoreTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := fair.NewPool(1)
		crowd(t, pool, "greedy", "greedy", "greedy", "greedy", "greedy", "greedy")
		if took := work(pool.Attach(t.Context(), "me"), 400); took > 2*400*piece {
			t.Errorf("a job of %v took %v beside one other caller", 400*piece, took)
		}
	})
}

func TestALongJobIsNotStarvedByShortOnes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := fair.NewPool(1)
		var done atomic.Bool
		var short sync.WaitGroup
		for range 3 {
			short.Go(func() {
				for start := time.Now(); !done.Load() && time.Since(start) < time.Hour; {
					work(pool.Attach(t.Context(), "others"), 1)
				}
			})
		}
		took := work(pool.Attach(t.Context(), "me"), 20)
		done.Store(true)
		short.Wait()
		if took > 20*time.Second {
			t.Errorf("twenty pieces took %v", took)
		}
	})
}

func TestACancelledJobLeavesTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := fair.NewPool(1).Attach(t.Context(), "me")
		first := fair.Begin(ctx)
		if err := first.Yield(); err != nil {
			t.Fatal(err)
		}
		brief, cancel := context.WithTimeout(ctx, piece)
		defer cancel()
		second := fair.Begin(brief)
		if err := second.Yield(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		second.End()
		first.End()
		if took := work(ctx, 1); took != piece {
			t.Errorf("afterwards, one piece took %v", took)
		}
	})
}

func TestAJobThatNeverYieldsLosesItsCore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := fair.NewPool(1).Attach(t.Context(), "me")
		stuck := fair.Begin(ctx)
		if err := stuck.Yield(); err != nil {
			t.Fatal(err)
		}
		if took := work(ctx, 1); took > time.Second {
			t.Errorf("one piece took %v", took)
		}
		if stuck.End(); fair.IdleCores(ctx) != 1 {
			t.Errorf("%d cores of 1 are idle", fair.IdleCores(ctx))
		}
	})
}
