package service

import (
	"context"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/winrate"
)

// WinRates says how the strategist fares in the starts of a scenario, in ordinary play.
type WinRates struct {
	Version   string         `json:"version" doc:"It changes when the rates are measured again, as after a change to the strategist"`
	Games     int            `json:"games" doc:"Played by a measurement on demand"`
	Years     int            `json:"years" doc:"The longest that a game lasts"`
	Abilities int            `json:"abilities" doc:"The total that its lord is rerolled to"`
	House     []string       `json:"house"`
	Rates     []winrate.Rate `json:"rates" doc:"Those that have been measured. A user's scenario has none"`
}

// WinRates returns the rates that come with Tenka.
func (s *Service) WinRates(name string) (*WinRates, error) {
	if _, err := scenario.Builtin(name); err != nil {
		if _, err := s.Scenario(name); err != nil {
			return nil, err
		}
	}
	rates, err := winrate.Known(name)
	return described(&WinRates{winrate.Version(), winrate.Games, analysis.WinningYears, analysis.DefaultAbilities, winrate.HouseRules, rates}, err)
}

// MeasureWinRate returns a job that measures one start, just as the rates that come with Tenka were.
func (s *Service) MeasureWinRate(in *winrate.Start) (LabJob[winrate.Rate], error) {
	land, err := s.Scenario(in.Scenario)
	if err != nil {
		return nil, err
	}
	if _, err := (&LabStart{LabSetting: LabSetting{Scenario: in.Scenario, Rules: "nes", Difficulty: in.Difficulty}, Fief: in.Fief}).setup(s); err != nil {
		return nil, err
	}
	return claimLab(s, func(ctx context.Context, yield func(), report LabReport[winrate.Rate]) (*winrate.Rate, error) {
		rate, err := winrate.Measure(ctx, land, *in, winrate.Games, yield, func(soFar winrate.Rate) {
			report(float64(soFar.Games)/winrate.Games, &soFar)
		})
		return &rate, err
	})
}
