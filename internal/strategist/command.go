package strategist

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// deploy tries the most promising cells, and fights the battle out from each.
func (m *mind) deploy() {
	p, s := &m.field, &m.sandbox
	s.furnish(&m.World)
	p.restore(&s.battle)
	legal := s.battle.LegalCells(p.side)
	usual := playbook[1].station(&s.battle, p.side, p.unit, legal)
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
	advice := because(Resist, realm.Answer{Cell: c})
	total, wins, men := 0.0, 0, 0
	for sample := range samples {
		best, reason := rout, Resist
		for i := 0; i < m.budget.forecasts*(1+2*realm.Bit(!best.won && m.mortal())) && !m.flawless(best); i++ {
			t := &playbook[i]
			if r := m.sandbox.resume(&m.field, move{}, t, m.dice(sample)); r.worth() > best.worth() {
				best, reason = r, t.reason(m.field.unit, 1)
			}
		}
		if total += best.worth(); best.won {
			wins, men, advice.Reason = wins+1, men+best.left.Men, reason
		}
	}
	advice.Chance, advice.Amount = 100*wins/samples, realm.Div(men, wins)
	m.suggest(total, advice)
}

// mortal reports whether the lord is on the field with nowhere to flee to.
func (m *mind) mortal() bool {
	return m.field.armies[m.field.side].Led && m.mine&m.Land.Neighbours[m.field.attack.Target] == 0
}

// flawless reports whether a result is a win in which nobody falls.
func (m *mind) flawless(r result) bool {
	return r.won && r.left.Men >= m.field.armies[0].Men+m.field.armies[1].Men
}

// trial is a tactic, fought out from the position at hand.
type trial struct {
	*tactic
	opening move
	worth   float64
}

// command fights the battle out by many tactics, and then by the best few after each other move.
func (m *mind) command() {
	p, s := &m.field, &m.sandbox
	s.furnish(&m.World)
	p.restore(&s.battle)
	var room [16]move
	moves := m.moves(room[:0])

	m.trials = m.trials[:0]
	// A handful of men against an army is not worth the longer search.
	hopeful, won := 4*p.armies[p.side].Men > p.armies[p.side.Other()].Men, false
	most := 4 * m.budget.tactics
	if m.mortal() {
		most = m.budget.lastStand
	}
	for i := 0; i < m.budget.tactics || hopeful && !won && i < most; i++ {
		t := &playbook[i]
		r := s.resume(p, move{}, t, m.dice(0))
		// A tactic's own move wins a tie, so that the unit does not dither.
		m.suggestMove(s.opening, r, t, 0.01)
		m.trials, won = append(m.trials, trial{t, s.opening, r.worth()}), won || r.won
	}
	slices.SortStableFunc(m.trials, func(a, b trial) int { return cmp.Compare(b.worth, a.worth) })
	for _, t := range m.trials[:m.budget.refined] {
		for _, mv := range moves {
			if mv != t.opening {
				m.suggestMove(mv, s.resume(p, mv, t.tactic, m.dice(0)), t.tactic, 0)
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

func (m *mind) suggestMove(mv move, r result, t *tactic, bonus float64) {
	advice := because(Resist, mv.answer())
	if r.won {
		advice.Reason, advice.Chance, advice.Amount = t.reason(m.field.unit, m.field.day), 100, r.left.Men
		if mv.action == realm.UnitBribe {
			advice.Reason = WinOver
		}
	}
	m.suggest(r.worth()+bonus, advice)
}
