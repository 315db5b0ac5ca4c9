package main

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// maxPositions bounds one search. A puzzle that needs more is not kept.
const maxPositions = 12_000

// maxProofDays is how far a proof looks. A line that is still being fought then counts as a possible win.
const maxProofDays = 8

func unitAnswer(action realm.Action) realm.Answer {
	return realm.Answer{Prompt: realm.AskUnit, Action: action}
}

// appendAnswers adds every answer that makes a difference. More gold than a bribe needs adds nothing.
func appendAnswers(list []realm.Answer, a *puzzle.Attempt) []realm.Answer {
	b, side := &a.Game.Battle, a.Puzzle.Side
	c := b.Choices(side, a.Unit)
	list = append(list, unitAnswer(realm.UnitPass))
	for e := range c.Attacks.All() {
		list = append(list, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitAttack, Target: e})
	}
	for cells := c.Moves; cells != 0; cells &= cells - 1 {
		list = append(list, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitMove, Cell: cells.First()})
	}
	if a.Puzzle.EscapeFrom != 0 && c.FleeClosed == realm.Allowed {
		list = append(list, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitFlee, To: c.Refuges.First()})
	}
	if c.BribeClosed != realm.Allowed {
		return list
	}
	shakes := false
	for e := range c.Bribes.All() {
		price := b.Armies[side.Other()].Units[e].Men
		if price <= c.BribeGold[1] && isSure(b, side, e, price) {
			list = append(list, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitBribe, Target: e, Gold: price})
		}
		if !shakes && price > 1 && isSure(b, side, e, 1) { // whichever unit is shaken, the whole side's morale falls
			list, shakes = append(list, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitBribe, Target: e, Gold: 1}), true
		}
	}
	return list
}

func isSure(b *battle.Battle, side realm.Side, e, gold int) bool {
	chance, _ := b.BribeOdds(side, e, gold)
	return chance == 1
}

// key hashes all that the rest of the battle depends on.
func key(a *puzzle.Attempt) uint64 {
	b := &a.Game.Battle
	crumbs := b.Crumbs()
	hash := uint64(b.Day<<4 | a.Unit<<1 | realm.Bit(b.Bribed))
	for _, hits := range b.Hits {
		hash = hash<<3 | uint64(hits)
	}
	for side := range b.Armies {
		army := &b.Armies[side]
		hash = realm.Scramble(hash) ^ uint64(army.Gold<<45|army.Morale<<25|army.Rice<<5|crumbs[side])
		for _, unit := range army.Units {
			hash = (hash<<23 | hash>>41 ^ uint64(unit.Men<<6|int(unit.Cell)*realm.Bit(unit.Men > 0))) * 0x9e3779b97f4a7c15
		}
	}
	return hash
}

// mark is a place in an attempt to go back to.
type mark struct {
	battle battle.Battle
	unit   int
}

func markOf(a *puzzle.Attempt) mark       { return mark{a.Game.Battle, a.Unit} }
func (m *mark) restore(a *puzzle.Attempt) { a.Game.Battle, a.Unit = m.battle, m.unit }

// trial is a puzzle with an idea taken away.
type trial struct {
	*puzzle.Puzzle
	// bans, if it is set, closes some answers.
	bans func(*puzzle.Attempt, realm.Answer) bool
	// ignores, if it is set, is an ending that does not count as a solution.
	ignores realm.Ending
}

// isLost reports whether every line of play was tried, and fails.
func (t trial) isLost() bool {
	a, lost := t.Start(nil), map[uint64]bool{}
	var loses func() bool
	loses = func() bool {
		if status := a.Status(); status != puzzle.Playing {
			return status == puzzle.Failed || a.Outcome().Ending == t.ignores
		}
		k := key(a)
		if lost[k] || len(lost) > maxPositions || a.Game.Battle.Day >= t.Day+maxProofDays {
			return lost[k]
		}
		var buffer [12]realm.Answer
		here, answers := markOf(a), appendAnswers(buffer[:0], a)
		for i := range answers {
			if t.bans == nil || !t.bans(a, answers[i]) {
				a.Obey(&answers[i])
				if !loses() {
					return false
				}
				here.restore(a)
			}
		}
		lost[k] = true
		return true
	}
	return loses()
}

// line is the best play from a position on.
type line struct {
	first realm.Answer
	cost  int
}

// The costs of a solution, which make the shortest the best, and then the one with fewest moves.
const (
	noSolution = 1 << 30
	dayCost    = 1000
	orderCost  = 10
	actionCost = 30
)

// bestSolution returns the plainest solution that ends by a day, or nil if there is none or the search is too large.
func bestSolution(p *puzzle.Puzzle, lastDay int) []realm.Answer {
	a, known := p.Start(nil), map[uint64]line{}
	var cost func() int
	cost = func() int {
		switch status := a.Status(); {
		case status == puzzle.Failed || a.Game.Battle.Day > lastDay || len(known) > maxPositions:
			return noSolution
		case status == puzzle.Solved:
			return dayCost * a.Game.Battle.Day
		}
		k := key(a)
		if best, found := known[k]; found {
			return best.cost
		}
		here, best := markOf(a), line{cost: noSolution}
		for _, answer := range appendAnswers(nil, a) {
			a.Obey(&answer)
			if c := cost() + orderCost + actionCost*realm.Bit(answer.Action != realm.UnitPass); c < best.cost {
				best = line{answer, c}
			}
			here.restore(a)
		}
		known[k] = best
		return best.cost
	}
	if cost() >= noSolution || len(known) > maxPositions {
		return nil
	}
	var solution []realm.Answer
	for a.Status() == puzzle.Playing {
		answer := known[key(a)].first
		solution = append(solution, answer)
		a.Obey(&answer)
	}
	return solution
}
