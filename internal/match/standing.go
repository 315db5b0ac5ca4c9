package match

import (
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// StandingOrders lists the orders that can stand: those that need no fresh judgement of anyone else.
var StandingOrders = []realm.Order{
	realm.Pass, realm.Grow, realm.Build, realm.Dam, realm.Give, realm.Train, realm.Hire,
	realm.BuyArms, realm.Sell, realm.Buy, realm.Send, realm.Move,
}

// ThreatBar is the chance of being attacked at which a standing order stops.
const ThreatBar = 0.1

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

func (d *deputy) remember(p realm.Prompt, a realm.Answer) {
	if p.Kind != realm.AskOrder || !rules.UsesTurn(a.Order) {
		return
	}
	d.head.Last[p.Fief] = a
	if delete(d.head.Standing, p.Fief); d.move.Standing {
		a.Lead = false
		d.head.Standing[p.Fief] = a
	}
}

func (d *deputy) stop(fief int, why string) {
	if _, stands := d.head.Standing[fief]; stands {
		delete(d.head.Standing, fief)
		d.Report(StandingStopped{Fief: fief, Why: why}, realm.SetOf(d.game.Fiefs[fief].Owner))
	}
}

// standingOrder returns this season's form of a fief's standing order, unless it must stop.
func (d *deputy) standingOrder(p realm.Prompt) (realm.Answer, bool) {
	answer, refusal := d.Fit(p, d.head.Standing[p.Fief])
	why := d.danger(p)
	if !slices.Contains(StandingOrders, answer.Order) || answer.Prompt != p.Kind { // only in a file made by hand
		why = "done"
	}
	if why == "" {
		switch refusal.Reason {
		case realm.Allowed:
			return answer, true
		case realm.NoGold, realm.NoRice, realm.NoMen, realm.NoMerchant, realm.BadAmount:
			return pass, true // another season may do
		default:
			why = "done"
		}
	}
	d.stop(p.Fief, why)
	return answer, false
}

func (d *deputy) danger(p realm.Prompt) string {
	if !d.CanStand(p) {
		return "capital"
	}
	if view.ForecastHarvest(&d.game, p.Fief).Deserted[0] > 0 {
		return "desertion"
	}
	chance := 0.0
	for _, threat := range d.guesserOf(d.game.SeatOf(p.Lord)).Threats(realm.SetOf(p.Fief)) {
		chance += threat.Chance
	}
	if chance >= ThreatBar {
		return "threatened"
	}
	return ""
}

func (d *deputy) guesserOf(number int) *view.Guesser {
	seat := d.seatInPlay(number)
	if d.guessers[number] == nil {
		d.guessers[number] = view.NewGuesser(seat.View(), d.Scenario, d.game.Rules)
	} else {
		d.guessers[number].Update(seat.View())
	}
	return d.guessers[number]
}

// Fit cuts the amounts of an earlier order down to what an order prompt allows, and checks the result.
func (m *Match) Fit(p realm.Prompt, a realm.Answer) (realm.Answer, realm.Refusal) {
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
