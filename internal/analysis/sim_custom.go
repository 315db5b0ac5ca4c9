package analysis

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/tenka/tenka/internal/bot"
)

// MaxFailures is the most failures that a result describes. It counts them all.
const MaxFailures = 20

// simulateCustom is Simulate with custom bots in some seats. Their games may be slow,
// so a batch is one game, and a cancellation drops the games that are under way.
func simulateCustom(ctx context.Context, o *SimOptions) (*SimResult, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var opened []bot.Custom
	defer func() { closeAll(opened) }()
	simulators, seats := make([]*simulator, o.workers()), o.seating()
	for worker := range simulators {
		s := newSimulator(o)
		s.custom = newCustomSeats(&s.runner)
		for seat, player := range s.custom.each {
			var err error
			player.Custom, err = seats[seat].New(ctx)
			if err != nil {
				return nil, cmp.Or(ctx.Err(), optionErrorf("seat", "%s: %w", seats[seat].Bot, err))
			}
			opened = append(opened, player.Custom)
		}
		simulators[worker] = s
	}
	total := orderedTally{tally: newTally(o), options: o, early: map[int]playedGame{}}
	began := time.Now()
	workers, _, err := runParallel(ctx, o.Run, job[*simulator]{
		seasons:   batchSeasons,
		newWorker: func(n int) *simulator { return simulators[n] },
		play: func(s *simulator, game int) {
			s.tally = newTally(o)
			s.custom.beginGame(game, o.Years)
			ending := s.play(game)
			ending.Answers = s.custom.answers
			if ctx.Err() != nil {
				return
			}
			if err := total.add(playedGame{s.tally, ending}); err != nil {
				cancel()
			}
		},
	})
	if workers == nil || total.err != nil {
		return nil, cmp.Or(total.err, err)
	}
	result := total.result(o, total.games)
	result.Seconds, result.Workers = time.Since(began).Seconds(), len(workers)
	result.Failed, result.Failures = total.failed, total.failures
	if result.Stopped {
		return result, ctx.Err()
	}
	return result, nil
}

func closeAll(bots []bot.Custom) {
	var group sync.WaitGroup
	for _, b := range bots {
		group.Go(b.Close)
	}
	group.Wait()
}

// orderedTally sums games in their order, without making a worker wait for a slower one.
type orderedTally struct {
	mu sync.Mutex
	tally
	options       *SimOptions
	games, failed int
	failures      []bot.Failure
	// early holds the games that have ended before one with a lower number.
	early map[int]playedGame
	err   error
}

type playedGame struct {
	tally  tally
	ending Ending
}

func (t *orderedTally) add(played playedGame) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.early[played.ending.Game] = played
	for next, ready := t.early[t.games]; ready && t.err == nil; next, ready = t.early[t.games] {
		delete(t.early, t.games)
		t.merge(&next.tally)
		t.games++
		if failure := next.ending.Failure; failure != nil {
			t.failed++
			if t.failed <= MaxFailures {
				t.failures = append(t.failures, *failure)
			}
		}
		if t.options.EachGame != nil {
			t.err = t.options.EachGame(&next.ending)
		}
	}
	return t.err
}
