package view

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// TypicalFief holds the middle of the figures that no spy reports, for a player that plans on one state.
var TypicalFief = realm.Fief{Koku: 1800, Tax: 50, Mix: realm.Mix{32, 27, 20, 11, 10}}

// startingMixes span what setup.mix can give.
var startingMixes = [...]realm.Mix{{33, 28, 20, 10, 9}, {30, 29, 20, 10, 11}, {33, 26, 20, 12, 9}, {31, 26, 20, 12, 11}}

// TypicalMix returns the nth of so many mixes that a computer fief may have after some seasons.
// As they pass, more fiefs have had computer.windfall, which puts over half of the men in the command unit.
func TypicalMix(n, count, seasons int) realm.Mix {
	if 200*n+100 < 2*count*rules.WindfallPercent(seasons) {
		return realm.Mix{55, 15, 10, 10, 10}
	}
	return startingMixes[n%len(startingMixes)]
}

// Average sets the values and abilities that a state hides from the seat to their means over so many simulated games.
// With a few games it is rough, and far cheaper than the guesses.
func (q *Guesser) Average(s *realm.State, count int) {
	samples := q.firstSamples(count)
	for i := range q.view.Fiefs {
		if q.view.Fiefs[i].Live {
			continue
		}
		var sums [len(realm.ValueNames)]float64
		total := 0.0
		for n := range samples {
			weight := samples[n].weight(i)
			total += weight
			for v, value := range samples[n].Fiefs[i].Each() {
				sums[v] += float64(weight * float64(*value))
			}
		}
		for v, value := range s.Fiefs[i].Each() {
			*value = int(sums[v]/total + 0.5)
		}
	}
	for _, lord := range q.view.Lords {
		if lord.Live {
			continue
		}
		var sums [len(realm.AbilityNames)]int
		for n := range samples {
			for a, ability := range samples[n].Lords[lord.Number].Each() {
				sums[a] += *ability
			}
		}
		for a, ability := range s.Lords[lord.Number].Each() {
			*ability = sums[a] / count
		}
	}
}

// SeasonsUnseen counts the seasons since a fief's men were seen. If they never were, it counts from the set-up.
func (q *Guesser) SeasonsUnseen(i int) int {
	return int(q.today() - max(q.view.Fiefs[i].Dates[menValue], Date(4*q.game.Land.FirstYear-1)))
}
