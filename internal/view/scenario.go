package view

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Scenario is a scenario's map and base figures, which everyone knows.
type Scenario struct {
	Name  string         `json:"name"`
	Title string         `json:"title"`
	Year  int            `json:"year"`
	Fiefs []ScenarioFief `json:"fiefs"`
	Lords []ScenarioLord `json:"lords" doc:"By number. One that starts in the pool has no name"`
	About string         `json:"about,omitempty" doc:"Where its figures come from"`
	// These two are set only in the list of scenarios.
	Own             bool `json:"own,omitempty" doc:"The user added it"`
	CartridgeFields bool `json:"cartridge_fields,omitempty" doc:"It can be played on the battlefields of the user's cartridge"`
}

// ScenarioFief is one fief of a scenario.
type ScenarioFief struct {
	scenario.Place
	Neighbours   []int        `json:"neighbours"`
	Owner        int          `json:"owner"`
	Values       realm.Values `json:"values"`
	Koku         int          `json:"koku"`
	Field        string       `json:"field"`
	MerchantTown bool         `json:"merchant_town"`
}

// ScenarioLord is one lord of a scenario.
type ScenarioLord struct {
	scenario.Name
	Age int `json:"age"`
	realm.Abilities
}

// DescribeScenario returns what everyone knows of a scenario.
func DescribeScenario(s *scenario.Scenario) Scenario {
	described := Scenario{Name: s.Name, Title: s.Title, About: s.About, Year: s.Land.FirstYear}
	for i, place := range s.Fiefs {
		described.Fiefs = append(described.Fiefs, ScenarioFief{
			Place: place, Neighbours: s.Land.Neighbours[i].List(), Owner: s.Base.Fiefs[i].Owner, Values: s.Base.Fiefs[i].Values,
			Koku: s.Base.Fiefs[i].Koku, Field: s.Land.Fields[i].String(), MerchantTown: s.Land.MerchantTowns.Has(i),
		})
	}
	for i, name := range s.Lords {
		described.Lords = append(described.Lords, ScenarioLord{name, s.Base.Lords[i].Age, s.Base.Lords[i].Abilities})
	}
	return described
}
