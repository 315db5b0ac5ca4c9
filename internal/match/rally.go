package match

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// rallyOf returns a seat's rally point as a set, which is empty if it has none.
func (m *Match) rallyOf(seat int) realm.Set {
	if rally := m.head.Stewards[seat].Rally; rally != nil {
		return realm.SetOf(*rally) & m.holdings(seat)
	}
	return 0
}

// RallyOrder returns the order by which the fief that is asked would serve its player's rally point, if there is one.
// It is what the move [JoinRally] gives.
func (m *Match) RallyOrder() (realm.Answer, bool) {
	if !m.waiting {
		return realm.Answer{}, false
	}
	return m.rallyOrder(m.Awaited(), m.prompt)
}

func (m *Match) rallyOrder(seat int, p realm.Prompt) (realm.Answer, bool) {
	if p.Kind != realm.AskOrder || m.rallyOf(seat) == 0 {
		return realm.Answer{}, false
	}
	options := strategist.Options{Fiefs: m.stewardFiefs(seat) | realm.SetOf(p.Fief), Rally: m.rallyOf(seat)}
	return strategist.RallyOrder(m.seatInPlay(seat), p, options)
}

// advanceRally moves a rally point to the new fief that has just left it behind the front.
func (ap *autoPlayer) advanceRally(conquest int) {
	seat := ap.game.SeatOf(ap.game.Fiefs[conquest].Owner)
	if ap.rallyOf(seat)&ap.game.Land.Neighbours[conquest]&ap.surrounded(seat) == 0 {
		return
	}
	// The conquest may have been the last foreign fief in those parts. The nearest frontier then takes its place.
	frontier := ap.holdings(seat) &^ ap.surrounded(seat)
	reached := realm.SetOf(conquest)
	for before := realm.Set(0); reached&frontier == 0 && reached != before; {
		before = reached
		for fief := range before.All() {
			reached |= ap.game.Friends(fief)
		}
	}
	if reached&frontier != 0 {
		steward := ap.head.Stewards[seat]
		steward.Rally = new((reached & frontier).First())
		ap.head.Stewards[seat] = steward
	}
}
