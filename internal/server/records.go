package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/records"
	"github.com/tenka/tenka/internal/service"
)

// SolvedRequest says how a puzzle was solved.
type SolvedRequest struct {
	Help records.PuzzleHelp `json:"help" enum:"none,hint,solution" doc:"What the player had seen of it"`
}

// KeepPuzzleRequest keeps a puzzle, or renames a kept one.
type KeepPuzzleRequest struct {
	Name string `json:"name,omitempty" maxLength:"80"`
	Code string `json:"code" minLength:"1" maxLength:"8000"`
}

// RecordedPuzzlePath names a puzzle in the records.
type RecordedPuzzlePath struct {
	Puzzle string `path:"puzzle" maxLength:"64"`
}

type solvedInput struct {
	RecordedPuzzlePath
	Body SolvedRequest
}

func (s *Server) addRecordRoutes() {
	route(s, operation(http.MethodGet, "/records", "records", "See what has been won and solved"),
		func(ctx context.Context, _ *struct{}) (records.Summary, error) { return s.games.Records(ctx) })
	register(s, operation(http.MethodPut, "/records/solved/{puzzle}", "markSolved", "Record that a puzzle is solved"),
		func(ctx context.Context, in *solvedInput) (*struct{}, error) {
			return nil, s.games.MarkSolved(ctx, in.Puzzle, in.Body.Help)
		})
	route(s, operation(http.MethodPost, "/records/kept", "keepPuzzle", "Keep a puzzle, or rename a kept one"),
		func(ctx context.Context, in *withBody[KeepPuzzleRequest]) (records.KeptPuzzle, error) {
			return s.games.KeepPuzzle(ctx, in.Body.Name, in.Body.Code)
		})
	register(s, operation(http.MethodDelete, "/records/kept/{puzzle}", "forgetPuzzle", "Remove a kept puzzle"),
		func(ctx context.Context, in *RecordedPuzzlePath) (*struct{}, error) {
			return nil, s.games.ForgetPuzzle(ctx, in.Puzzle)
		})
	register(s, operation(http.MethodPut, "/records/games/{id}", "claimGame", "Count an imported game as one's own"),
		func(ctx context.Context, in *GamePath) (*struct{}, error) {
			return nil, s.games.ClaimGame(ctx, in.request(ctx))
		})
	route(s, operation(http.MethodGet, "/scenarios/{name}/rates", "winRates", "See how often the strategist wins each start"),
		func(_ context.Context, in *scenarioPath) (*service.WinRates, error) { return s.games.WinRates(in.Name) })
	labRoute(s, operation(http.MethodPost, "/lab/rate", "measureWinRate", "Measure how often the strategist wins one start"),
		forAnyCaller(s.games.MeasureWinRate))
}
