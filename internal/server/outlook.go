package server

import (
	"context"
	"net/http"
	"runtime"

	"github.com/tenka/tenka/internal/view"
)

// mostOutlooks bounds those that are being made or waiting. It is more than the pages of a full table ask for at once.
const mostOutlooks = 32

var errBusy = newProblem(http.StatusTooManyRequests, "busy", "the server is too busy to forecast; play on, and ask again in a few seconds")

// seers keep outlooks to half of the cores. Pages ask for them unbidden, and each costs more than several answers.
type seers struct{ admitted, working chan struct{} }

func newSeers() seers {
	return seers{make(chan struct{}, mostOutlooks), make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))}
}

// inTurn runs work once a core is free for it, and refuses at once if too much is waiting.
func (s seers) inTurn(ctx context.Context, work func() error) error {
	select {
	case s.admitted <- struct{}{}:
		defer func() { <-s.admitted }()
	default:
		return errBusy
	}
	select {
	case s.working <- struct{}{}:
		defer func() { <-s.working }()
	case <-ctx.Done():
		return ctx.Err()
	}
	// The last one handed its core straight to this one, ahead of any answer that is waiting.
	runtime.Gosched()
	return work()
}

func (s *Server) addOutlookRoute() {
	route(s, operation(http.MethodGet, "/games/{id}/outlook", "outlook", "Forecast harvests, unrest and attacks"), s.outlook)
}

func (s *Server) outlook(ctx context.Context, in *SeatQuery) (outlook view.Outlook, err error) {
	at, err := s.glance(ctx, in)
	if err != nil {
		return outlook, err
	}
	err = s.seers.inTurn(ctx, func() error {
		if s.hall.IsBusy() {
			return errBusy
		}
		guesser := at.Guesser(at.seat)
		defer guesser.Release()
		outlook = guesser.Outlook()
		return nil
	})
	return outlook, err
}
