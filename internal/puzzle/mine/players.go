package main

import (
	"slices"

	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// style is a way to fight that takes no thought.
type style func(*puzzle.Attempt) realm.Answer

// styles are the learner's: the computer's tactics, charging and waiting.
var styles = []style{(*puzzle.Attempt).PlainAnswer, charge, wait}

func wait(*puzzle.Attempt) realm.Answer { return unitAnswer(realm.UnitPass) }

// charge goes straight for the enemy's command unit, and attacks whatever stands in the way.
func charge(a *puzzle.Attempt) realm.Answer {
	b, side := &a.Game.Battle, a.Puzzle.Side
	ours, enemy := &b.Armies[side], &b.Armies[side.Other()]
	switch step := b.Field.Step(ours.Units[a.Unit].Cell, enemy.Units[realm.CommandUnit].Cell, ours.Cells); {
	case enemy.Cells.Has(step):
		return realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitAttack, Target: enemy.UnitAt(step)}
	case ours.Cells.Has(step):
		return wait(a)
	default:
		return realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitMove, Cell: step}
	}
}

// The percentage of its orders that each measuring player gives at random.
const (
	never   = 0
	learner = 40
	always  = 100
)

// sampler plays a puzzle many times, with some of its orders at random.
type sampler struct {
	*puzzle.Attempt
	start          mark
	dice           realm.Dice
	played, offers []realm.Answer
}

func newSampler(a *puzzle.Attempt, p *puzzle.Puzzle) *sampler {
	a.Begin(p, nil)
	return &sampler{Attempt: a, start: markOf(a), dice: realm.NewDice(1)}
}

// try plays at most so many orders, and reports whether they solve the puzzle.
func (s *sampler) try(usual style, randomPercent, orders int) bool {
	s.start.restore(s.Attempt)
	for s.played = s.played[:0]; s.Status() == puzzle.Playing && len(s.played) < orders; {
		if s.dice.Roll(100, "") < randomPercent {
			s.offers = appendAnswers(s.offers[:0], s.Attempt)
			s.played = append(s.played, s.offers[s.dice.Roll(len(s.offers), "")])
		} else {
			s.played = append(s.played, usual(s.Attempt))
		}
		s.Obey(&s.played[len(s.played)-1])
	}
	return s.Status() == puzzle.Solved
}

// percentSolved is the share of whole battles that are solved, taking the styles in turn. It has two decimals.
func (s *sampler) percentSolved(randomPercent, tries int) float64 {
	solved := 0
	for i := range tries {
		solved += realm.Bit(s.try(styles[i%len(styles)], randomPercent, puzzle.MaxAnswers))
	}
	return float64(100*100*solved/tries) / 100
}

// shortWin returns the shortest solution that some tries of the learner find, or nil.
func (s *sampler) shortWin(tries, orders int) (best []realm.Answer) {
	for i := range tries {
		if s.try(styles[i%len(styles)], learner, orders) && s.Game.Battle.Day < s.Puzzle.Day+maxDays {
			best, orders = slices.Clone(s.played), len(s.played)-1
		}
	}
	return best
}
