package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
)

// considerFlight takes the lord off the field at the last safe moment, since every man who stays is lost.
func (pl *planner) considerFlight() {
	p := &pl.field
	ours, enemy := p.armies()
	refuges := pl.mine & pl.Land.Neighbours[p.Target]
	if p.unit != realm.CommandUnit || !ours.Led || refuges == 0 {
		return
	}
	best := pl.best()
	lastDay := p.side == realm.Attacker && p.Day == battle.LastDay || battle.RationsPerRice*(ours.Rice-1) < ours.Men
	// A person need not play as the sandbox does, so against one a predicted win is not enough.
	doubtful := best.Reason == Resist || enemy.Human
	if best.Reason == Resist && lastDay || doubtful && pl.commanderMayDie(best.Answer) {
		pl.guessHidden()
		safest := refuges.First()
		for i := range refuges.All() {
			if pl.risk(i) < pl.risk(safest) {
				safest = i
			}
		}
		pl.addCandidate(4*winBonus, Advice{Answer: realm.Answer{Action: realm.UnitFlee, To: safest}, Reason: Escape, Fief: safest})
	}
}

// commanderMayDie reports whether our commander could be wiped out between an action and his next one.
func (pl *planner) commanderMayDie(a realm.Answer) bool {
	p := &pl.field
	ours, enemy := p.armies()
	fighter := func(army *battle.Army, u int) battle.Fighter {
		return battle.Fighter{Unit: u, Men: army.Units[u].Men, Cover: p.Field.Cover(army.Units[u].Cell)}
	}
	us, here, hits := fighter(ours, realm.CommandUnit), ours.Units[realm.CommandUnit].Cell, p.Hits
	switch a.Action {
	case realm.UnitMove:
		here, us.Cover = a.Cell, p.Field.Cover(a.Cell)
	case realm.UnitAttack:
		us.Men -= battle.Strike(&ours.Modifiers, &enemy.Modifiers, us, fighter(enemy, a.Target), &hits).Losses[0]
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
			us.Men -= battle.Strike(&enemy.Modifiers, &ours.Modifiers, fighter(enemy, e), us, &hits).Losses[1]
		}
	}
	// Allow a margin of one man, in case morale changes the edge or the attacks come in another order.
	return us.Men <= realm.Bit(here.Around()&enemy.Cells != 0)
}
