package view

import (
	"math"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// A war that did not happen is news too: a neighbour who leaves a weak fief alone is probably weak himself.
// So a sample counts for less, fief by fief, if it would lately have had wars that the real game did not.

// weighedSeasons is how many past seasons are judged so. Many more would leave too few samples that fit.
const weighedSeasons = 3

// sample is a simulated game.
type sample struct {
	realm.State
	// misfits counts, for each fief, the attacks by it or on it that this game would have had and the real one did not,
	// and the battles for it that had the wrong winner.
	misfits [realm.MaxFiefs]uint8
	// outdated are the fiefs whose report of the season being played came before a war, and has been applied already.
	outdated realm.Set
}

// weight is how likely the real game's peace is in this sample. One turn in ten, computer.balanced considers no attack.
func (s *sample) weight(i int) float64 { return math.Pow10(-int(s.misfits[i])) }

// playQuietTurns plays, in the scratch game, turns on which the real fiefs attacked nobody.
func (q *Guesser) playQuietTurns(s *sample, fiefs realm.Set, date Date) {
	g := &q.scratch
	weighed := fiefs != 0 && q.isWeighed(date)
	var garrisoned realm.Set
	if weighed {
		garrisoned = q.restoreGarrisons(g, date)
	}
	for i := range fiefs.All() {
		if weighed && !q.view.isPlayer(g.Fiefs[i].Owner) {
			plan, decided := g.PlanAttack(i)
			if decided && (garrisoned | q.history.on(date).played).Has(plan.Target) {
				s.misfits[i]++
				s.misfits[plan.Target]++
			}
		}
		g.QuietTurn(i)
	}
}

func (q *Guesser) isWeighed(date Date) bool {
	truce := q.game.Rules.Truce && int(date) == 4*q.game.Land.FirstYear
	return date >= q.today()-weighedSeasons && !truce
}

func (v *View) isPlayer(lord int) bool {
	return slices.ContainsFunc(v.Players, func(p Player) bool { return int(p.Person) == lord })
}

// restoreGarrisons gives the seat's border fiefs the men that they had in a season, and returns those fiefs.
// It takes the more of those at its start and its end, not knowing which a neighbour saw.
func (q *Guesser) restoreGarrisons(g *rules.Game, date Date) (fiefs realm.Set) {
	for _, garrison := range q.view.garrisons {
		i := garrison.Fief
		if !g.Land.AllFiefs().Has(i) || !q.view.Fiefs[i].Mine || q.view.Fiefs[i].heldSince >= date {
			continue
		}
		switch f := &g.Fiefs[i]; int(garrison.Date - date) {
		case 0:
			fiefs.Add(i)
			f.Policy, f.Men = realm.Direct, garrison.Men
			if date == q.today() {
				f.Men = max(f.Men, q.view.Fiefs[i].Values.Men)
			}
			f.Rice = f.Men
		case 1:
			f.Men = max(f.Men, garrison.Men)
		}
	}
	return fiefs
}

// drawGuesses makes a guess of each sample, and then draws each hidden fief's values anew from the samples, by their weights.
func (q *Guesser) drawGuesses() {
	samples := q.firstSamples(guessCount)
	q.guesses = slices.Grow(q.guesses, guessCount)[:guessCount]
	for n := range samples {
		q.guesses[n] = samples[n].State
	}
	for i, known := range q.view.Fiefs {
		if known.Live {
			continue
		}
		total := 0.0
		for n := range samples {
			total += samples[n].weight(i)
		}
		// Evenly spaced draws give each sample its share, and change nothing where the weights are equal.
		from, reached := 0, samples[0].weight(i)
		for n := range q.guesses {
			for reached < total*(float64(n)+0.5)/guessCount && from < guessCount-1 {
				from++
				reached += samples[from].weight(i)
			}
			q.guesses[n].Fiefs[i] = samples[from].Fiefs[i]
		}
	}
}
