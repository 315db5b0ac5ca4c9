package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
)

// considerFlight takes the lord off the field at the last safe moment, since every man who stays is lost.
func (m *mind) considerFlight() {
	p := &m.field
	ours, enemy := &p.armies[p.side], &p.armies[p.side.Other()]
	refuges := m.mine & m.Land.Neighbours[p.attack.Target]
	if p.unit != realm.CommandUnit || !ours.Led || refuges == 0 {
		return
	}
	best := m.best()
	lastDay := p.side == realm.Attacker && p.day == battle.LastDay || battle.RationsPerRice*(ours.Rice-1) < ours.Men
	// A person need not play as the sandbox does, so against one a promised win is not enough.
	doubtful := best.Reason == Resist || enemy.Human
	if best.Reason == Resist && lastDay || doubtful && m.mayFall(best.Answer) {
		safest := refuges.First()
		for i := range refuges.All() {
			if m.risk(i) < m.risk(safest) {
				safest = i
			}
		}
		m.suggest(4*victory, Advice{Answer: realm.Answer{Action: realm.UnitFlee, To: safest}, Reason: Escape, Fief: safest})
	}
}

// mayFall reports whether our commander could be wiped out between an action and his next one.
func (m *mind) mayFall(a realm.Answer) bool {
	p := &m.field
	ours, enemy := &p.armies[p.side], &p.armies[p.side.Other()]
	fighter := func(army *battle.Army, u int) battle.Fighter {
		return battle.Fighter{Unit: u, Men: army.Units[u].Men, Cover: p.ground.Cover(army.Units[u].Cell)}
	}
	us, here, hits := fighter(ours, realm.CommandUnit), ours.Units[realm.CommandUnit].Cell, p.hits
	switch a.Action {
	case realm.UnitMove:
		here, us.Cover = a.Cell, p.ground.Cover(a.Cell)
	case realm.UnitAttack:
		us.Men -= battle.Strike(&ours.Might, &enemy.Might, us, fighter(enemy, a.Target), &hits).Losses[0]
	case realm.UnitBribe: // he is asked again
		return false
	default:
	}
	if enemy.Gold > enemy.Men { // a bribe takes up to half of a unit
		us.Men -= us.Men / 2
	}
	hits = [battle.Units]int{}
	for e, unit := range enemy.Units {
		if unit.Men > 0 && us.Men > 0 && here.Around().Has(unit.Cell) {
			us.Men -= battle.Strike(&enemy.Might, &ours.Might, fighter(enemy, e), us, &hits).Losses[1]
		}
	}
	// One man is kept in hand, for a morale that turns the edge or blows in another order.
	return us.Men <= realm.Bit(here.Around()&enemy.Cells != 0)
}
