package server

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sqlite"
	"github.com/tenka/tenka/internal/view"
)

// Scenario is a scenario's map and base figures, which everyone knows.
type Scenario = view.Scenario

func describeScenario(s *scenario.Scenario) Scenario { return view.DescribeScenario(s) }

func findScenario(games *sqlite.Store, name string) (*scenario.Scenario, error) {
	s, err := games.Scenario(name)
	return s, invalid("no_scenario", err)
}

// findScenarioOn is findScenario with a choice of battlefields.
func findScenarioOn(games *sqlite.Store, name, battlefields string) (*scenario.Scenario, error) {
	s, err := findScenario(games, name)
	if err != nil || battlefields != "cartridge" {
		return s, err
	}
	s, err = games.OnCartridgeFields(s)
	return s, invalid("no_cartridge", err)
}

func parseRules(name string, house []string) (realm.RuleSet, error) {
	ruleSet, err := realm.ParseRules(name, house)
	return ruleSet, invalid("bad_rules", err)
}

func (s *Server) addScenarioRoutes() {
	route(s, operation(http.MethodGet, "/scenarios", "listScenarios", "List the scenarios"), s.listScenarios)
	route(s, operation(http.MethodPost, "/abilities", "rollAbilities", "Roll a lord's abilities"), rollAbilities)
}

func (s *Server) listScenarios(context.Context, *struct{}) (list []Scenario, err error) {
	all, err := s.store.Scenarios()
	hasCartridge := s.store.HasCartridge()
	for _, land := range all {
		described := describeScenario(land)
		described.Own = sqlite.IsOwnName(land.Name)
		described.CartridgeFields = hasCartridge && slices.ContainsFunc(land.Fiefs, func(p scenario.Place) bool { return len(p.Provinces) > 0 })
		list = append(list, described)
	}
	return list, err
}

// AbilitiesRequest asks for setup.abilities.
type AbilitiesRequest struct {
	Total int `json:"total,omitempty" minimum:"0" maximum:"545" doc:"Reroll until the five come to at least this"`
}

func rollAbilities(_ context.Context, in *struct{ Body AbilitiesRequest }) (realm.Abilities, error) {
	dice := realm.NewDice(rand.Uint64())
	return rules.RollAbilitiesTotalling(&dice, in.Body.Total), nil
}
