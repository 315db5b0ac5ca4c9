package view

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Risk holds the dangers to a fief after an order.
type Risk struct {
	// Attack is the sum of the chances that each computer neighbour attacks on its next turn.
	Attack float64
	// Undefended says that the order takes the last men or rice from a frontier fief, which would fall without a fight.
	Undefended bool
	// Desertion says that men would desert at the next harvest, even a good one.
	Desertion bool
}

// RiskAfter judges a fief as it would be after an order that the rules allow, and that asks nobody anything.
func (q *Guesser) RiskAfter(turn rules.Turn, a realm.Answer) (risk Risk) {
	carryOut := func(g *rules.Game) { g.CarryOut(turn, a) }
	threats := q.threatsAfter(realm.SetOf(turn.Fief), carryOut)
	for _, threat := range threats {
		risk.Attack += threat.Chance
	}
	g := q.trial(0)
	f := &g.Fiefs[turn.Fief]
	before := f.Stores()
	carryOut(g)
	risk.Undefended = len(threats) > 0 && (before.Men > 0 && f.Men == 0 || before.Rice > 0 && f.Rice == 0)
	risk.Desertion = ForecastHarvest(g, turn.Fief, false).Deserted[0] > 0
	return risk
}
