package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// LegalCells returns where a side may place its next unit (battle.deploy).
func (b *Battle) LegalCells(side realm.Side) hex.Set {
	if side == realm.Defender {
		return b.free()
	}
	return b.free() & b.Field.Entry(b.From)
}

func (b *Battle) deploy(a *Army) {
	var plan formation
	if !a.Commanded {
		plan = b.planFormation(&b.world.Dice, a, b.LegalCells(a.Side))
	}
	for u := range Units {
		if !a.Exists(u) {
			continue
		}
		cell := plan.cells[u]
		if a.Commanded {
			cell = b.ask(realm.AskDeploy, a, u).Cell
		}
		a.place(u, cell)
		report(b, realm.Deployed{Side: a.Side, Unit: u, Cell: cell})
	}
}

// adviseCell plans the whole formation again for each unit. With the same dice in every call, the cells fit together.
func (b *Battle) adviseCell(dice *realm.Dice, a *Army, u int) hex.Cell {
	same := *dice
	legal := b.LegalCells(a.Side)
	plan := b.planFormation(&same, a, legal|a.Cells)
	if legal.Has(plan.cells[u]) {
		return plan.cells[u]
	}
	return legal.First() // a player had put another unit there
}

// formation is the computer's deployment as it is worked out (chapter 6b).
type formation struct {
	army  *Army
	legal hex.Set
	cells [Units]hex.Cell
	next  int
}

func (b *Battle) planFormation(dice *realm.Dice, a *Army, legal hex.Set) formation {
	f := formation{army: a, legal: legal}
	if a.Side == realm.Defender {
		f.deployDefender(b.Field.Castle, b.outmatched())
	} else {
		f.deployAttacker(dice, b.From, b.enemyOf(a).Cells.Around())
	}
	f.scatter(dice)
	return f
}

func (f *formation) try(c hex.Cell) bool {
	if !f.legal.Has(c) {
		return false
	}
	f.cells[f.next] = c
	f.legal &^= c.Set()
	f.next++
	return true
}

func (f *formation) skipMissing() bool {
	if f.army.Exists(f.next) {
		return false
	}
	f.next++
	return true
}

// ring places units up to n around the command unit.
//
// Quirk: skipping a missing unit uses up a direction.
func (f *formation) ring(n int) {
	for _, c := range f.cells[realm.CommandUnit].Neighbours() {
		if f.next < n && !f.skipMissing() {
			f.try(c)
		}
	}
}

// deployDefender is tactics.deploy-defender.
func (f *formation) deployDefender(castle hex.Cell, outmatched bool) {
	f.try(castle)
	if !outmatched {
		return
	}
	f.ring(Units)
	for i := 1; i <= 3 && i < f.next && f.next < Units; i++ {
		if !f.skipMissing() && f.army.Exists(i) {
			f.try(f.cells[i].FirstNeighbour(f.legal))
		}
	}
}

// scan is a run of columns or rows, from first to last.
type scan struct{ first, last int }

func (s scan) reversedUnless(forward bool) scan {
	if forward {
		return s
	}
	return scan{s.last, s.first}
}

func (s scan) length() int { return max(s.last-s.first, s.first-s.last) + 1 }

func (s scan) at(i int) int {
	if s.last < s.first {
		return s.first - i
	}
	return s.first + i
}

// deployAttacker is tactics.deploy-attacker.
//
// Quirk: there is no scan from the east, and the one from the south has only the middle row.
func (f *formation) deployAttacker(dice *realm.Dice, from hex.Approach, threatened hex.Set) {
	columns := scan{0, hex.Columns - 1}.reversedUnless(dice.Roll(2, "tactics.deploy-attacker") == 1)
	rows := scan{0, hex.Rows - 1}.reversedUnless(dice.Roll(2, "tactics.deploy-attacker") == 1)
	switch from {
	case hex.West:
		columns = scan{0, 3}
	case hex.North:
		rows = scan{0, 2}
	case hex.South:
		rows = scan{2, 2}
	case hex.East:
		return
	case hex.Within:
	}
	for x := range columns.length() {
		for y := range rows.length() {
			if c := hex.At(columns.at(x), rows.at(y)); !threatened.Has(c) && f.try(c) {
				f.ring(3)
				return
			}
		}
	}
}

// scatter is tactics.scatter.
func (f *formation) scatter(dice *realm.Dice) {
	for f.next < Units {
		if !f.skipMissing() {
			y := dice.Roll(hex.Rows, "tactics.scatter")
			f.try(hex.At(dice.Roll(hex.Columns, "tactics.scatter"), y))
		}
	}
}
