package server

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

// GamePath names a game, and holds the secrets that a hosted server needs for it.
type GamePath struct {
	ID            string `path:"id"`
	Authorization string `header:"Authorization" hidden:"true"`
}

func (p *GamePath) secrets() []string { return secretsOf(p.Authorization) }

// SeatQuery names a game, and the seat that looks at it.
type SeatQuery struct {
	GamePath
	Seat int `query:"seat" minimum:"-2" maximum:"7" doc:"-1 is an onlooker. By default, the awaited seat if it is held, or else the first that is"`
}

// PositionQuery also says what the answer should hold.
type PositionQuery struct {
	SeatQuery
	From  int  `query:"from" minimum:"-1" doc:"Send the events from this id on. By default, none"`
	Brief bool `query:"brief" doc:"Leave out the scenario, which never changes and is half of a position"`
}

// usualSeat stands for a seat that the request leaves to the server.
const usualSeat = -2

// Resolve sets the default. A default tag would also replace a 0 in any request that has a body.
func (q *SeatQuery) Resolve(ctx huma.Context) []error {
	if ctx.Query("seat") == "" {
		q.Seat = usualSeat
	}
	return nil
}

// Resolve sets the defaults.
func (q *PositionQuery) Resolve(ctx huma.Context) []error {
	if ctx.Query("from") == "" {
		q.From = realm.None
	}
	return q.SeatQuery.Resolve(ctx)
}

// choose returns the seat that was asked for, or else the usual one of those held.
func (q *SeatQuery) choose(held realm.Set, awaited int) int {
	switch {
	case q.Seat != usualSeat:
		return q.Seat
	case held.Has(awaited):
		return awaited
	case held != 0:
		return held.First()
	}
	return realm.None
}

// sitting is a game, and the seat that a request speaks for.
type sitting struct {
	*sqlite.Game
	seat  int
	visit *online.Visit
}

// glance checks that a request may speak for its seat, and returns the game, which it may only read.
func (s *Server) glance(ctx context.Context, in *SeatQuery) (sitting, error) {
	visit, err := s.hall.Look(ctx, in.ID, in.secrets())
	if err != nil {
		return sitting{}, err
	}
	return sitAt(visit, in)
}

// sit is glance with a copy of the game, for a request that plays ahead in it.
func (s *Server) sit(ctx context.Context, in *SeatQuery) (sitting, error) {
	at, err := s.glance(ctx, in)
	if err == nil {
		at.Game, err = at.visit.Game()
	}
	return at, err
}

func sitAt(visit *online.Visit, in *SeatQuery) (sitting, error) {
	game, err := visit.SharedGame()
	if err != nil {
		return sitting{}, err
	}
	seats := len(game.Setup.Seats)
	switch seat := in.choose(visit.Seats&game.Setup.HumanSeats(), game.Awaited()); {
	case seat >= seats:
		return sitting{}, newProblem(http.StatusUnprocessableEntity, "no_seat",
			fmt.Sprintf("this game has %d seats, counted from 0, and no seat %d", seats, seat))
	case seat != realm.None && !visit.Seats.Has(seat):
		return sitting{}, online.ErrNotYourSeat
	default:
		return sitting{game, seat, visit}, nil
	}
}

// change is sit for work that changes the game. It stores the progress, if there is any, before it answers.
// A player who changes anything is back, so his stand-in ends first.
func (s *Server) change(ctx context.Context, in *PositionQuery, work func(sitting) (*match.Progress, error)) (*Position, error) {
	var at sitting
	err := s.hall.Edit(ctx, in.ID, in.secrets(), func(visit *online.Visit) (err error) {
		switch at, err = sitAt(visit, &in.SeatQuery); {
		case err != nil:
			return err
		case at.IsSave:
			return newProblem(http.StatusConflict, "is_save", "a named save stays as it is; copy it to play on from it")
		case at.seat == realm.None && s.hosted():
			return online.ErrNotYourSeat
		}
		if err := visit.Return(at.seat); err != nil {
			return err
		}
		if at.Game, err = visit.Game(); err != nil {
			return err
		}
		at.MarkPlayed(time.Now().UnixMilli())
		progress, err := work(at)
		if err == nil && progress != nil {
			visit.Save(progress)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.position(ctx, at, in)
}
