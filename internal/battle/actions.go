package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// action ends a unit's turn. Its zero value means that none has been chosen yet.
type action struct {
	kind actionKind
	// object is a cell to move to, a unit to attack or a fief to flee to.
	object int
}

type actionKind uint8

const (
	undecided actionKind = iota
	passing
	moving
	attacking
	fleeing
)

var pass = action{kind: passing}

func moveTo(c hex.Cell) action { return action{moving, int(c)} }
func attackUnit(e int) action  { return action{attacking, e} }

func (b *Battle) perform(a *Army, u int, d action) {
	switch d.kind {
	case moving:
		a.place(u, hex.Cell(d.object))
		report(b, realm.UnitMoved{Side: a.Side, Unit: u, Cell: hex.Cell(d.object)})
	case attacking:
		b.attack(a, u, d.object)
	case fleeing:
		b.flee(a, d.object)
	case undecided, passing:
	}
}

// bribeOutcome is what an offer of gold does.
type bribeOutcome struct {
	shaken    bool
	deserters int
}

// bribeResult is steps 2 to 5 of battle.bribe, for one roll, without their effects.
func (b *Battle) bribeResult(a *Army, e, gold, roll int) bribeOutcome {
	enemy := b.enemyOf(a)
	mine, theirs := roll+a.Morale+a.Charm, enemy.Morale+enemy.Charm+2*b.world.Difficulty
	switch men := enemy.Units[e].Men; {
	case b.Bribed || mine <= theirs:
		return bribeOutcome{}
	case gold < men:
		return bribeOutcome{shaken: true}
	default:
		return bribeOutcome{deserters: realm.Pct(men, realm.Share(mine-theirs, mine))}
	}
}

// bribe is battle.bribe.
func (b *Battle) bribe(a *Army, e, gold int) {
	enemy, s := b.enemyOf(a), b.world.Difficulty
	a.Gold -= gold
	outcome := b.bribeResult(a, e, gold, b.world.Roll(6-s, "battle.bribe"))
	event := realm.Bribed{Side: a.Side, Target: e, Gold: gold, Result: "failed", Men: outcome.deserters}
	told := realm.SetOf(a.Lord)
	switch {
	case outcome.shaken:
		drop := s
		if a.Human {
			drop = 6 - s
		}
		b.setMorale(enemy, max(0, enemy.Morale-drop))
		b.Bribed, event.Result = true, "shaken"
	case outcome.deserters > 0:
		enemy.loseMen(e, outcome.deserters)
		a.Units[realm.CommandUnit].Men += outcome.deserters
		a.Men += outcome.deserters
		b.Bribed, event.Result, told = true, "deserted", b.watchers
	}
	realm.Tell(b.world, told, event)
}

// BribeOdds returns the chance that a bribe does anything, and the least and most men that it then wins over.
func (b *Battle) BribeOdds(side realm.Side, e, gold int) (chance float64, men realm.Range) {
	rolls, worked := 6-b.world.Difficulty, 0
	for roll := range rolls {
		if outcome := b.bribeResult(&b.Armies[side], e, gold, roll); outcome != (bribeOutcome{}) {
			worked++
			if worked == 1 {
				men[0] = outcome.deserters
			}
			men[1] = outcome.deserters
		}
	}
	return float64(worked) / float64(rolls), men
}

// refuges returns the fiefs that a side can flee to.
func (b *Battle) refuges(a *Army) realm.Set {
	w := b.world
	if a.Lord == realm.None || w.Rules.Regent && w.Lords[a.Lord].Resting() { // pc98.regent
		return 0
	}
	return w.HeldAmong(a.Lord, w.Land.Neighbours[b.Target])
}

// flee is battle.flee.
func (b *Battle) flee(a *Army, to int) {
	if a.Led {
		b.world.Fiefs[a.Fief].Capital = false
		refuge := &b.world.Fiefs[to]
		refuge.Capital = true
		if refuge.Policy != realm.Computer {
			refuge.Policy = realm.Direct
		}
		a.Led = false
	}
	report(b, realm.Fled{Side: a.Side})
	b.lose(a, realm.Flight)
}
