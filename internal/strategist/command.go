package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// canOutlast reports whether a side wins by merely staying alive.
func canOutlast(side realm.Side, ours, enemy realm.Stores, day int) bool {
	if side == realm.Defender {
		return true
	}
	return enemy.Rice*30 <= enemy.Men*(battle.LastDay-max(day, 1)+1) && enemy.Rice*ours.Men <= ours.Rice*enemy.Men
}

const mostTactics = 4 + len(feints)

// tactics lists the tactics that are worth trying on a day of a battle.
func (m *mind) tactics(list []tactic, outlasts, oneUnit bool, day int) []tactic {
	if outlasts {
		list = append(list, hold, dodge)
	}
	if list = append(list, assault); !oneUnit {
		list = append(list, charge)
	}
	for _, feint := range feints[:m.budget.feints] {
		if feint.until > day || feint.reason != Lure {
			list = append(list, feint)
		}
	}
	return list
}

// tacticsAtHand lists those for the battle in which the seat is asked to act.
func (m *mind) tacticsAtHand(list []tactic) []tactic {
	p := &m.field
	ours, enemy := &p.armies[p.side], &p.armies[p.side.Other()]
	alone := !ours.Exists(1) && !ours.Exists(2) && !ours.Exists(3) && !ours.Exists(4)
	return m.tactics(list, canOutlast(p.side, ours.Stores, enemy.Stores, p.day), alone, p.day)
}

// deploy tries the most promising cells, and fights the battle out from each.
func (m *mind) deploy() {
	p, s := &m.field, &m.sandbox
	s.furnish(&m.World)
	p.restore(&s.battle)
	legal := s.battle.LegalCells(p.side)
	usual := assault.station(&s.battle, p.side, p.unit, legal)
	s.cells = unplaced
	for u := range p.unit {
		s.cells[u] = p.armies[p.side].Units[u].Cell
	}
	cells, samples := m.budget.cells, 1
	if p.unit != realm.CommandUnit {
		cells = 1 + cells/4
	}
	if p.side == realm.Defender { // the attacker has yet to deploy
		cells, samples = 1+cells/2, m.budget.samples
	}
	// After the usual cell come random ones. A defending commander prefers nooks and the castle's shadow.
	dice, c := m.dice(p.unit), usual
	promise := func(c hex.Cell) int {
		score := dice.Roll(100, "strategist")
		if p.side == realm.Defender && p.unit == realm.CommandUnit {
			score += 120*realm.Bit(c.Around().Has(p.ground.Castle)) - 60*(c.Around()&p.ground.Open).Len()
		}
		return score
	}
	for ; cells > 0 && legal != 0; cells-- {
		s.cells[p.unit] = c
		m.weighCell(c, samples)
		legal &^= c.Set()
		c = bestCell(legal, promise)
	}
}

func (m *mind) weighCell(c hex.Cell, samples int) {
	var room [mostTactics]tactic
	tactics := m.tacticsAtHand(room[:0])
	advice := because(Resist, realm.Answer{Cell: c})
	total, wins, men := 0.0, 0, 0
	for sample := range samples {
		best, reason := rout, Resist
		for _, t := range tactics {
			if m.flawless(best) {
				break
			}
			if r := m.sandbox.resume(&m.field, move{}, t, m.dice(sample)); r.worth() > best.worth() {
				best, reason = r, t.reason
			}
		}
		if total += best.worth(); best.won {
			wins, men, advice.Reason = wins+1, men+best.left.Men, reason
		}
	}
	advice.Chance, advice.Amount = 100*wins/samples, realm.Div(men, wins)
	m.suggest(total, advice)
}

// flawless reports whether a result is a win in which nobody falls.
func (m *mind) flawless(r result) bool {
	return r.won && r.left.Men >= m.field.armies[0].Men+m.field.armies[1].Men
}

// command tries each of a unit's moves, followed by each tactic, to the end of the battle.
func (m *mind) command() {
	p, s := &m.field, &m.sandbox
	s.furnish(&m.World)
	p.restore(&s.battle)
	var moveRoom [16]move
	moves := m.moves(moveRoom[:0])

	var tacticRoom [mostTactics]tactic
	for _, t := range m.tacticsAtHand(tacticRoom[:0]) {
		r := s.resume(p, move{}, t, m.dice(0))
		own := s.opening
		m.suggestMove(own, r, t.reason, 0.01)
		for _, mv := range moves {
			if mv != own {
				m.suggestMove(mv, s.resume(p, mv, t, m.dice(0)), t.reason, 0)
			}
		}
	}
	m.considerFlight()
}

// moves lists what the unit can do, flight aside.
func (m *mind) moves(list []move) []move {
	p, b := &m.field, &m.sandbox.battle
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

func (m *mind) suggestMove(mv move, r result, reason Reason, bonus float64) {
	advice := because(Resist, mv.answer())
	if r.won {
		advice.Reason, advice.Chance, advice.Amount = reason, 100, r.left.Men
		if mv.action == realm.UnitBribe {
			advice.Reason = WinOver
		}
	}
	m.suggest(r.worth()+bonus, advice)
}

// considerFlight takes the lord off the field at the last safe moment of a lost battle.
func (m *mind) considerFlight() {
	p := &m.field
	ours, enemy := &p.armies[p.side], &p.armies[p.side.Other()]
	refuges := m.mine & m.Land.Neighbours[p.attack.Target]
	if p.unit != realm.CommandUnit || !ours.Led || refuges == 0 {
		return
	}
	best := m.best()
	here := ours.Units[p.unit].Cell
	if best.Answer.Action == realm.UnitMove {
		here = best.Answer.Cell
	}
	pressing := pressing(enemy, here)
	cornered := 3*pressing > ours.Units[p.unit].Men
	lastDay := p.side == realm.Attacker && p.day == battle.LastDay || 30*(ours.Rice-1) < ours.Men
	lost := best.Reason == Resist && (cornered || lastDay)
	// A person need not play as the sandbox does.
	if lost || enemy.Commanded && pressing > ours.Units[p.unit].Men {
		safest := refuges.First()
		for i := range refuges.All() {
			if m.risk(i) < m.risk(safest) {
				safest = i
			}
		}
		m.suggest(4*victory, Advice{Answer: realm.Answer{Action: realm.UnitFlee, To: safest}, Reason: Escape, Fief: safest})
	}
}
