package server

import (
	"context"
	"math/rand/v2"
	"net/http"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// Scenario is a scenario's map and base figures, which everyone knows.
type Scenario struct {
	Name  string         `json:"name"`
	Title string         `json:"title"`
	Year  int            `json:"year"`
	Fiefs []ScenarioFief `json:"fiefs"`
	Lords []ScenarioLord `json:"lords"`
}

// ScenarioFief is one fief of a scenario.
type ScenarioFief struct {
	scenario.Place
	Neighbours   []int        `json:"neighbours"`
	Owner        int          `json:"owner"`
	Values       realm.Values `json:"values"`
	Field        string       `json:"field"`
	MerchantTown bool         `json:"merchant_town"`
}

// ScenarioLord is one lord of a scenario.
type ScenarioLord struct {
	scenario.Name
	Age int `json:"age"`
	realm.Abilities
}

func describeScenario(s *scenario.Scenario) Scenario {
	described := Scenario{Name: s.Name, Title: s.Title, Year: s.Land.FirstYear}
	for i, place := range s.Fiefs {
		described.Fiefs = append(described.Fiefs, ScenarioFief{
			Place: place, Neighbours: s.Land.Neighbours[i].List(), Owner: s.Base.Fiefs[i].Owner, Values: s.Base.Fiefs[i].Values,
			Field: s.Land.Fields[i].String(), MerchantTown: s.Land.MerchantTowns.Has(i),
		})
	}
	for i, name := range s.Lords {
		described.Lords = append(described.Lords, ScenarioLord{name, s.Base.Lords[i].Age, s.Base.Lords[i].Abilities})
	}
	return described
}

func findScenario(name string) (*scenario.Scenario, error) {
	s, err := scenario.Builtin(name)
	return s, invalid("no_scenario", err)
}

func parseRules(name string, house []string) (realm.RuleSet, error) {
	ruleSet, err := realm.ParseRules(name, house)
	return ruleSet, invalid("bad_rules", err)
}

func (s *Server) addScenarioRoutes() {
	route(s, operation(http.MethodGet, "/scenarios", "listScenarios", "List the scenarios"), listScenarios)
	route(s, operation(http.MethodPost, "/abilities", "rollAbilities", "Roll a lord's abilities"), rollAbilities)
}

func listScenarios(context.Context, *struct{}) ([]Scenario, error) {
	var list []Scenario
	for _, name := range scenario.BuiltinNames {
		s, err := scenario.Builtin(name)
		if err != nil {
			return nil, err
		}
		list = append(list, describeScenario(s))
	}
	return list, nil
}

// AbilitiesRequest asks for setup.abilities.
type AbilitiesRequest struct {
	Total int `json:"total,omitempty" minimum:"0" maximum:"545" doc:"Reroll until the five come to at least this"`
}

func rollAbilities(_ context.Context, in *struct{ Body AbilitiesRequest }) (realm.Abilities, error) {
	dice := realm.NewDice(rand.Uint64())
	return rules.RollAbilitiesTotalling(&dice, in.Body.Total), nil
}
