package strategist

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// deploy tries the most promising cells, and fights the battle out from each.
func (pl *planner) deploy() {
	p, s := &pl.field, &pl.sandbox
	legal := p.LegalCells(p.side)
	cells, samples := pl.budget.cells, 1
	if p.unit != realm.CommandUnit {
		cells = 1 + cells/4
	}
	if p.side == realm.Defender { // the attacker has yet to deploy
		cells, samples = 1+cells/2, pl.budget.samples
	}
	// After the usual cell come random ones.
	dice, c := pl.dice(p.unit), allTactics[1].deployCell(&p.Battle, p.side, p.unit, legal)
	s.cells = unplaced
	for ; cells > 0 && legal != 0; cells-- {
		s.cells[p.unit] = c
		if enough := pl.weighCell(c, samples); enough {
			return
		}
		legal &^= c.Set()
		c = p.randomCell(legal, &dice)
	}
}

// randomCell picks a cell for the unit to deploy on. A defending commander prefers cells beside the castle, and cells with few neighbours.
func (p *position) randomCell(legal hex.Set, dice *realm.Dice) hex.Cell {
	return bestCell(legal, func(c hex.Cell) int {
		score := dice.Roll(100, "strategist")
		if p.side == realm.Defender && p.unit == realm.CommandUnit {
			score += 120*realm.Bit(c.Around().Has(p.Field.Castle)) - 60*(c.Around()&p.Field.Open).Len()
		}
		return score
	})
}

// weighCell adds a cell as a candidate, and reports whether every sample from it is good enough.
func (pl *planner) weighCell(c hex.Cell, samples int) (enough bool) {
	p, advice := &pl.field, newAdvice(Resist, realm.Answer{Cell: c})
	total, wins, men := 0.0, 0, 0
	enough = true
	for sample := range samples {
		best, reason := worstResult, Resist
		for i := 0; i < pl.budget.forecasts*(1+2*realm.Bit(!best.won && pl.lordIsTrapped())) && !pl.isGoodEnough(best); i++ {
			t := nthTactic(p.side, i)
			if r, _ := pl.sandbox.fight(p, plan{tactic: t}, pl.dice(sample), best.worth()); r.worth() > best.worth() {
				best, reason = r, t.reason(p.unit, 1)
			}
		}
		total, enough = total+best.worth(), enough && pl.isGoodEnough(best)
		if best.won {
			wins, men, advice.Reason = wins+1, men+best.left.Men, reason
		}
	}
	advice.Chance, advice.Amount = 100*wins/samples, realm.Div(men, wins)
	pl.addCandidate(total, advice)
	return enough
}

// lordIsTrapped reports whether the lord is on the field with nowhere to flee to.
func (pl *planner) lordIsTrapped() bool {
	return pl.field.Armies[pl.field.side].Led && pl.mine&pl.Land.Neighbours[pl.field.Target] == 0
}

// isGoodEnough reports whether a result is a win that loses so few men, to the sword or to hunger, that the search can stop.
func (pl *planner) isGoodEnough(r result) bool {
	return r.won && 100*r.fedMen() >= pl.budget.enough*(pl.field.Armies[0].Men+pl.field.Armies[1].Men)
}

// trial is a plan, fought out from the position at hand.
type trial struct {
	plan
	result
}

// command simulates the rest of the battle with many tactics. It then tries the best few again after each other legal move.
func (pl *planner) command() {
	var buffer [16]move
	moves := pl.field.moves(buffer[:0])
	leaders := pl.tryTactics()
	best := leaders[len(leaders)-1]
	refined := pl.budget.refined
	if !best.won && !pl.field.isHopeless() {
		refined = max(1, refined)
	}
	for _, leader := range leaders[max(0, len(leaders)-refined):] {
		for _, mv := range moves {
			// A tactic's own move wins a tie, so that the unit does not switch between equal plans.
			if mv != leader.firstMove && !pl.isGoodEnough(best.result) {
				if t := pl.tryPlan(plan{leader.tactic, mv}, best.worth()); t.worth() > best.worth() {
					best = t
				}
			}
		}
	}
	pl.addMove(best, best.worth()+1)
	if pl.advising {
		for _, mv := range moves {
			if mv != best.firstMove {
				other := pl.tryPlan(plan{best.tactic, mv}, worstResult.worth())
				pl.addMove(other, min(other.worth(), best.worth()))
			}
		}
	}
	pl.considerFlight()
}

// tryTactics returns each tactic that did better than all before it. It tries more of them while they all lose.
func (pl *planner) tryTactics() []trial {
	p := &pl.field
	most := 4 * pl.budget.tactics
	if pl.lordIsTrapped() {
		most = pl.budget.tacticsWhenTrapped
	}
	if p.isHopeless() {
		most = pl.budget.tactics
	}
	best := trial{result: worstResult}
	pl.trials = pl.trials[:0]
	for i := 0; (i < pl.budget.tactics || !best.won && i < most) && !pl.isGoodEnough(best.result); i++ {
		if t := pl.tryPlan(plan{tactic: nthTactic(p.side, i)}, best.worth()); i == 0 || t.worth() > best.worth() {
			best, pl.trials = t, append(pl.trials, t)
		}
	}
	return pl.trials
}

// isHopeless reports a handful of men against an army, which is not worth a longer search.
func (p *position) isHopeless() bool {
	ours, enemy := p.armies()
	return 4*ours.Men <= enemy.Men
}

func (pl *planner) tryPlan(p plan, toBeat float64) trial {
	r, firstMove := pl.sandbox.fight(&pl.field, p, pl.dice(0), toBeat)
	return trial{plan{p.tactic, firstMove}, r}
}

// moves lists what the unit can do, flight and bribes aside.
func (p *position) moves(list []move) []move {
	ours, enemy := p.armies()
	here := ours.Units[p.unit].Cell
	list = append(list, stand)
	for cells := here.Around() & p.LegalCells(realm.Defender); cells != 0; cells &= cells - 1 {
		list = append(list, stepTo(cells.First()))
	}
	for cells := here.Around() & enemy.Cells; cells != 0; cells &= cells - 1 {
		list = append(list, strike(enemy.UnitAt(cells.First())))
	}
	return list
}

func (pl *planner) addMove(t trial, worth float64) {
	advice := newAdvice(Resist, t.firstMove.answer())
	if t.won {
		advice.Reason, advice.Chance, advice.Amount = t.reason(pl.field.unit, pl.field.Day), 100, t.left.Men
		if t.firstMove.action == realm.UnitBribe {
			advice.Reason = WinOver
		}
	}
	pl.addCandidate(worth, advice)
}
