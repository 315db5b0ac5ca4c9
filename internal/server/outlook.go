package server

import (
	"context"
	"net/http"
	"time"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/view"
)

// The page requests an outlook after every move, and each costs more than several answers, so they give way to all else.
const (
	// maxOutlooks bounds those that are being made or waiting. It is more than the pages of a full table ask for at once.
	maxOutlooks  = 32
	outlookDelay = 200 * time.Millisecond
)

func (s *Server) addOutlookRoute() {
	route(s, operation(http.MethodGet, "/games/{id}/outlook", "outlook", "Forecast harvests, unrest and attacks"), s.outlook)
}

func (s *Server) outlook(ctx context.Context, in *SeatQuery) (view.Outlook, error) {
	at, err := s.glance(ctx, in)
	if err != nil {
		return view.Outlook{}, err
	}
	if !s.outlooks.TryAcquire(1) {
		return view.Outlook{}, errBusy
	}
	defer s.outlooks.Release(1)
	return whenCoreIsFree(ctx, outlookDelay, func(*fair.Job) (view.Outlook, error) {
		if s.hall.IsBusy() {
			return view.Outlook{}, errBusy
		}
		guesser := at.Guesser(at.seat)
		defer guesser.Release()
		return guesser.Outlook(), nil
	})
}
