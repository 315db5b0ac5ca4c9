package view

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Rival is one living lord's house, as a seat can judge it.
type Rival struct {
	Person realm.Person `json:"person"`
	Fiefs  []int        `json:"fiefs"`
	Men    Estimate     `json:"men" doc:"In all his fiefs"`
	Target *Target      `json:"target,omitempty" doc:"Missing for a player, and for a lord who is unlikely to attack"`
}

// Target is the fief that a computer lord is likeliest to attack.
type Target struct {
	Fief   int     `json:"fief"`
	Chance float64 `json:"chance" doc:"That one of his fiefs attacks it on its next turn"`
}

// minTargetChance is the least chance that the trials can tell from a whim.
const minTargetChance = 0.02

// Rivals ranks the living lords, the seat's own among them, by fiefs and then by likely men.
func (q *Guesser) Rivals() []Rival {
	rivals := make([]Rival, 0, len(q.view.Lords))
	for _, lord := range q.view.Lords {
		var held realm.Set
		for i, f := range q.view.Fiefs {
			if f.Person == lord.Person {
				held.Add(i)
			}
		}
		rivals = append(rivals, Rival{Person: lord.Person, Fiefs: held.List(), Men: q.menIn(held), Target: q.likeliestTarget(held)})
	}
	slices.SortStableFunc(rivals, func(a, b Rival) int {
		return cmp.Or(len(b.Fiefs)-len(a.Fiefs), b.Men.Mean-a.Men.Mean)
	})
	return rivals
}

func (q *Guesser) menIn(fiefs realm.Set) Estimate {
	var men tally
	for n := range guessCount {
		sum := 0
		for i := range fiefs.All() {
			sum += q.Guess(n).Fiefs[i].Men
		}
		men.add(sum)
	}
	return men.estimate()
}

func (q *Guesser) likeliestTarget(held realm.Set) *Target {
	var chances [realm.MaxFiefs]float64
	for from := range held.All() {
		if q.Guess(0).Fiefs[from].IsPlayers() || q.game.Land.Neighbours[from]&^held == 0 {
			continue
		}
		for to, attacks := range q.targetsOf(from, func(*rules.Game) {}) {
			chances[to] += float64((1 - chances[to]) * chance(attacks, threatTrials))
		}
	}
	most := slices.Max(chances[:])
	if most < minTargetChance {
		return nil
	}
	return &Target{Fief: slices.Index(chances[:], most), Chance: most}
}
