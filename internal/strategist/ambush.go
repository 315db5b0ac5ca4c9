package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// ambush draws a line-up for the defender. The computer's units all march on our commander, while their own stands still
// for five days (tactics.commander). So ours tends to hide far from where theirs will be, and our other units to wait near it.
func (s *sandbox) ambush(p *position, dice *realm.Dice) (cells [battle.Units]hex.Cell) {
	const (
		// A cell scores a roll of 100, and this for each step from their commander.
		commanderPerStep, othersPerStep = 9, -11
		// One commander in so many takes the castle instead, and so does one other unit in so many.
		commandersPerCastle, othersPerCastle = 5, 10
	)
	roll := func(n int) int { return dice.Roll(n, "strategist") }
	steps := stepsFrom(p.Field, s.attackersCommander(p, *dice))
	free, castle := p.Field.Open, p.Field.Castle
	for u := range cells {
		perStep, perCastle := othersPerStep, othersPerCastle
		if u == realm.CommandUnit {
			perStep, perCastle = commanderPerStep, commandersPerCastle
		}
		cells[u] = castle
		if !free.Has(castle) || roll(perCastle) != 0 {
			cells[u] = bestCell(free, func(c hex.Cell) int { return roll(100) + perStep*steps[c] })
		}
		free &^= cells[u].Set()
	}
	return cells
}

// attackersCommander returns where the computer would put its command unit on the empty field.
func (s *sandbox) attackersCommander(p *position, dice realm.Dice) hex.Cell {
	s.battle, s.world.Dice = p.Battle, dice
	attacker := &s.battle.Armies[realm.Attacker]
	s.battle.Armies[realm.Defender].Cells, attacker.Commanded = 0, false
	s.battle.Deploy(realm.Attacker)
	return attacker.Units[realm.CommandUnit].Cell
}

// stepsFrom returns the length of the walk from c to each open cell.
func stepsFrom(field *hex.Field, c hex.Cell) (steps [hex.Cells]int) {
	open := field.Open
	for n, ring := 0, c.Set(); ring != 0; n, ring = n+1, ring.Around()&open {
		open &^= ring
		for left := ring; left != 0; left &= left - 1 {
			steps[left.First()] = n
		}
	}
	return steps
}
