package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// GamePath names a game.
type GamePath struct {
	ID string `path:"id"`
}

func (p *GamePath) request(ctx context.Context) service.Request {
	return service.Request{Caller: callerOf(ctx), ID: p.ID, Seat: realm.None, From: realm.None}
}

// SeatQuery names a game, and the seat that looks at it.
type SeatQuery struct {
	GamePath
	Seat int `query:"seat" minimum:"-2" maximum:"7" doc:"-1 is an onlooker. By default, the awaited seat if it is held, or else the first that is"`
}

// Resolve sets the default. A default tag would also replace a 0 in any request that has a body.
func (q *SeatQuery) Resolve(ctx huma.Context) []error {
	if ctx.Query("seat") == "" {
		q.Seat = service.DefaultSeat
	}
	return nil
}

func (q *SeatQuery) request(ctx context.Context) service.Request {
	return service.Request{Caller: callerOf(ctx), ID: q.ID, Seat: q.Seat, From: realm.None}
}

// PositionQuery also says what the position in the response should hold.
type PositionQuery struct {
	SeatQuery
	From  int  `query:"from" minimum:"-1" doc:"Send the events from this id on. By default, none"`
	Brief bool `query:"brief" doc:"Leave out the scenario, which never changes and is half of a position"`
}

// Resolve sets the defaults.
func (q *PositionQuery) Resolve(ctx huma.Context) []error {
	if ctx.Query("from") == "" {
		q.From = realm.None
	}
	return q.SeatQuery.Resolve(ctx)
}

func (q *PositionQuery) request(ctx context.Context) service.Request {
	return service.Request{Caller: callerOf(ctx), ID: q.ID, Seat: q.Seat, From: q.From, Brief: q.Brief}
}

// FiefPath names a fief.
type FiefPath struct {
	Fief int `path:"fief" minimum:"0"`
}

// These are the inputs of the routes that take a body.
type (
	withBody[Body any] struct{ Body Body }
	gameWith[Body any] struct {
		GamePath
		Body Body
	}
	seatWith[Body any] struct {
		SeatQuery
		Body Body
	}
	positionWith[Body any] struct {
		PositionQuery
		Body Body
	}
)

// forward makes a handler of a service method that needs nothing but the request.
func forward[In any, Pointer interface {
	*In
	request(context.Context) service.Request
}, Out any](method func(context.Context, service.Request) (Out, error)) func(context.Context, *In) (Out, error) {
	return func(ctx context.Context, in *In) (Out, error) { return method(ctx, Pointer(in).request(ctx)) }
}
