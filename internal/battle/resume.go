package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// Turn is a battle at the start of one side's turn, apart from what the world holds.
type Turn struct {
	// Day is 0 between deployment and the first day.
	Day    int
	Side   realm.Side
	Forces [2]realm.Force
	// Crumbs are those of battle.rice.
	Crumbs [2]int
}

// TurnOf returns the battle as it stands, which must be at the start of the side's turn or just after deployment.
func (b *Battle) TurnOf(side realm.Side) Turn { return Turn{b.Day, side, b.Forces(), b.Crumbs()} }

// Crumbs returns each side's crumbs of battle.rice.
func (b *Battle) Crumbs() [2]int {
	return [2]int{b.Armies[realm.Attacker].rationsEaten, b.Armies[realm.Defender].rationsEaten}
}

// Resume takes a battle up at a turn of a player who fights the computer. Unless the battle ends before that
// turn, his command unit is to act. [Battle.Obey] then plays it one answer at a time, so that a copy can be kept and tried again.
func (b *Battle) Resume(w *realm.World, attack realm.Attack, t Turn) {
	b.setUp(w, attack)
	b.InProgress, b.Day = true, t.Day
	for side := range b.Armies {
		a := &b.Armies[side]
		a.Stores, a.rationsEaten = t.Forces[side].Stores, t.Crumbs[side]
		for u, unit := range t.Forces[side].Units {
			a.Units[u] = realm.Troop{Cell: hex.Nowhere, Men: unit.Men}
			if unit.Men > 0 {
				a.place(u, unit.Cell)
			}
		}
	}
	if t.Day == 0 {
		b.playToTurnOf(t.Side)
	}
}

// Deploy has one side of an opened battle place all its units. [Battle.Place] places a single one.
func (b *Battle) Deploy(side realm.Side) { b.deploy(&b.Armies[side]) }

// Begin goes on from deployment to a side's first turn, from which [Battle.Obey] plays it.
func (b *Battle) Begin(side realm.Side) { b.playToTurnOf(side) }

// Obey plays a legal answer for unit u of a resumed battle, and all that follows. It returns the unit to ask next.
func (b *Battle) Obey(side realm.Side, u int, answer *realm.Answer) (next int) {
	a := &b.Armies[side]
	if !b.obey(a, u, answer) {
		return u
	}
	b.acted++
	for u++; u < Units && b.InProgress; u++ {
		if a.Exists(u) {
			return u
		}
	}
	if side == realm.Defender {
		b.takeTurn(&b.Armies[realm.Attacker])
	}
	b.endDay()
	b.playToTurnOf(side)
	return realm.CommandUnit
}

// playToTurnOf goes on from the end of a day to the side's turn, or to the end of the battle.
func (b *Battle) playToTurnOf(side realm.Side) {
	if b.InProgress && b.beginDay() && side == realm.Attacker {
		b.takeTurn(&b.Armies[realm.Defender])
		if !b.InProgress {
			b.endDay()
		}
	}
	b.Hits, b.Bribed, b.acted = [Units]int{}, false, 0
	if !b.InProgress {
		report(b, realm.BattleClosed{Winner: b.winner, Ending: b.ending, Days: b.Day})
	}
}
