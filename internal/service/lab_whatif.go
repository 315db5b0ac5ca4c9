package service

import (
	"cmp"
	"context"
	"fmt"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

// WhatIfRequest asks to compare answers at one prompt.
type WhatIfRequest struct {
	LabPlace
	Answers []realm.Answer `json:"answers,omitempty" doc:"Up to six. They are compared with the one played, the strategist's and doing nothing"`
	Games   int            `json:"games,omitempty" minimum:"1" maximum:"1000" doc:"From each answer; 50 by default"`
}

// lastWhatIf keeps the games of the latest comparison, for the next one at the same prompt.
type lastWhatIf struct {
	place    string
	playouts *analysis.Playouts
}

// WhatIf returns a job that compares answers. It reports its result so far as it goes.
func (s *Service) WhatIf(ctx context.Context, caller Caller, in *WhatIfRequest) (LabJob[analysis.WhatIfResult], error) {
	past, err := atPlace(ctx, s, caller, in.LabPlace, func(past *pastGame) (*pastGame, error) { return past, nil })
	if err != nil {
		return nil, err
	}
	options := analysis.WhatIfOptions{
		Match: past.Match, Answers: in.Answers, Played: past.played(), Bot: analysis.WhatIfBot, Years: analysis.WhatIfYears,
		Run: analysis.Run{Games: cmp.Or(in.Games, analysis.WhatIfGames), Seed: 1, Workers: sharedCores()},
	}
	if err := options.Validate(); err != nil {
		return nil, Describe(err, false)
	}
	return claimLab(s, func(ctx context.Context, yield func(), report LabReport[analysis.WhatIfResult]) (*analysis.WhatIfResult, error) {
		if place := fmt.Sprint(past.at, " ", past.key); place != s.lastWhatIf.place {
			s.lastWhatIf = lastWhatIf{place, new(analysis.Playouts)}
		}
		options.Playouts, options.Yield = s.lastWhatIf.playouts, yield
		options.Partial = func(partial *analysis.WhatIfResult) { report(float64(partial.Games)/float64(options.Games), partial) }
		return analysis.WhatIf(ctx, options)
	})
}
