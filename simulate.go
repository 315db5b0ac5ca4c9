package tenka

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
)

// Simulation describes a run of many games. Game i, from 0, has the seed Seed+i.
type Simulation struct {
	Setup
	// Seats gives fiefs to bots. The computer plays all the other lords.
	Seats []Seat
	// Games is the number of games to play. It must be at least 1.
	Games int
	// Years is the longest that a game lasts. The default is 25.
	Years int
	// Workers is the number of games played at once. The default is one for each core.
	Workers int
}

// Seat gives a fief to a bot. Set either Builtin or NewBot.
type Seat struct {
	// Fief is the fief's name, in any letter case.
	Fief    string
	Builtin Builtin
	// NewBot returns the caller's bot for one game. It is called from several goroutines at once.
	// The seed is for the bot's own dice, and is a hash of the game's seed and the seat.
	// If the bot draws on nothing else, the result does not depend on Workers.
	NewBot func(seed uint64) Bot
}

// Result is what a simulation found.
type Result struct {
	// Games, Seasons and Battles count what was played.
	Games, Seasons, Battles int
	// Fingerprint is a hash of every game's final state. It equals that of "tenka sim" for the same games.
	Fingerprint string
	// Clans has an entry for each starting lord, in the order of their capitals.
	Clans []Clan
	// Seats repeats the entry of each seat's lord, in the order of [Simulation.Seats].
	Seats []Clan
}

// Clan is how a starting lord fared, or his heir after Honno-ji.
type Clan struct {
	// Fief is his first capital, and Lord his name.
	Fief, Lord string
	// Survived counts the games that he lived through, and Unified those in which he took the whole land.
	Survived, Unified int
	// MeanFiefs is the mean number of fiefs that he held at the end of the games that he survived.
	MeanFiefs float64
}

// BotError says that the caller's [Bot] panicked, gave an illegal answer, or never ended its turn.
// For an illegal answer it wraps [ErrIllegalAnswer].
type BotError struct {
	// Seed is the seed of the game that it failed in.
	Seed uint64
	Seat int
	// Game waits at the prompt that the bot failed at. Ask the bot again in a debugger, or export the game and look at it.
	Game *Game

	failure bot.Failure
}

func (e *BotError) Error() string {
	f := &e.failure
	season := [...]string{"spring", "summer", "fall", "winter"}[f.Season]
	return fmt.Sprintf("the bot in seat %d failed in the game with seed %d, in %s %d, at the %q prompt of %s: %s",
		e.Seat, e.Seed, season, f.Year, f.Prompt, cmp.Or(f.Fief, "no fief"), f.Detail)
}

// Unwrap returns [ErrIllegalAnswer] if that was the cause, and otherwise nil.
func (e *BotError) Unwrap() error {
	if e.failure.Cause == bot.IllegalAnswer {
		return ErrIllegalAnswer
	}
	return nil
}

// Simulate plays whole games, as "tenka sim" does. A game ends when the land is united,
// when every seat's lord has died, or after its years.
//
// The first game in which a caller's bot fails stops the run with a [*BotError]. If the context ends, Simulate waits
// for any calls of Decide, and returns the context's error together with the result of the games that were finished.
func Simulate(ctx context.Context, s Simulation) (*Result, error) {
	options, err := s.options()
	if err != nil {
		return nil, err
	}
	result, err := analysis.Simulate(ctx, *options)
	if result == nil {
		return nil, err
	}
	if result.Stopped && err == nil {
		return nil, errors.New("a bot ended its goroutine, as runtime.Goexit and t.Fatal do; return from Decide or panic instead")
	}
	return newResult(result, &options.Start), err
}

func (s *Simulation) options() (*analysis.SimOptions, error) {
	var fiefs []string
	for _, seat := range s.Seats {
		fiefs = append(fiefs, seat.Fief)
	}
	start, err := s.start(fiefs)
	if err != nil {
		return nil, err
	}
	o := &analysis.SimOptions{Start: start, Run: analysis.Run{Games: s.Games, Seed: s.Seed, Workers: s.Workers}, Years: cmp.Or(s.Years, 25)}
	for i, seat := range s.Seats {
		if (seat.Builtin == "") == (seat.NewBot == nil) {
			return nil, fmt.Errorf("seat %d needs exactly one bot; set either Builtin or NewBot", i)
		}
		o.Seats[i].Bot = string(seat.Builtin)
		if seat.NewBot != nil {
			o.Seats[i].New = func(ctx context.Context) (bot.Custom, error) { return &adapter{ctx: ctx, newBot: seat.NewBot}, nil }
			o.EachGame = func(e *analysis.Ending) error { return checkEnding(o, e) }
		}
	}
	return o, nil
}

// checkEnding returns a *BotError if a bot failed in the game.
func checkEnding(o *analysis.SimOptions, e *analysis.Ending) error {
	if e.Failure == nil {
		return nil
	}
	record, err := o.Record(e.Game, e.Answers)
	if err != nil {
		return err
	}
	game, err := openRecord(record, fmt.Sprintf("Simulated game, seed %d", e.Seed))
	if err != nil {
		return err
	}
	return &BotError{Seed: e.Seed, Seat: e.Failure.Seat, Game: game, failure: *e.Failure}
}

func newResult(r *analysis.SimResult, start *analysis.Start) *Result {
	result := &Result{Games: r.Games, Seasons: r.Seasons, Battles: r.Battles, Fingerprint: r.Fingerprint, Seats: make([]Clan, len(start.Seats))}
	for _, c := range r.Clans {
		clan := Clan{Fief: c.Fief, Lord: c.Lord, Survived: c.Survived, Unified: c.Unified, MeanFiefs: c.MeanFiefs}
		result.Clans = append(result.Clans, clan)
		for i, seat := range start.Seats {
			// A lord has the number of his first capital.
			if start.Scenario.Base.Fiefs[seat.Fief].Owner == c.Index {
				result.Seats[i] = clan
			}
		}
	}
	return result
}
