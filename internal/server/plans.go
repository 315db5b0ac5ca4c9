package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

func (s *Server) addPlanRoutes() {
	route(s, operation(http.MethodGet, "/games/{id}/plans/{fief}/menu", "planMenu", "List what can be planned for a fief"), s.planMenu)
	route(s, operation(http.MethodPut, "/games/{id}/plans/{fief}", "plan", "Leave an order for a fief's next turn"), s.plan)
	route(s, operation(http.MethodDelete, "/games/{id}/plans/{fief}", "cancelPlan", "Cancel a plan"), s.cancelPlan)
}

// FiefPath names a fief.
type FiefPath struct {
	Fief int `path:"fief" minimum:"0"`
}

// Planning is an order for a coming turn.
type Planning struct {
	Answer realm.Answer `json:"answer"`
}

func (s *Server) planMenu(ctx context.Context, in *struct {
	SeatQuery
	FiefPath
},
) ([]rules.Option, error) {
	at, err := s.sit(ctx, &in.SeatQuery)
	if err != nil {
		return nil, err
	}
	return at.PlanMenu(at.seat, in.Fief)
}

func (s *Server) plan(ctx context.Context, in *struct {
	PositionQuery
	FiefPath
	Body Planning
},
) (*Position, error) {
	return s.change(ctx, &in.PositionQuery, func(at sitting) (*match.Progress, error) { return at.Plan(at.seat, in.Fief, &in.Body.Answer) })
}

func (s *Server) cancelPlan(ctx context.Context, in *struct {
	PositionQuery
	FiefPath
},
) (*Position, error) {
	return s.change(ctx, &in.PositionQuery, func(at sitting) (*match.Progress, error) { return at.Plan(at.seat, in.Fief, nil) })
}
