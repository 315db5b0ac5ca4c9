package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/view"
)

// AbilitiesRequest asks for a lord's abilities.
type AbilitiesRequest struct {
	Total   int    `json:"total,omitempty" minimum:"0" maximum:"545" doc:"Reroll until the five come to at least this"`
	Seed    string `json:"seed,omitempty" doc:"The seed of the game to come. With it, the same request always gives the same lord"`
	Rerolls int    `json:"rerolls,omitempty" minimum:"0" doc:"How many lords of that seed have been turned down"`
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
			if in.Body.Seed != "" {
				return service.RollFromSeed(in.Body.Seed, in.Body.Rerolls, in.Body.Total)
			}
			return s.games.RollAbilities(in.Body.Total), nil
		})
}
