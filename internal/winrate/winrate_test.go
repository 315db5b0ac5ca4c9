package winrate_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/winrate"
)

func rateOf(t *testing.T, name string, fief, difficulty int) winrate.Rate {
	t.Helper()
	rates := mt.Must(winrate.Known(name))
	i := slices.IndexFunc(rates, func(r winrate.Rate) bool { return r.Fief == fief && r.Difficulty == difficulty })
	if i < 0 {
		t.Fatalf("the table lacks fief %d of %s at difficulty %d", fief, name, difficulty)
	}
	return rates[i]
}

func TestEveryHouseHasARate(t *testing.T) {
	for _, name := range scenario.BuiltinNames {
		for fief := range mt.Must(scenario.Builtin(name)).Starts().All() {
			if r := rateOf(t, name, fief, 1); r.Games == 0 || r.Wins+r.Falls > r.Games {
				t.Errorf("got %+v", r)
			}
		}
	}
}

const remeasure = `the strategist or the rules have changed; run "go generate ./internal/winrate"`

// The model game is played as a match, as the page plays it, and not by the simulator that measured it.
func TestTheTableIsThisStrategists(t *testing.T) {
	const mino = 8
	land, want := mt.Must(scenario.Builtin("17")), rateOf(t, "17", mino, 1)
	if got := mt.Must(winrate.Measure(t.Context(), land, want.Start, want.Games, nil, func(winrate.Rate) {})); got != want {
		t.Fatalf("got %+v, and the table has %+v: %s", got, want, remeasure)
	}

	start := analysis.Start{
		Scenario: land, Rules: mt.Must(realm.ParseRules("nes", winrate.HouseRules)), Difficulty: 1,
		Abilities: analysis.DefaultAbilities, Seats: []analysis.Seat{{Fief: mino, Bot: bot.Strategist}},
	}
	record, won, err := analysis.PlayOut(t.Context(), start.MatchSetup(uint64(want.BestSeed)), nil)
	if err != nil || !won || mt.Must(record.Open()).Seasons() != want.BestSeasons {
		t.Errorf("the model game is not won in %d seasons, or %v", want.BestSeasons, err)
	}
}
