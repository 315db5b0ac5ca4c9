package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/service"
)

type dailyQuery struct {
	Date string `query:"date" doc:"YYYY-MM-DD. By default, today in UTC"`
}

func (s *Server) addChallengeRoutes() {
	route(s, operation(http.MethodGet, "/daily", "daily", "See a date's challenge"),
		func(_ context.Context, in *dailyQuery) (challenge.Description, error) { return s.games.Daily(in.Date) })
	route(s, operation(http.MethodPost, "/challenges", "openCode", "Open the game of a code, and make it if it is not here yet"),
		func(ctx context.Context, in *withBody[service.OpenCodeRequest]) (service.Entry, error) {
			return s.games.OpenCode(ctx, in.Body)
		})
	route(s, operation(http.MethodGet, "/games/{id}/link", "gameLink", "Put a finished game into a code"),
		func(ctx context.Context, in *GamePath) (service.GameLink, error) {
			return s.games.Link(ctx, in.request(ctx))
		})
}
