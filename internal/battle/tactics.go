package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// decide is tactics.unit. Any bribe is made on the way.
func (b *Battle) decide(dice *realm.Dice, a, enemy *Army, u int) action {
	if u != realm.CommandUnit { // most units can neither flee nor bribe, but roll all the same
		dice.Roll(b.world.Difficulty+1, "tactics.bribe")
		return b.manoeuvre(a, enemy, u)
	}
	if d := b.considerFlight(a, enemy, u); d.kind != undecided {
		return d
	}
	if e, gold := b.considerBribe(dice, a, enemy, u); gold > 0 {
		b.bribe(a, e, gold)
	}
	return b.commander(a, enemy)
}

// manoeuvre is step 3 of tactics.unit.
func (b *Battle) manoeuvre(a, enemy *Army, u int) action {
	if u == realm.CommandUnit {
		return b.commander(a, enemy)
	}
	if d := b.rescue(a, enemy, u); d.kind != undecided {
		return d
	}
	if a.Side == realm.Defender && !a.isLastOfMany(b.acted) && b.outmatched() {
		return b.guard(a, enemy, u)
	}
	return b.advance(a, enemy, u)
}

// isLastOfMany reports whether the side has 4 or 5 units, and place is one less than that.
func (a *Army) isLastOfMany(place int) bool { return place >= 3 && place == a.Cells.Len()-1 }

func (b *Battle) outmatched() bool {
	attacker, defender := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]
	return attacker.weight(attacker.Men) > defender.weight(defender.Men)
}

// unitsAround yields the army's units on those of the given cells that neighbour c, in direction order.
func (a *Army) unitsAround(c hex.Cell, among hex.Set) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for left := a.Cells & among & c.Around(); left != 0; {
			next := c.FirstNeighbour(left)
			left &^= next.Set()
			if !yield(a.UnitAt(next)) {
				return
			}
		}
	}
}

// considerFlight is tactics.flee.
func (b *Battle) considerFlight(a, enemy *Army, u int) action {
	if u != realm.CommandUnit || !a.Led || b.ByRebels() {
		return action{}
	}
	adjacentMen := 0
	for e := range enemy.unitsAround(a.Units[u].Cell, hex.All) {
		adjacentMen += enemy.Units[e].Men
	}
	if 2*a.Units[u].Men < adjacentMen || !a.Fed() || a.Side == realm.Attacker && b.Day == LastDay {
		if refuges := b.refuges(a); refuges != 0 {
			return action{fleeing, refuges.First()}
		}
	}
	return action{}
}

// considerBribe is tactics.bribe. It returns the unit to bribe and the gold, which is 0 for no bribe.
func (b *Battle) considerBribe(dice *realm.Dice, a, enemy *Army, u int) (largest, gold int) {
	s := b.world.Difficulty
	roll := dice.Roll(s+1, "tactics.bribe")
	if !enemy.Human || u != realm.CommandUnit || roll == 0 || a.Gold <= a.Men || a.Men > enemy.Men/2 || enemy.Morale > 100*s {
		return 0, 0
	}
	for e := range Units {
		if enemy.Units[e].Men > enemy.Units[largest].Men {
			largest = e
		}
	}
	return largest, a.Gold - a.Men
}

// adjacentOdds returns the adjacent enemy against which unit u has the best odds, those odds, and its worst.
// With no enemy around, the best odds are 0 and the worst 100.
func (b *Battle) adjacentOdds(a, enemy *Army, u int) (easiest, best, worst int) {
	worst = 100
	for e := range enemy.unitsAround(a.Units[u].Cell, hex.All) {
		odds := b.odds(a, enemy, u, e)
		if odds > best {
			easiest, best = e, odds
		}
		worst = min(worst, odds)
	}
	return easiest, best, worst
}

// maxHit returns the enemy around c and within among that has been hit most this turn, if any has.
func (b *Battle) maxHit(enemy *Army, c hex.Cell, among hex.Set) (d action) {
	most := 0
	for e := range enemy.unitsAround(c, among) {
		if b.Hits[e] > most {
			d, most = attackUnit(e), b.Hits[e]
		}
	}
	return d
}

