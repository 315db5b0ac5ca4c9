package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// DecideTurn is Decide for an order prompt, but gives the order that uses the turn, with no loan or spy before it.
func DecideTurn(seat view.Seat, p realm.Prompt, o Options) realm.Answer {
	pl := newPlanner(seat, p, o)
	defer plannerPool.Put(pl)
	pl.measureFronts()
	pl.weighOrders()
	return pl.best().Answer
}
