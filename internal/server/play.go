package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/view"
)

// PlanRequest is an order for a coming turn.
type PlanRequest struct {
	Answer realm.Answer `json:"answer"`
}

type (
	fiefMenuQuery struct {
		SeatQuery
		FiefPath
	}
	fiefQuery struct {
		PositionQuery
		FiefPath
	}
	planInput struct {
		PositionQuery
		FiefPath
		Body PlanRequest
	}
)

func (s *Server) addPlayRoutes() {
	at := func(method, path, id, summary string) huma.Operation {
		return operation(method, "/games/{id}"+path, id, summary)
	}
	route(s, at(http.MethodGet, "", "getGame", "Look at a game from one seat"), forward[PositionQuery](s.games.Position))
	route(s, at(http.MethodPost, "/moves", "move", "Answer the prompt"),
		func(ctx context.Context, in *positionWith[service.Move]) (*service.Position, error) {
			return s.games.Move(ctx, in.request(ctx), in.Body)
		})
	route(s, at(http.MethodPost, "/undo", "undo", "Take back the last move of a solo game"),
		func(ctx context.Context, in *positionWith[service.Revision]) (*service.Position, error) {
			return s.games.Undo(ctx, in.request(ctx), in.Body)
		})
	route(s, at(http.MethodDelete, "/standing/{fief}", "cancelStanding", "Cancel a standing order"),
		func(ctx context.Context, in *fiefQuery) (*service.Position, error) {
			return s.games.CancelStanding(ctx, in.request(ctx), in.Fief)
		})

	route(s, at(http.MethodGet, "/plans/{fief}/menu", "planMenu", "List what can be planned for a fief"),
		func(ctx context.Context, in *fiefMenuQuery) ([]rules.Option, error) {
			return s.games.PlanMenu(ctx, in.request(ctx), in.Fief)
		})
	route(s, at(http.MethodPut, "/plans/{fief}", "plan", "Leave an order for a fief's next turn"),
		func(ctx context.Context, in *planInput) (*service.Position, error) {
			return s.games.Plan(ctx, in.request(ctx), in.Fief, &in.Body.Answer)
		})
	route(s, at(http.MethodDelete, "/plans/{fief}", "cancelPlan", "Cancel a plan"),
		func(ctx context.Context, in *fiefQuery) (*service.Position, error) {
			return s.games.Plan(ctx, in.request(ctx), in.Fief, nil)
		})

	route(s, at(http.MethodPost, "/preview", "preview", "See what an order would do"),
		func(ctx context.Context, in *seatWith[service.PreviewRequest]) (view.Preview, error) {
			return s.games.Preview(ctx, in.request(ctx), in.Body)
		})
	route(s, at(http.MethodGet, "/outlook", "outlook", "Forecast harvests, unrest and attacks"), forward[SeatQuery](s.games.Outlook))
	route(s, at(http.MethodGet, "/rivals", "rivals", "Rank the houses, as a seat can judge them"), forward[SeatQuery](s.games.Rivals))
	route(s, at(http.MethodGet, "/advice", "advise", "Ask the adviser for the best few answers"), forward[SeatQuery](s.games.Advise))
	route(s, at(http.MethodGet, "/battle/advice", "adviseBattle", "Ask for a deployment, or for moves with their reasons"), forward[SeatQuery](s.games.AdviseBattle))
	route(s, at(http.MethodPost, "/battle/again", "fightAgain", "Take a solo game back to the start of a battle"),
		func(ctx context.Context, in *positionWith[service.FightAgainRequest]) (*service.Position, error) {
			return s.games.FightAgain(ctx, in.request(ctx), in.Body)
		})
	route(s, at(http.MethodGet, "/steward", "getSteward", "See what the steward has been handed"), forward[SeatQuery](s.games.Steward))
	route(s, at(http.MethodPut, "/steward", "appointSteward", "Hand fiefs to the steward, or take them back"),
		func(ctx context.Context, in *positionWith[match.Steward]) (*service.Position, error) {
			return s.games.SetSteward(ctx, in.request(ctx), in.Body)
		})
}
