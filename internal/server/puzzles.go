package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/service"
)

type battleAsPuzzleInput struct {
	SeatQuery
	service.BattleAsPuzzle
}

func (s *Server) addPuzzleRoutes() {
	route(s, operation(http.MethodGet, "/puzzles", "listPuzzles", "List the course of puzzles"),
		func(context.Context, *struct{}) (service.PuzzleList, error) { return s.games.Puzzles() })
	route(s, operation(http.MethodPost, "/puzzles/attempt", "playPuzzle", "Play a puzzle from its start"),
		func(_ context.Context, in *withBody[service.PuzzleRequest]) (*service.PuzzleAttempt, error) {
			return s.games.PlayPuzzle(&in.Body)
		})
	route(s, operation(http.MethodGet, "/games/{id}/puzzle", "puzzleOf", "Make a puzzle of a battle"),
		func(ctx context.Context, in *battleAsPuzzleInput) (*service.OwnPuzzle, error) {
			return s.games.PuzzleOf(ctx, in.request(ctx), in.BattleAsPuzzle)
		})
}
