package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// AbilitiesRequest asks for a lord's abilities.
type AbilitiesRequest struct {
	Total int `json:"total,omitempty" minimum:"0" maximum:"545" doc:"Reroll until the five come to at least this"`
}

type scenarioPath struct {
	Name string `path:"name"`
}

func (s *Server) addScenarioRoutes() {
	route(s, operation(http.MethodGet, "/scenarios", "listScenarios", "List the scenarios"),
		func(context.Context, *struct{}) ([]view.Scenario, error) { return s.games.Scenarios() })
	register(s, operation(http.MethodDelete, "/scenarios/{name}", "removeScenario", "Remove one of the user's scenarios"),
		func(_ context.Context, in *scenarioPath) (*struct{}, error) {
			return nil, s.games.RemoveScenario(in.Name)
		})
	route(s, operation(http.MethodGet, "/scenarios/{name}/starts", "rateStarts", "Measure how each start fares"), s.games.RateStarts)
	route(s, operation(http.MethodPost, "/abilities", "rollAbilities", "Roll a lord's abilities"),
		func(_ context.Context, in *withBody[AbilitiesRequest]) (realm.Abilities, error) {
			return s.games.RollAbilities(in.Body.Total), nil
		})
}
