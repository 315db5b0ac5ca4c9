package strategist

import "github.com/tenka/tenka/internal/realm"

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
