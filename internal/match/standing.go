package match

import (
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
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

func (ap *autoPlayer) recordOrder(seat int, p realm.Prompt, a realm.Answer) {
	if p.Kind != realm.AskOrder || !a.Order.UsesTurn() {
		return
	}
	ap.head.Last[p.Fief] = a
	switch {
	case ap.move.Standing:
		a.Lead = false
		ap.head.Standing[p.Fief] = a
		ap.takeFromSteward(seat, p.Fief) // otherwise the order would be on hold at once
	case !ap.StewardRuns(seat, p.Fief):
		delete(ap.head.Standing, p.Fief)
	}
}

func (ap *autoPlayer) stopStanding(fief int, why string) {
	if _, stands := ap.head.Standing[fief]; stands {
		delete(ap.head.Standing, fief)
		ap.Report(StandingStopped{Fief: fief, Why: why}, realm.SetOf(ap.game.Fiefs[fief].Owner))
	}
}

// standingOrder returns this season's form of a fief's standing order, unless it must stop.
func (ap *autoPlayer) standingOrder(p realm.Prompt) (realm.Answer, bool) {
	answer, refusal := ap.FitOrder(p, ap.head.Standing[p.Fief])
	possible := slices.Contains(realm.StandingOrders, answer.Order) && answer.Prompt == p.Kind // false only in a file edited by hand
	switch refusal.Reason {
	case realm.Allowed:
	case realm.NoGold, realm.NoRice, realm.NoMen, realm.NoMerchant, realm.BadAmount:
		answer = pass // the order may be possible in another season
	default:
		possible = false
	}
	if !possible {
		answer = pass
	}
	why := ap.stopReason(p, answer)
	if why == "" && !possible {
		why = "done"
	}
	if why != "" {
		ap.stopStanding(p.Fief, why)
	}
	return answer, why == ""
}

// stopReason says why a fief would need its player's attention after an order, or "" if it would not.
func (ap *autoPlayer) stopReason(p realm.Prompt, a realm.Answer) string {
	if !ap.CanStand(p) {
		return "capital"
	}
	ap.yield()
	guesser := ap.seatInPlay(ap.game.SeatOf(p.Lord)).Guesser()
	defer guesser.Release()
	switch risk := guesser.RiskAfter(rules.TurnOf(p), a); {
	case risk.Desertion:
		return "desertion"
	case risk.Attack >= MaxStandingRisk || risk.Undefended:
		return "threatened"
	}
	return ""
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
