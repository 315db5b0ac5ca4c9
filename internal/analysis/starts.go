package analysis

import (
	"cmp"
	"context"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// ratedYears is how long a start must last to count as having lived.
const ratedYears = 5

// StartsOptions describe a rating of every start. Games is for each start, with the truce and again without.
type StartsOptions struct {
	Scenario *scenario.Scenario
	// Rules may have the truce on or off: both are played.
	Rules      realm.RuleSet
	Difficulty int
	Run
}

// Validate returns the first error in the options.
func (o *StartsOptions) Validate() error {
	return cmp.Or((&Start{Scenario: o.Scenario, Difficulty: o.Difficulty}).Validate(), o.Run.Validate())
}

// StartRating says how the caretaker fares in one start.
type StartRating struct {
	Fief         string        `json:"fief"`
	Index        int           `json:"index" doc:"The fief's number from 0"`
	WithTruce    SurvivalRates `json:"with_truce"`
	WithoutTruce SurvivalRates `json:"without_truce"`
}

// SurvivalRates are shares of the games played.
type SurvivalRates struct {
	FirstOrder Estimate `json:"first_order" doc:"He lives to give an order"`
	FiveYears  Estimate `json:"five_years" doc:"He lives through five years"`
}

// RateStarts has the caretaker play each start alone, with abilities rolled once as a player's are.
// There is a rating for each fief, which is that of its lord.
func RateStarts(ctx context.Context, o StartsOptions) ([]StartRating, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	ratings := make([]StartRating, len(o.Scenario.Fiefs))
	capitals := o.Scenario.Starts().List()
	for nth, i := range capitals {
		r := &ratings[i]
		for n, into := range []*SurvivalRates{&r.WithoutTruce, &r.WithTruce} {
			start := Start{Scenario: o.Scenario, Rules: o.Rules, Difficulty: o.Difficulty, Seats: []Seat{{Fief: i, Bot: bot.Caretaker}}}
			start.Rules.Truce = into == &r.WithTruce
			var err error
			if *into, err = rateStart(ctx, &start, o.part(2*nth+n, 2*len(capitals))); err != nil {
				return nil, err
			}
		}
	}
	for i, place := range o.Scenario.Fiefs {
		ratings[i] = ratings[o.Scenario.Base.Fiefs[i].Owner]
		ratings[i].Fief, ratings[i].Index = place.Name, i
	}
	return ratings, nil
}

func rateStart(ctx context.Context, start *Start, run Run) (SurvivalRates, error) {
	type rater struct {
		runner
		gaveOrder, lived int
	}
	workers, _, err := runParallel(ctx, run, job[*rater]{
		seasons:   4 * ratedYears,
		newWorker: func(int) *rater { r := new(rater); r.init(start); return r },
		play: func(r *rater, game int) {
			r.begin(run.Seed + uint64(game))
			r.playOn(ratedYears)
			_, alive := r.countLords()
			r.gaveOrder += bit(r.wasAsked)
			r.lived += bit(alive.Has(start.Seats[0].Fief))
		},
	})
	gaveOrder, lived := 0, 0
	for _, r := range workers {
		gaveOrder, lived = gaveOrder+r.gaveOrder, lived+r.lived
	}
	return SurvivalRates{Wilson(gaveOrder, run.Games), Wilson(lived, run.Games)}, err
}
