package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
)

// runAway takes the safe cell from which the enemy needs longest to corner the unit.
func (c commander) runAway(u int) move {
	const maxDays = 14
	ours, enemy := c.armies()
	open, here, threatened := c.battle.Field.Open, ours.Units[u].Cell, enemy.Cells|enemy.Cells.Around()
	safe := (here.Around()&open&^ours.Cells | here.Set()) &^ threatened
	if safe == 0 {
		return c.dodge(u)
	}
	return moveOrStand(here, bestCell(safe, func(cell hex.Cell) int {
		days := 0
		for us, them := cell.Set(), threatened; us != 0 && days < maxDays; days++ {
			them |= them.Around() & open
			us = (us | us.Around()&open) &^ them
		}
		return 8*days + c.randomNumber(cell)%8
	}))
}

// dodge takes the safe cell with the most room, and with none, the cell where fewest can strike.
func (c commander) dodge(u int) move {
	ours, enemy := c.armies()
	field, here := c.battle.Field, ours.Units[u].Cell
	open := field.Open &^ ours.Cells
	cells := here.Around()&open&^enemy.Cells | here.Set()
	if safe := cells &^ enemy.Cells.Around(); safe != 0 {
		return moveOrStand(here, mostOpenCell(open, enemy.Cells, safe))
	}
	return moveOrStand(here, bestCell(cells, func(cell hex.Cell) int { return -adjacentMen(enemy, cell) * 700 / (70 + field.Cover(cell)) }))
}

// adjacentMen returns the enemy's men around a cell.
func adjacentMen(enemy *battle.Army, cell hex.Cell) (men int) {
	for near := cell.Around() & enemy.Cells; near != 0; near &= near - 1 {
		men += enemy.Units[enemy.UnitAt(near.First())].Men
	}
	return men
}

func mostOpenCell(open, enemies, among hex.Set) hex.Cell {
	if among.Len() == 1 {
		return among.First()
	}
	return bestCell(among, func(c hex.Cell) int { return reachableCells(open, enemies, c) })
}

// reachableCells counts the cells that a unit on c can reach before any enemy does.
func reachableCells(open, enemies hex.Set, c hex.Cell) int {
	ours, theirs := c.Set(), enemies
	for {
		theirs |= theirs.Around() & open &^ ours
		next := ours | ours.Around()&open&^theirs
		if next == ours {
			return ours.Len()
		}
		ours = next
	}
}
