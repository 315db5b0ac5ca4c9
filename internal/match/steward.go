package match

import (
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// Auto is a run of answers that a player leaves to the game.
type Auto string

// The runs.
const (
	// FinishBattle deploys and commands the seat's side as the computer would, until the battle ends.
	FinishBattle Auto = "battle"
	// DeployArmy does so only until the side is deployed.
	DeployArmy Auto = "deploy"
	// PassSeason passes in the seat's remaining fiefs that have no standing order.
	PassSeason Auto = "season"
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

// StepRestarted says that a mended rule has sent the game back to the start of its step.
type StepRestarted struct{}

func (StandingStopped) EventKind() string { return "standing_stopped" }
func (StepRestarted) EventKind() string   { return "step_restarted" }

// EventKinds holds the zero value of every kind of event that a history can hold.
var EventKinds = append(slices.Clone(realm.EventKinds), StandingStopped{}, StepRestarted{})

// CanStand reports whether the fief of an order prompt can have a standing order.
// The capital cannot, so that no season passes without its player.
func (m *Match) CanStand(p realm.Prompt) bool {
	return p.Kind == realm.AskOrder && !m.game.Fiefs[p.Fief].Capital
}

func (m *Match) checkMove(move Move) error {
	kind := m.prompt.Kind
	switch {
	case move.Auto == FinishBattle && kind != realm.AskDeploy && kind != realm.AskUnit,
		move.Auto == DeployArmy && kind != realm.AskDeploy,
		move.Auto == PassSeason && kind != realm.AskOrder:
		return RefusedError{realm.Refusal{Reason: realm.Malformed, Field: "auto"}}
	case move.Standing && (move.Auto != "" || !m.CanStand(m.prompt) || !slices.Contains(StandingOrders, move.Answer.Order)):
		return ErrCannotStand
	}
	return nil
}

// ErrCannotStand is the error for a standing order of the wrong kind, or in the capital.
var ErrCannotStand = errors.New("this order cannot stand, and none can in the capital; give it for one season instead")

// steward gives a move's own answer, and then those that follow from it or from standing orders.
type steward struct {
	*run
	move  Move
	seat  int
	date  view.Date
	moved bool
	// tactics are dice of the steward's own, for the computer's tactics.
	tactics realm.Dice
}

func (s *steward) answer(p realm.Prompt) (given Given, found bool) {
	given.Auto = s.moved
	if !s.moved {
		s.moved, s.tactics = true, realm.NewDice(uint64(s.head.Counts.Answers))
		if s.move.Auto == "" {
			s.remember(p, s.move.Answer)
			return Given{Answer: s.move.Answer}, true
		}
	}
	mine := s.game.SeatOf(p.Lord) == s.seat
	switch auto := s.move.Auto; {
	case mine && p.Kind == realm.AskDeploy && (auto == FinishBattle || auto == DeployArmy),
		mine && p.Kind == realm.AskUnit && auto == FinishBattle:
		given.Answer = s.game.Battle.Advise(p, &s.tactics)
		return given, true
	case p.Kind != realm.AskOrder:
		return given, false
	}
	if _, stands := s.head.Standing[p.Fief]; stands && given.Auto {
		given.Answer, found = s.standingOrder(p)
		return given, found
	}
	given.Answer = realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}
	return given, mine && s.move.Auto == PassSeason && view.Today(&s.game.State) == s.date
}

func (s *steward) remember(p realm.Prompt, a realm.Answer) {
	if p.Kind != realm.AskOrder || !rules.UsesTurn(a.Order) {
		return
	}
	s.head.Last = with(s.head.Last, p.Fief, a)
	if delete(s.head.Standing, p.Fief); s.move.Standing {
		a.Lead = false
		s.head.Standing = with(s.head.Standing, p.Fief, a)
	}
}

func with(orders map[int]realm.Answer, fief int, a realm.Answer) map[int]realm.Answer {
	if orders == nil {
		orders = map[int]realm.Answer{}
	}
	orders[fief] = a
	return orders
}

// notice ends what an event has overtaken.
func (s *steward) notice(event realm.Event) {
	switch event := event.(type) {
	case realm.WarEnded:
		if s.move.Auto == FinishBattle || s.move.Auto == DeployArmy {
			s.move.Auto = ""
		}
	case realm.WarBegan:
		s.stop(event.Target, "attacked")
	case realm.Unrest:
		s.stop(event.Fief, "unrest")
	case realm.FiefTaken:
		s.forget(event.Fief)
	case realm.Vacated:
		s.forget(event.Fief)
	}
}

func (s *steward) forget(fief int) {
	delete(s.head.Standing, fief)
	delete(s.head.Last, fief)
}

func (s *steward) stop(fief int, why string) {
	if _, stands := s.head.Standing[fief]; stands {
		delete(s.head.Standing, fief)
		s.Report(StandingStopped{Fief: fief, Why: why}, realm.SetOf(s.game.Fiefs[fief].Owner))
	}
}

// standingOrder returns this season's form of a fief's standing order, unless it must stop.
func (s *steward) standingOrder(p realm.Prompt) (realm.Answer, bool) {
	answer, refusal := s.Fit(p, s.head.Standing[p.Fief])
	why := s.danger(p)
	if why == "" {
		switch refusal.Reason {
		case realm.Allowed:
			return answer, true
		case realm.NoGold, realm.NoRice, realm.NoMen, realm.NoMerchant, realm.BadAmount:
			return realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}, true // another season may do
		default:
			why = "done"
		}
	}
	s.stop(p.Fief, why)
	return answer, false
}

func (s *steward) danger(p realm.Prompt) string {
	if !s.CanStand(p) {
		return "capital"
	}
	seat := s.Seat(s.game.SeatOf(p.Lord))
	seat.Finished = false // a run is not waiting, but neither is it over
	guesser := view.NewGuesser(seat.View(), s.Scenario, s.game.Rules)
	if view.ForecastHarvest(&s.game, p.Fief).Deserted[0] > 0 {
		return "desertion"
	}
	chance := 0.0
	for _, threat := range guesser.Threats(realm.SetOf(p.Fief)) {
		chance += threat.Chance
	}
	if chance >= ThreatBar {
		return "threatened"
	}
	return ""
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
