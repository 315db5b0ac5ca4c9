package strategist

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// deploy tries the most promising cells, and fights the battle out from each.
func (pl *planner) deploy() {
	p, s := &pl.field, &pl.sandbox
	s.copyWorld(&pl.World)
	p.restore(&s.Battle)
	legal := s.Battle.LegalCells(p.side)
	usual := allTactics[1].deployCell(&s.Battle, p.side, p.unit, legal)
	s.cells = unplaced
	for u := range p.unit {
		s.cells[u] = p.armies[p.side].Units[u].Cell
	}
	cells, samples := pl.budget.cells, 1
	if p.unit != realm.CommandUnit {
		cells = 1 + cells/4
	}
	if p.side == realm.Defender { // the attacker has yet to deploy
		cells, samples = 1+cells/2, pl.budget.samples
	}
	// After the usual cell come random ones.
	dice, c := pl.dice(p.unit), usual
	for ; cells > 0 && legal != 0; cells-- {
		s.cells[p.unit] = c
		pl.weighCell(c, samples)
		legal &^= c.Set()
		c = p.randomCell(legal, &dice)
	}
}

// randomCell picks a cell for the unit to deploy on. A defending commander prefers cells beside the castle, and cells with few neighbours.
func (p *position) randomCell(legal hex.Set, dice *realm.Dice) hex.Cell {
	return bestCell(legal, func(c hex.Cell) int {
		score := dice.Roll(100, "strategist")
		if p.side == realm.Defender && p.unit == realm.CommandUnit {
			score += 120*realm.Bit(c.Around().Has(p.ground.Castle)) - 60*(c.Around()&p.ground.Open).Len()
		}
		return score
	})
}

func (pl *planner) weighCell(c hex.Cell, samples int) {
	advice := newAdvice(Resist, realm.Answer{Cell: c})
	total, wins, men := 0.0, 0, 0
	for sample := range samples {
		best, reason := worstResult, Resist
		for i := 0; i < pl.budget.forecasts*(1+2*realm.Bit(!best.won && pl.lordIsTrapped())) && !pl.isLosslessWin(best); i++ {
			t := &allTactics[i]
			if r := pl.sandbox.resume(&pl.field, move{}, t, pl.dice(sample)); r.worth() > best.worth() {
				best, reason = r, t.reason(pl.field.unit, 1)
			}
		}
		total += best.worth()
		if best.won {
			wins, men, advice.Reason = wins+1, men+best.left.Men, reason
		}
	}
	advice.Chance, advice.Amount = 100*wins/samples, realm.Div(men, wins)
	pl.addCandidate(total, advice)
}

// lordIsTrapped reports whether the lord is on the field with nowhere to flee to.
func (pl *planner) lordIsTrapped() bool {
	return pl.field.armies[pl.field.side].Led && pl.mine&pl.Land.Neighbours[pl.field.attack.Target] == 0
}

// isLosslessWin reports whether a result is a win in which nobody falls.
func (pl *planner) isLosslessWin(r result) bool {
	return r.won && r.left.Men >= pl.field.armies[0].Men+pl.field.armies[1].Men
}

// trial is a tactic, fought out from the position at hand.
type trial struct {
	*tactic
	firstMove move
	worth     float64
}

// command simulates the rest of the battle with many tactics. It then tries the best few again after each other legal move.
func (pl *planner) command() {
	p, s := &pl.field, &pl.sandbox
	s.copyWorld(&pl.World)
	p.restore(&s.Battle)
	var buffer [16]move
	moves := pl.moves(buffer[:0])

	pl.trials = pl.trials[:0]
	// A handful of men against an army is not worth the longer search.
	hopeful, won := 4*p.armies[p.side].Men > p.armies[p.side.Other()].Men, false
	most := 4 * pl.budget.tactics
	if pl.lordIsTrapped() {
		most = pl.budget.tacticsWhenTrapped
	}
	for i := 0; i < pl.budget.tactics || hopeful && !won && i < most; i++ {
		t := &allTactics[i]
		r := s.resume(p, move{}, t, pl.dice(0))
		// A tactic's own move wins a tie, so that the unit does not switch between equal plans.
		pl.addMove(s.firstMove, r, t, 0.01)
		pl.trials, won = append(pl.trials, trial{t, s.firstMove, r.worth()}), won || r.won
	}
	slices.SortStableFunc(pl.trials, func(a, b trial) int { return cmp.Compare(b.worth, a.worth) })
	for _, t := range pl.trials[:pl.budget.refined] {
		for _, mv := range moves {
			if mv != t.firstMove {
				pl.addMove(mv, s.resume(p, mv, t.tactic, pl.dice(0)), t.tactic, 0)
			}
		}
	}
	pl.considerFlight()
}

// moves lists what the unit can do, flight aside.
func (pl *planner) moves(list []move) []move {
	p, b := &pl.field, &pl.sandbox.Battle
	here, enemy := p.armies[p.side].Units[p.unit].Cell, &p.armies[p.side.Other()]
	list = append(list, stand)
	for cells := here.Around() & b.LegalCells(realm.Defender); cells != 0; cells &= cells - 1 {
		list = append(list, stepTo(cells.First()))
	}
	for cells := here.Around() & enemy.Cells; cells != 0; cells &= cells - 1 {
		list = append(list, strike(enemy.UnitAt(cells.First())))
	}
	return list
}

func (pl *planner) addMove(mv move, r result, t *tactic, bonus float64) {
	advice := newAdvice(Resist, mv.answer())
	if r.won {
		advice.Reason, advice.Chance, advice.Amount = t.reason(pl.field.unit, pl.field.day), 100, r.left.Men
		if mv.action == realm.UnitBribe {
			advice.Reason = WinOver
		}
	}
	pl.addCandidate(r.worth()+bonus, advice)
}
