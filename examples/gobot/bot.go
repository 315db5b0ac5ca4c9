package main

import (
	"slices"

	"github.com/tenka/tenka"
)

// gobot plays exactly as examples/bot.py does. It keeps nothing between prompts.
type gobot struct{}

func (gobot) Decide(v *tenka.View, p *tenka.Prompt) tenka.Answer {
	switch p.Kind {
	case tenka.AskOrder:
		for _, wish := range wishes(v, &v.Fiefs[p.Fief]) {
			if order, legal := p.Clamp(wish); legal {
				return order
			}
		}
		return tenka.Answer{Order: tenka.OrderPass}
	case tenka.AskDeploy:
		return tenka.Answer{Cell: nearest(p.Unit.Cells, v.Battle.Castle)}
	case tenka.AskUnit:
		return fight(v.Battle, p.Unit)
	case tenka.AskBid:
		return tenka.Answer{Gold: p.Gold / 3}
	case tenka.AskAppease:
		return tenka.Answer{Accept: p.WouldCalm}
	case tenka.AskPact, tenka.AskMarriage:
		return tenka.Answer{Accept: true}
	default:
		return tenka.Answer{} // it neither pays for a pact or a marriage, nor sells one
	}
}

// wishes returns the orders that a fief would like to give, best first.
func wishes(v *tenka.View, own *tenka.Fief) (orders []tenka.Answer) {
	if own.Loyalty < 50 || own.Morale < 50 { // unhappy peasants riot, and unhappy men revolt
		whom := tenka.ToMen
		if own.Loyalty < own.Morale {
			whom = tenka.ToPeasants
		}
		orders = append(orders, tenka.Answer{Order: tenka.OrderGive, Whom: whom, Gold: 30})
	}
	if own.Tax < 50 && own.Loyalty >= 65 {
		orders = append(orders, tenka.Answer{Order: tenka.OrderTax, Rate: 50})
	}
	army := min(own.Men*2/3, own.Gold, own.Rice) // each man marches with one gold
	for to, other := range v.Fiefs {
		margin := 100 // figures that are not live may be years old
		if other.Live {
			margin = 20
		}
		if army > 2*other.Men+margin {
			orders = append(orders, tenka.Answer{Order: tenka.OrderWar, To: to, Men: army, Rice: army})
		}
	}
	if own.Gold > 15 && own.Men < max(85, own.Wealth/2) {
		orders = append(orders, tenka.Answer{Order: tenka.OrderHire, Men: own.Men/4 + 10})
	}
	if own.Men > 120 && own.Mix[0] < 100 { // one large unit beats five small ones
		orders = append(orders, tenka.Answer{Order: tenka.OrderAssign, Mix: [5]int{100}})
	}
	if v.Season < 2 { // rich, loyal peasants pay more in the fall
		gift := tenka.Answer{Order: tenka.OrderGive, Whom: tenka.ToPeasants, Gold: own.Gold}
		if spareRice := own.Rice - own.Men/3; spareRice >= own.Gold {
			gift.Gold, gift.Rice = 0, spareRice
		}
		orders = append(orders, gift)
	}
	return append(orders, tenka.Answer{Order: tenka.OrderTrain})
}

// fight attacks where it loses no more men than the enemy. Otherwise attackers close on the enemy's commander, and defenders stand.
func fight(battle *tenka.Battle, unit *tenka.UnitPrompt) tenka.Answer {
	for _, attack := range unit.Attacks {
		if attack.TheirLosses.Min >= attack.OurLosses.Max {
			return tenka.Answer{Action: tenka.ActionAttack, Target: attack.Target}
		}
	}
	const attacker, defender = 0, 1
	if unit.Side == attacker && len(unit.Cells) > 0 {
		return tenka.Answer{Action: tenka.ActionMove, Cell: nearest(unit.Cells, battle.Armies[defender].Units[0].Cell)}
	}
	return tenka.Answer{Action: tenka.ActionPass}
}

func nearest(cells []tenka.Cell, goal tenka.Cell) tenka.Cell {
	distance := func(c tenka.Cell) int { return (c.X-goal.X)*(c.X-goal.X) + (c.Y-goal.Y)*(c.Y-goal.Y) }
	return slices.MinFunc(cells, func(a, b tenka.Cell) int { return distance(a) - distance(b) })
}
