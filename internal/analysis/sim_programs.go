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

// simulatePrograms is Simulate with other people's programs in some seats. Their games may be slow,
// so each is dealt alone, and a cancellation drops those under way.
func simulatePrograms(ctx context.Context, o *SimOptions) (*SimResult, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	idle := make(chan *simulator, o.workers())
	var programs []*bot.Program
	defer func() { closeAll(programs) }()
	for worker := range cap(idle) {
		s := newSimulator(o)
		s.guests = newGuests(ctx, &s.table, *o.Programs)
		for seat, program := range s.guests.each {
			if programs = append(programs, program); worker > 0 {
				continue
			}
			if err := program.Launch(); err != nil {
				return nil, cmp.Or(ctx.Err(), faultf("seat", "%s: %w", o.seating()[seat].Bot, err))
			}
		}
		idle <- s
	}
	book := ledger{tally: newTally(o), options: o, early: map[int]entry{}}
	began := time.Now()
	workers, _, err := spread(ctx, o.Run, job[*simulator]{
		seasons: batchSeasons,
		hire:    func() *simulator { return <-idle },
		play: func(s *simulator, game int) {
			s.tally = newTally(o)
			s.guests.welcome(game, o.Years)
			ending := s.play(game)
			ending.Answers = s.guests.answers
			if ctx.Err() == nil && book.enter(entry{s.tally, ending}) != nil {
				cancel()
			}
		},
	})
	if workers == nil || book.err != nil {
		return nil, cmp.Or(book.err, err)
	}
	result := book.result(o, book.games)
	result.Seconds, result.Workers = time.Since(began).Seconds(), len(workers)
	result.Failed, result.Failures = book.failed, book.failures
	if result.Stopped {
		return result, ctx.Err()
	}
	return result, nil
}

func closeAll(programs []*bot.Program) {
	var group sync.WaitGroup
	for _, program := range programs {
		group.Go(program.Close)
	}
	group.Wait()
}

// ledger sums games in their order, with no worker waiting for a slower one.
type ledger struct {
	sync.Mutex
	tally
	options       *SimOptions
	games, failed int
	failures      []bot.Failure
	// early holds the games that have ended before an earlier one.
	early map[int]entry
	err   error
}

type entry struct {
	tally  tally
	ending Ending
}

func (l *ledger) enter(played entry) error {
	l.Lock()
	defer l.Unlock()
	l.early[played.ending.Game] = played
	for next, ready := l.early[l.games]; ready && l.err == nil; next, ready = l.early[l.games] {
		delete(l.early, l.games)
		l.merge(&next.tally)
		l.games++
		if failure := next.ending.Failure; failure != nil {
			if l.failed++; l.failed <= MaxFailures {
				l.failures = append(l.failures, *failure)
			}
		}
		if l.options.EachGame != nil {
			l.err = l.options.EachGame(&next.ending)
		}
	}
	return l.err
}
