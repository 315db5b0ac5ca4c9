// Package battle fights a war on the hex field (chapters 6 and 6b).
//
// Start with [Battle.Fight]. A battle changes only morale, the target's town and,
// on a flight, a lord's capital. Package rules applies the outcome.
package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// LastDay is the day after which the attacker has run out of time.
const LastDay = 30

// Battle is one hex battle. One value can be reused for many battles without allocating.
type Battle struct {
	realm.Attack
	Field  *hex.Field
	From   hex.Approach
	Armies [2]Army
	Day    int
	// Hits counts this turn's attacks on each enemy unit.
	Hits [Units]int
	// Bribed says that a bribe has already worked this turn.
	Bribed bool
	// InProgress is true from deployment until the battle is decided.
	InProgress bool

	world    *realm.World
	acted    int // units that have acted this turn
	winner   realm.Side
	ending   realm.Ending
	watchers realm.Set
}

// Fight is battle.sequence.
func (b *Battle) Fight(w *realm.World, attack realm.Attack) realm.Outcome {
	b.Open(w, attack)
	if b.InProgress {
		b.fightOnField(&b.Armies[realm.Attacker], &b.Armies[realm.Defender])
	}
	return b.Outcome()
}

// Open plays battle.sequence as far as deployment. A battle that needs no fighting is then decided already.
func (b *Battle) Open(w *realm.World, attack realm.Attack) {
	b.setUp(w, attack)
	switch attacker, defender := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]; {
	case defender.Men == 0:
		b.lose(defender, realm.Undefended)
	case defender.Rice == 0:
		b.lose(defender, realm.Unprovisioned)
	default:
		b.InProgress = true
		attacker.split()
		defender.split()
	}
}

// Outcome returns what a decided battle leaves.
func (b *Battle) Outcome() realm.Outcome {
	attacker, defender := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]
	return realm.Outcome{
		Winner: b.winner, Ending: b.ending, Days: b.Day,
		Left: [2]realm.Stores{attacker.Stores, defender.Stores},
		Led:  [2]bool{attacker.Led, defender.Led},
	}
}

func (b *Battle) fightOnField(attacker, defender *Army) {
	b.reportOpening()
	b.deploy(defender)
	b.deploy(attacker)
	b.reportDay()
	for b.InProgress && b.beginDay() {
		b.fightDay(attacker, defender)
	}
	report(b, realm.BattleClosed{Winner: b.winner, Ending: b.ending, Days: b.Day})
}

// beginDay reports whether a new day begins. If time or rice has run out, the battle ends.
func (b *Battle) beginDay() bool {
	attacker, defender := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]
	switch {
	case b.Day == LastDay:
		b.lose(attacker, realm.OutOfTime)
	case attacker.Rice == 0:
		b.lose(attacker, realm.Starved)
	case defender.Rice == 0:
		b.lose(defender, realm.Starved)
	default:
		b.Day++
		if attacker.Cells.Has(b.Field.Castle) { // battle.castle
			b.setMorale(defender, defender.Morale/2)
			report(b, realm.CastleHeld{})
		}
	}
	return b.InProgress
}

func (b *Battle) fightDay(attacker, defender *Army) {
	b.takeTurn(defender)
	b.takeTurn(attacker)
	b.endDay()
}

func (b *Battle) endDay() {
	if b.InProgress {
		b.Armies[realm.Attacker].eat()
		b.Armies[realm.Defender].eat()
	}
	b.reportDay()
}

// takeTurn is battle.turn.
func (b *Battle) takeTurn(a *Army) {
	b.Hits, b.Bribed, b.acted = [Units]int{}, false, 0
	enemy := b.enemyOf(a)
	for u := 0; u < Units && b.InProgress; u++ {
		if !a.Exists(u) {
			continue
		}
		if a.Commanded {
			b.command(a, u)
		} else {
			b.perform(a, u, b.decide(&b.world.Dice, a, enemy, u))
		}
		b.acted++
	}
}

func (b *Battle) lose(loser *Army, ending realm.Ending) {
	b.winner, b.ending, b.InProgress = loser.Side.Other(), ending, false
}

// checkCommanders ends the battle once a command unit is gone. If both are, the attacker loses.
func (b *Battle) checkCommanders() {
	for side := range b.Armies {
		switch a := &b.Armies[side]; {
		case a.Exists(realm.CommandUnit):
			continue
		case a.Cells == 0:
			b.lose(a, realm.Annihilated)
		default:
			b.lose(a, realm.CommanderFell)
		}
		return
	}
}

func (b *Battle) enemyOf(a *Army) *Army { return &b.Armies[a.Side.Other()&1] }

// free returns the cells that are open and hold no unit.
func (b *Battle) free() hex.Set {
	return b.Field.Open &^ (b.Armies[realm.Attacker].Cells | b.Armies[realm.Defender].Cells)
}
