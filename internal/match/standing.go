package match

import (
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// MaxStandingRisk is the chance of being attacked at which a standing order stops.
const MaxStandingRisk = 0.1

// StandingStopped tells a player why a fief's standing order has ended.
type StandingStopped struct {
	Fief int    `json:"fief"`
	Why  string `json:"why" enum:"attacked,threatened,unrest,desertion,capital,done"`
}

func (StandingStopped) EventKind() string { return "standing_stopped" }

// CanStand reports whether the fief of an order prompt can have a standing order.
// The capital cannot, so that no season passes without its player.
func (m *Match) CanStand(p realm.Prompt) bool {
	return p.Kind == realm.AskOrder && !m.game.Fiefs[p.Fief].Capital
}

// ErrCannotStand is the error for a standing order of the wrong kind, or in the capital.
var ErrCannotStand = errors.New("this order cannot stand, and none can in the capital; give it for one season instead")

func (d *autoPlayer) remember(seat int, p realm.Prompt, a realm.Answer) {
	if p.Kind != realm.AskOrder || !a.Order.UsesTurn() {
		return
	}
	d.head.Last[p.Fief] = a
	switch {
	case d.move.Standing:
		a.Lead = false
		d.head.Standing[p.Fief] = a
		d.takeFromSteward(seat, p.Fief) // or else the order would be on hold at once
	case !d.StewardRuns(seat, p.Fief):
		delete(d.head.Standing, p.Fief)
	}
}

func (d *autoPlayer) stop(fief int, why string) {
	if _, stands := d.head.Standing[fief]; stands {
		delete(d.head.Standing, fief)
		d.Report(StandingStopped{Fief: fief, Why: why}, realm.SetOf(d.game.Fiefs[fief].Owner))
	}
}

// standingOrder returns this season's form of a fief's standing order, unless it must stop.
func (d *autoPlayer) standingOrder(p realm.Prompt) (realm.Answer, bool) {
	answer, refusal := d.FitOrder(p, d.head.Standing[p.Fief])
	possible := slices.Contains(realm.StandingOrders, answer.Order) && answer.Prompt == p.Kind // all are, but in a file made by hand
	switch refusal.Reason {
	case realm.Allowed:
	case realm.NoGold, realm.NoRice, realm.NoMen, realm.NoMerchant, realm.BadAmount:
		answer = pass // another season may do
	default:
		possible = false
	}
	if !possible {
		answer = pass
	}
	why := d.dangerAfter(p, answer)
	if why == "" && !possible {
		why = "done"
	}
	if why != "" {
		d.stop(p.Fief, why)
	}
	return answer, why == ""
}

// dangerAfter says why a fief would need its player once it had given an order, or "" if it would not.
func (d *autoPlayer) dangerAfter(p realm.Prompt, a realm.Answer) string {
	if !d.CanStand(p) {
		return "capital"
	}
	d.yield()
	switch risk := d.guesserOf(d.game.SeatOf(p.Lord)).RiskAfter(rules.TurnOf(p), a); {
	case risk.Desertion:
		return "desertion"
	case risk.Attack >= MaxStandingRisk || risk.Undefended:
		return "threatened"
	}
	return ""
}

func (d *autoPlayer) guesserOf(number int) *view.Guesser {
	seat := d.seatInPlay(number)
	if d.guessers[number] == nil {
		d.guessers[number] = view.NewGuesser(seat.View(), d.Scenario, d.game.Rules)
	} else {
		d.guessers[number].Update(seat.View())
	}
	return d.guessers[number]
}

// FitOrder cuts the amounts of an earlier order down to what an order prompt allows, and checks the result.
func (m *Match) FitOrder(p realm.Prompt, a realm.Answer) (realm.Answer, realm.Refusal) {
	refusal, limits := m.game.CheckOrder(rules.TurnOf(p), a)
	for range limits.Amounts {
		if refusal.Reason == realm.BadAmount && refusal.Field != "" {
			rules.SetAmount(&a, refusal.Field, refusal.Range[1])
			refusal, _ = m.game.CheckOrder(rules.TurnOf(p), a)
		}
	}
	return a, refusal
}

// guessers are kept from fief to fief, since making one is most of the work of a standing order.
type guessers [realm.MaxSeats]*view.Guesser
