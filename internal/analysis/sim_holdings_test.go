package analysis

import (
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Source of truth: the engine played by hand.
func TestHoldingsByYearAreMeansOverTheGamesInWhichTheLordLives(t *testing.T) {
	const years = 6
	o := SimOptions{Start: startOf("snes"), Run: Run{Games: 30, Seed: 3, Workers: 3}, Years: years, ByYear: true}
	var sums [17][years]struct{ alive, men, gold, fiefs, abilities, iq int }
	for game := range uint64(o.Games) {
		g := rules.Game{World: realm.World{Land: &o.Scenario.Land, Rules: o.Rules}}
		g.Load(&o.Scenario.Base, realm.NewDice(o.Seed+game))
		g.SetUp(rules.Choices{Difficulty: 2})
		for year := range years {
			for range 4 {
				g.PlaySeason()
			}
			for _, f := range g.InPlay() {
				if lord := g.LordOf(&f); lord.Person < 17 && f.Policy != realm.Vacant {
					sum := &sums[lord.Person][year]
					sum.men, sum.gold, sum.fiefs = sum.men+f.Men, sum.gold+f.Gold, sum.fiefs+1
					if f.Capital {
						sum.alive, sum.abilities, sum.iq = sum.alive+1, sum.abilities+lord.Total(), sum.iq+lord.IQ
					}
				}
			}
		}
	}
	for _, clan := range must(Simulate(t.Context(), o)).Clans {
		for year, want := range sums[clan.Index] {
			got, n := clan.ByYear[year], want.alive
			if got.Year != 1560+year || got.Alive != n || got.Men.Value != ratio(want.men, n) || got.Gold.Value != ratio(want.gold, n) ||
				got.Fiefs.Value != ratio(want.fiefs, n) || got.Abilities.Value != ratio(want.abilities, n) || got.IQ != ratio(want.iq, n) {
				t.Errorf("%s in year %d has %+v, want the means of %+v", clan.Fief, year, got, want)
			}
		}
	}
}
