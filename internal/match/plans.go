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

// turnOf returns a fief's present turn, or else its coming one. Whether a merchant will come is not known, so he is assumed to.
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
	refusal := realm.Refusal{Reason: realm.Malformed, Field: "prompt"}
	if a.Prompt == realm.AskOrder {
		refusal, _ = m.game.CheckOrder(turn, a)
	}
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

// Preview shows what an order would do in one of a seat's fiefs, as that fief stands now.
func (m *Match) Preview(seat, fief int, a realm.Answer) (view.Preview, error) {
	turn, _, err := m.turnOf(seat, fief)
	if err == nil {
		err = m.checkOrder(turn, a)
	}
	if err != nil {
		return view.Preview{}, err
	}
	guesser := m.Guesser(seat)
	defer guesser.Release()
	return guesser.Preview(turn, a), nil
}

// Plan leaves an order for a fief's next turn. Nil cancels the plan.
func (m *Match) Plan(seat, fief int, a *realm.Answer) (*Progress, error) {
	turn, now, err := m.turnOf(seat, fief)
	if err != nil {
		return nil, err
	}
	plans := cloned(m.head.Plans)
	if delete(plans, fief); a != nil {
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

func (d *autoPlayer) disturb(fief int) {
	if plan, planned := d.head.Plans[fief]; planned {
		plan.Disturbed = true
		d.head.Plans[fief] = plan
	}
}

// plannedOrder takes a fief's plan, and returns its order if that still holds.
func (d *autoPlayer) plannedOrder(p realm.Prompt) (realm.Answer, bool) {
	plan, why := d.head.Plans[p.Fief], ""
	delete(d.head.Plans, p.Fief)
	switch {
	case plan.Disturbed || d.harmedUnseen(p.Fief, plan):
		why = "disturbed"
	case d.targetOf(plan.Answer) != plan.Target:
		why = "target"
	case !canPlan(plan.Answer.Order) || d.checkOrder(rules.TurnOf(p), plan.Answer) != nil:
		why = "illegal"
	default:
		d.head.Last[p.Fief] = plan.Answer
		return plan.Answer, true
	}
	d.Report(PlanDropped{Fief: p.Fief, Why: why}, realm.SetOf(p.Lord))
	return plan.Answer, false
}

// harmedUnseen reports a loss of which the player was told nothing, such as to a rival's ninja.
// Across a turnover the values move of themselves, so then only a loss of men counts.
func (d *autoPlayer) harmedUnseen(fief int, plan plan) bool {
	now, then := &d.game.Fiefs[fief].Values, &plan.Values
	if plan.Date != view.Today(&d.game.State) {
		return now.Men < then.Men
	}
	return now.Men < then.Men || now.Town < then.Town || now.Rice < then.Rice || now.Output < then.Output ||
		now.Dams < then.Dams || now.Loyalty < then.Loyalty || now.Morale < then.Morale
}