// commander is tactics.commander.
func (b *Battle) commander(a, enemy *Army) action {
	const u = realm.CommandUnit
	switch easiest, best, worst := b.adjacentOdds(a, enemy, u); {
	case a.Units[u].Men == 1 || worst < 20:
		return b.sidestep(a, enemy, u)
	case best >= 70:
		return attackUnit(easiest)
	case a.Side == realm.Attacker && b.Day >= 6:
		return b.advance(a, enemy, u)
	}
	return pass
}

// rescue is tactics.rescue.
func (b *Battle) rescue(a, enemy *Army, u int) action {
	commander, reach := a.Units[realm.CommandUnit].Cell, a.Units[u].Cell.Around()
	threats := enemy.Cells & reach & commander.Around()
	if threats == 0 {
		return action{}
	}
	if d := b.maxHit(enemy, commander, reach); d.kind != undecided {
		return d
	}
	for e := range enemy.unitsAround(commander, reach) {
		if b.odds(a, enemy, u, e) >= 50 {
			return attackUnit(e)
		}
	}
	return attackUnit(enemy.UnitAt(commander.FirstNeighbour(threats)))
}

// guard is tactics.guard.
func (b *Battle) guard(a, enemy *Army, u int) action {
	commander := a.Units[realm.CommandUnit].Cell
	for e := range enemy.unitsAround(commander, hex.All) {
		if d := b.stepToward(a, u, enemy.Units[e].Cell); d.kind != undecided {
			return d
		}
	}
	if d := b.stepToward(a, u, commander); d.kind != undecided {
		return d
	}
	return b.hold(a, enemy, u)
}

// advance is tactics.advance.
func (b *Battle) advance(a, enemy *Army, u int) action {
	reach := a.Units[u].Cell.Around()
	if d := b.stepToward(a, u, enemy.Units[realm.CommandUnit].Cell); d.kind != undecided {
		return d
	}
	if enemy.Cells&reach == 0 {
		return b.hold(a, enemy, u)
	}
	for e := range Units {
		if enemy.Exists(e) && reach.Has(enemy.Units[e].Cell) &&
			(e == realm.CommandUnit || u != realm.CommandUnit && !a.Fed() || b.odds(a, enemy, u, e) >= 50) {
			return attackUnit(e)
		}
	}
	return b.hold(a, enemy, u)
}

// hold is tactics.hold.
func (b *Battle) hold(a, enemy *Army, u int) action {
	cell := a.Units[u].Cell
	if enemy.Cells&cell.Around() == 0 {
		if cell.Around().Has(a.Units[realm.CommandUnit].Cell) {
			return pass
		}
		return b.sidestep(a, enemy, u)
	}
	if d := b.maxHit(enemy, cell, hex.All); d.kind != undecided {
		return d
	}
	floor := 50
	// Quirk: this goes by the unit's number, and the raider test by its place in the turn.
	if a.Side == realm.Attacker || a.isLastOfMany(u) {
		floor = 1
	}
	if easiest, best, _ := b.adjacentOdds(a, enemy, u); best >= floor {
		return attackUnit(easiest)
	}
	return pass
}

// sidestep is tactics.sidestep.
func (b *Battle) sidestep(a, enemy *Army, u int) action {
	if c := a.Units[u].Cell.FirstNeighbour(b.free() &^ enemy.Cells.Around()); c != hex.Nowhere {
		return moveTo(c)
	}
	return pass
}

// stepToward is tactics.path. It finds nothing if a unit stands on the step.
func (b *Battle) stepToward(a *Army, u int, goal hex.Cell) action {
	from := a.Units[u].Cell
	if from.Around().Has(goal) { // the step would be the goal, where a unit stands
		return action{}
	}
	if step := b.Field.Step(from, goal, a.Cells); b.free().Has(step) {
		return moveTo(step)
	}
	return action{}
}
