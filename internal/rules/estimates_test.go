package rules

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: the order itself, which the recorded cases check against the original.
func TestAssassinOddsAreThoseOfTheOrder(t *testing.T) {
	const trials, tolerance = 20_000, 0.012 // over three standard errors
	tests := []struct {
		name, ruleSet    string
		luck, men, ninja int
	}{
		{name: "nobody can get away", ruleSet: "nes", luck: 100, men: 50, ninja: 1},
		{name: "a lucky lord with no men", ruleSet: "nes", luck: 205, men: 0, ninja: 1},
		{name: "a lucky lord with a few men, against many ninja", ruleSet: "nes", luck: 205, men: 4, ninja: 25},
		{name: "a lucky lord with too many men", ruleSet: "nes", luck: 205, men: 11, ninja: 1},
		{name: "guards", ruleSet: "pc98", luck: 100, men: 50, ninja: 2},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := newTestGame(t, tt.ruleSet)
			seat(g, owari)
			from, to := &g.Fiefs[owari], &g.Fiefs[shinano]
			for _, f := range []*realm.Fief{from, to} {
				f.Men, f.Gold = tt.men, 500
				g.LordOf(f).Abilities = realm.Abilities{Health: 100, Luck: tt.luck, Charm: 90, IQ: 90}
			}
			g.LordOf(from).Charm += 3
			kills, wounded := g.AssassinOdds(from, to, tt.ninja)

			before, results := g.State, map[realm.Result]float64{}
			order := realm.Answer{Order: realm.SendNinja, Mission: realm.Assassinate, To: shinano, Ninja: tt.ninja}
			for seed := range uint64(trials) {
				g.Load(&before, realm.NewDice(seed))
				results[g.CarryOut(Turn{Fief: owari}, order)] += 1.0 / trials
			}
			if math.Abs(kills-results[realm.Killed]) > tolerance || math.Abs(wounded-results[realm.Wounded]) > tolerance {
				t.Errorf("the odds are %.3f to kill and %.3f to be wounded, but the order gave %v", kills, wounded, results)
			}
		})
	}
}

// Source of truth: the harvest itself. Each of its roundings loses less than 2.
func TestTaxBaseTimesTheRateIsTheHarvest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := baseGame(t, "17", "nes")
		g.Script = scriptFunc(func(int, string) int { return 0 })
		f := &g.Fiefs[owari]
		f.Policy, f.Koku, f.Tax = realm.Direct, 2000, rapid.IntRange(1, 100).Draw(t, "tax")
		f.Dams = rapid.IntRange(0, 100).Draw(t, "dams")
		for _, value := range []*int{&f.Output, &f.Loyalty, &f.Wealth, &f.Town, &f.Marks[0], &f.Marks[1], &f.Marks[2], &f.Marks[3]} {
			*value = rapid.IntRange(1, 500).Draw(t, "value")
		}
		gold, rice := TaxBase(f, HarvestMarks(f))
		gold, rice = gold*f.Tax/100, rice*f.Tax/100
		rounding := realm.Range{0, 7}
		if got := g.Harvest(owari); !rounding.Holds(gold-got.Gold) || !rounding.Holds(rice-got.Rice) {
			t.Fatalf("expected %d gold and %d rice, but the harvest was %+v", gold, rice, got)
		}
	})
}
