package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/strategist"
)

func init() { enumerate[strategist.Reason](strategist.Reasons...) }

func (s *Server) addCounselRoutes() {
	route(s, operation(http.MethodGet, "/games/{id}/advice", "advise", "Ask the adviser for the best few answers"), s.advise)
	route(s, operation(http.MethodGet, "/games/{id}/steward", "getSteward", "See what the steward has been handed"), s.getSteward)
	route(s, operation(http.MethodPut, "/games/{id}/steward", "appointSteward", "Hand fiefs to the steward, or take them back"), s.appoint)
}

func (s *Server) advise(ctx context.Context, in *SeatQuery) ([]strategist.Advice, error) {
	at, err := s.sit(ctx, in)
	if err != nil {
		return nil, err
	}
	if err := at.checkAwaited(Revision{at.Revision}); err != nil {
		return nil, err
	}
	return whenCoreIsFree(ctx, 0, func(*fair.Job) ([]strategist.Advice, error) { return at.Advise() })
}

func (s *Server) getSteward(ctx context.Context, in *SeatQuery) (match.Steward, error) {
	at, err := s.sit(ctx, in)
	if err != nil {
		return match.Steward{}, err
	}
	return at.Steward(at.seat), nil
}

func (s *Server) appoint(ctx context.Context, in *struct {
	PositionQuery
	Body match.Steward
},
) (*Position, error) {
	return s.change(ctx, &in.PositionQuery, func(at sitting) (*match.Progress, error) {
		return at.SetSteward(at.seat, in.Body)
	})
}
