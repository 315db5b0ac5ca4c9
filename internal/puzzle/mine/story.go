package main

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
)

// story is what happens in a solution, from which its ideas are read.
type story struct {
	*puzzle.Puzzle
	puzzle.Outcome
	steps  []step
	fights []fight
	bribes []realm.Bribed
	// end is the battle as it ends.
	end battle.Battle

	attempt *puzzle.Attempt
}

// step is one of the player's answers, with the battle before it.
type step struct {
	realm.Answer
	unit   int
	before battle.Battle
}

// fight is an attack by either side, as the player sees it.
type fight struct {
	day, unit, enemy int
	weStruck         bool
	// cell is where our unit stands, and enemyCell where theirs does.
	cell, enemyCell hex.Cell
	// The men are those before it.
	men, enemyMen, lost, killed int
	// odds are ours, and hits the attacks that they count.
	odds      int
	hits      [battle.Units]int
	modifiers [2]battle.Modifiers
}

func storyOf(p *puzzle.Puzzle) *story {
	s := &story{Puzzle: p}
	s.attempt = p.Start(s)
	for _, answer := range p.Solution {
		s.steps = append(s.steps, step{answer, s.attempt.Unit, s.attempt.Game.Battle})
		s.attempt.Obey(&answer)
	}
	s.Outcome, s.end = s.attempt.Outcome(), s.attempt.Game.Battle
	return s
}

// Report implements realm.Sink.
func (s *story) Report(event realm.Event, _ realm.Set) {
	switch e := event.(type) {
	case realm.Bribed:
		if e.Side == s.Side {
			s.bribes = append(s.bribes, e)
		}
	case realm.Clashed:
		b, units, ours := &s.attempt.Game.Battle, [2]int{e.Unit, e.Target}, realm.Bit(e.Side != s.Side)
		us, them := s.armies(b)
		f := fight{
			day: b.Day, unit: units[ours], enemy: units[1-ours], weStruck: ours == 0, lost: e.Losses[ours], killed: e.Losses[1-ours],
			odds: [2]int{e.Odds, 100 - e.Odds}[ours], hits: b.Hits, modifiers: [2]battle.Modifiers{us.Modifiers, them.Modifiers},
		}
		f.cell, f.enemyCell, f.men, f.enemyMen = us.Units[f.unit].Cell, them.Units[f.enemy].Cell, e.Men[ours]+f.lost, e.Men[1-ours]+f.killed
		s.fights = append(s.fights, f)
	}
}

func (s *story) armies(b *battle.Battle) (ours, theirs *battle.Army) {
	return &b.Armies[s.Side], &b.Armies[s.Side.Other()]
}

// oddsAs returns our odds in a fight if our unit had another number and cover.
func (s *story) oddsAs(f fight, unit, cover int) int {
	us := battle.Fighter{Unit: unit, Men: f.men, Cover: cover}
	them := battle.Fighter{Unit: f.enemy, Men: f.enemyMen, Cover: s.Field.Cover(f.enemyCell)}
	f.hits[unit] = f.hits[f.unit]
	if f.weStruck {
		return battle.Odds(&f.modifiers[0], &f.modifiers[1], us, them, &f.hits)
	}
	return 100 - battle.Odds(&f.modifiers[1], &f.modifiers[0], them, us, &f.hits)
}

// firstFight returns the first fight that matches.
func (s *story) firstFight(matches func(fight) bool) (fight, bool) {
	for _, f := range s.fights {
		if matches(f) {
			return f, true
		}
	}
	return fight{}, false
}

// menAround counts an army's men beside a cell.
func menAround(a *battle.Army, c hex.Cell) (men int) {
	for _, unit := range a.Units {
		if c.Around().Has(unit.Cell) {
			men += unit.Men
		}
	}
	return men
}
