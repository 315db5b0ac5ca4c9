package match

import (
	"errors"
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// Planned is an order that waits for its fief's turn.
type Planned struct {
	Fief   int          `json:"fief"`
	Answer realm.Answer `json:"answer"`
}

// plan is an order, with what its player saw when he planned it.
type plan struct {
	Answer realm.Answer `json:"answer"`
	Date   view.Date    `json:"date"`
	Values realm.Values `json:"values"`
	// Target is the lord of the fief that the order names.
	Target realm.Person `json:"target"`
	// Disturbed says that an attack, a rising, a disaster or a raid has come since.
	Disturbed bool `json:"disturbed,omitempty"`
}

// PlanDropped tells a player why he is asked in a fief that had a plan.
type PlanDropped struct {
	Fief int    `json:"fief"`
	Why  string `json:"why" enum:"disturbed,target,illegal"`
}

func (PlanDropped) EventKind() string { return "plan_dropped" }

// ErrCannotPlan is the error for a plan that is not a fief's one order for a coming turn.
var ErrCannotPlan = errors.New("only an order that uses the turn can be planned, and not for the fief that is asked now; give it in its turn")

// turnOf returns a fief's present turn, or else its coming one. For a coming turn it assumes that the merchant will be there.
func (m *Match) turnOf(seat, fief int) (turn rules.Turn, now bool, err error) {
	switch {
	case !m.waiting:
		return turn, false, ErrFinished
	case !m.rulesDirectly(seat, fief):
		return turn, false, ErrNotYours
	case m.prompt.Kind == realm.AskOrder && m.prompt.Fief == fief:
		return rules.TurnOf(m.prompt), true, nil
	}
	return rules.Turn{Fief: fief, Merchant: true}, false, nil
}

func (m *Match) checkOrder(turn rules.Turn, a realm.Answer) error {
	refusal := m.game.CheckAnswer(realm.Prompt{Kind: realm.AskOrder, Fief: turn.Fief, Merchant: turn.Merchant}, a)
	if refusal.Reason != realm.Allowed {
		return RefusedError{refusal}
	}
	return nil
}

func canPlan(order realm.Order) bool { return order.UsesTurn() && order != realm.Quit }

// PlanMenu lists the orders that can be planned for one of a seat's fiefs.
func (m *Match) PlanMenu(seat, fief int) ([]rules.Option, error) {
	turn, _, err := m.turnOf(seat, fief)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(m.game.Menu(turn), func(o rules.Option) bool { return !canPlan(o.Order) }), nil
}

// Plan stores an order for a fief's next turn. Nil cancels the plan.
func (m *Match) Plan(seat, fief int, a *realm.Answer) (*Progress, error) {
	turn, now, err := m.turnOf(seat, fief)
	if err != nil {
		return nil, err
	}
	plans := cloned(m.head.Plans)
	delete(plans, fief)
	if a != nil {
		if err := m.checkOrder(turn, *a); err != nil {
			return nil, err
		}
		if now || !canPlan(a.Order) {
			return nil, ErrCannotPlan
		}
		plans[fief] = plan{Answer: *a, Date: view.Today(&m.game.State), Values: m.game.Fiefs[fief].Values, Target: m.targetOf(*a)}
	}
	m.head.Plans = plans
	return m.headOnly(), nil
}

func (m *Match) targetOf(a realm.Answer) realm.Person {
	if !a.NamesFief() || !m.game.Land.AllFiefs().Has(a.To) {
		return realm.Nobody
	}
	return m.game.PersonIn(a.To)
}

// Plans returns a seat's plans, by fief. It is never nil.
func (m *Match) Plans(seat int) []Planned {
	plans := []Planned{}
	for _, fief := range slices.Sorted(maps.Keys(m.head.Plans)) {
		if m.rulesDirectly(seat, fief) {
			plans = append(plans, Planned{fief, m.head.Plans[fief].Answer})
		}
	}
	return plans
}

func (ap *autoPlayer) markDisturbed(fief int) {
	if plan, planned := ap.head.Plans[fief]; planned {
		plan.Disturbed = true
		ap.head.Plans[fief] = plan
	}
}

// plannedOrder removes a fief's plan, and returns its order if that is still valid.
func (ap *autoPlayer) plannedOrder(p realm.Prompt) (realm.Answer, bool) {
	plan, why := ap.head.Plans[p.Fief], ""
	delete(ap.head.Plans, p.Fief)
	switch {
	case plan.Disturbed || ap.sufferedUnreportedLoss(p.Fief, plan):
		why = "disturbed"
	case ap.targetOf(plan.Answer) != plan.Target:
		why = "target"
	case !canPlan(plan.Answer.Order) || ap.checkOrder(rules.TurnOf(p), plan.Answer) != nil:
		why = "illegal"
	default:
		ap.head.Last[p.Fief] = plan.Answer
		return plan.Answer, true
	}
	ap.Report(PlanDropped{Fief: p.Fief, Why: why}, realm.SetOf(p.Lord))
	return plan.Answer, false
}

// sufferedUnreportedLoss reports a loss of which the player was told nothing, such as to a rival's ninja.
// A turnover changes most values anyway, so across one only a loss of men counts.
func (ap *autoPlayer) sufferedUnreportedLoss(fief int, plan plan) bool {
	now, then := &ap.game.Fiefs[fief].Values, &plan.Values
	if plan.Date != view.Today(&ap.game.State) {
		return now.Men < then.Men
	}
	return now.Men < then.Men || now.Town < then.Town || now.Rice < then.Rice || now.Output < then.Output ||
		now.Dams < then.Dams || now.Loyalty < then.Loyalty || now.Morale < then.Morale
}
