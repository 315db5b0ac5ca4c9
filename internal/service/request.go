package service

import (
	"context"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

// DefaultSeat asks for the awaited seat if the caller holds it, or else the first that he holds, or else an onlooker.
const DefaultSeat = -2

// Request names a game, and says who asks for it.
type Request struct {
	Caller Caller
	ID     string
	// Seat is the one that looks or acts: None for an onlooker, or DefaultSeat.
	Seat int
	// From asks for a position's events from this id on, or for none if it is None. Brief leaves out its scenario.
	From  int
	Brief bool
}

// ChooseSeat resolves DefaultSeat.
func ChooseSeat(wanted int, held realm.Set, awaited int) int {
	switch {
	case wanted != DefaultSeat:
		return wanted
	case held.Has(awaited):
		return awaited
	case held != 0:
		return held.First()
	}
	return realm.None
}

// seatRequest is a game, and the seat that a request speaks for.
type seatRequest struct {
	*Game
	seat int
	may  Permissions
}

// takeSeat checks that a request may speak for its seat.
func takeSeat(tx *Tx, r Request) (seatRequest, error) {
	if err := r.Caller(tx); err != nil {
		return seatRequest{}, err
	}
	game, err := tx.Game()
	if err != nil {
		return seatRequest{}, err
	}
	seats := len(game.Setup.Seats)
	switch seat := ChooseSeat(r.Seat, tx.Seats&game.Setup.HumanSeats(), game.Awaited()); {
	case seat >= seats:
		return seatRequest{}, Errorf(Invalid, "no_seat", "this game has %d seats, counted from 0, and no seat %d", seats, seat)
	case seat != realm.None && !tx.Seats.Has(seat):
		return seatRequest{}, ErrNotYourSeat
	default:
		return seatRequest{game, seat, tx.Permissions}, nil
	}
}

// readGame runs work on a game that it must only read. The game is not locked meanwhile.
func readGame[T any](ctx context.Context, s *Service, r Request, work func(seatRequest) (T, error)) (result T, err error) {
	var at seatRequest
	err = s.Read(ctx, r.ID, func(tx *Tx) (err error) {
		at, err = takeSeat(tx, r)
		return err
	})
	if err != nil {
		return result, err
	}
	defer func() { err = describe(err, false) }()
	defer Recover(&err)
	return work(at)
}

// copyGame is readGame with a copy of the game, for work that plays ahead in it and puts things back.
func copyGame[T any](ctx context.Context, s *Service, r Request, work func(seatRequest) (T, error)) (T, error) {
	return readGame(ctx, s, r, func(at seatRequest) (T, error) {
		at.Game = at.clone()
		return work(at)
	})
}

// changeGame stores the progress of some work, and returns the new position. Work may be nil.
// A player who changes anything is back, so his stand-in ends first, even if the work is then refused.
func (s *Service) changeGame(ctx context.Context, r Request, work func(*Tx, seatRequest) (*match.Progress, error)) (*Position, error) {
	var at seatRequest
	err := s.updateWithRetry(ctx, r.ID, func(tx *Tx) (err error) {
		switch at, err = takeSeat(tx, r); {
		case err != nil:
			return err
		case at.IsSave:
			return Errorf(Conflict, "is_save", "a named save stays as it is; copy it to play on from it")
		case at.seat == realm.None && !tx.OwnsSave:
			return ErrNotYourSeat
		case at.HasStandIn(at.seat) && !at.Finished():
			err = tx.SetStandIn(at.seat, false)
			at.Game = tx.game
		}
		if err != nil || work == nil {
			return err
		}
		return tx.Play(func(game *Game) (*match.Progress, error) {
			at.Game = game
			game.MarkPlayed(s.now())
			return work(tx, at)
		})
	})
	if err != nil {
		return nil, err
	}
	position, err := s.position(ctx, at, r)
	return position, describe(err, true)
}

// SetStandIn leaves a seat to its stand-in, or gives it back. The stand-ins then play, unless the game is paused.
func (tx *Tx) SetStandIn(seat int, on bool) error {
	return tx.Play(func(game *Game) (*match.Progress, error) {
		if tx.Paused {
			return game.SetStandIn(seat, on)
		}
		return game.StandIn(seat, on)
	})
}
