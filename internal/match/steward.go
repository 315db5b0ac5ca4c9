package match

import (
	"errors"
	"maps"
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

func (a Auto) answers(kind realm.PromptKind) bool {
	return kind == realm.AskOrder && a == PassSeason || kind == realm.AskUnit && a == FinishBattle ||
		kind == realm.AskDeploy && (a == FinishBattle || a == DeployArmy)
}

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
	switch {
	case move.Auto != "" && !move.Auto.answers(m.prompt.Kind):
		return RefusedError{realm.Refusal{Reason: realm.Malformed, Field: "auto"}}
	case move.Standing && (move.Auto != "" || !m.CanStand(m.prompt) || !slices.Contains(StandingOrders, move.Answer.Order)):
		return ErrCannotStand
	}
	return nil
}

// ErrCannotStand is the error for a standing order of the wrong kind, or in the capital.
var ErrCannotStand = errors.New("this order cannot stand, and none can in the capital; give it for one season instead")

// steward gives a move's own answer, and then those that follow from runs or standing orders.
type steward struct {
	*run
	move   Move
	before *Before
	moved  bool
	// tactics are dice of the steward's own, for the computer's tactics.
	tactics realm.Dice
	// guessers are kept from fief to fief, since making one is most of the work of a standing order.
	guessers [realm.MaxSeats]*view.Guesser
}

var pass = realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}

func (s *steward) answer(p realm.Prompt) (given Given, found bool) {
	seat := s.game.SeatOf(p.Lord)
	if given.Auto = s.moved; !s.moved {
		s.moved, s.tactics, given.Before = true, realm.NewDice(uint64(s.head.Counts.Answers)), s.before
		if s.move.Auto == "" {
			s.remember(p, s.move.Answer)
			given.Answer = s.move.Answer
			return given, true
		}
		s.head.Runs[seat] = s.move.Auto
	}
	_, stands := s.head.Standing[p.Fief]
	switch auto := s.head.Runs[seat]; {
	case p.Kind == realm.AskOrder && stands && given.Auto:
		given.Answer, found = s.standingOrder(p)
	case !auto.answers(p.Kind):
	case auto == PassSeason:
		given.Answer, found = pass, true
	default:
		given.Answer, found = s.game.Battle.Advise(p, &s.tactics), true
	}
	if !found { // whatever needs the player also gives him back his choices
		delete(s.head.Runs, seat)
	}
	return given, found
}

func (s *steward) remember(p realm.Prompt, a realm.Answer) {
	if p.Kind != realm.AskOrder || !rules.UsesTurn(a.Order) {
		return
	}
	s.head.Last[p.Fief] = a
	if delete(s.head.Standing, p.Fief); s.move.Standing {
		a.Lead = false
		s.head.Standing[p.Fief] = a
	}
}

// notice ends what an event has overtaken.
func (s *steward) notice(event realm.Event) {
	switch event := event.(type) {
	case realm.SeasonBegan:
		clear(s.head.Runs)
	case realm.WarEnded:
		maps.DeleteFunc(s.head.Runs, func(_ int, auto Auto) bool { return auto != PassSeason })
	case realm.WarBegan:
		s.stop(event.Target, "attacked")
	case realm.Unrest:
		s.stop(event.Fief, "unrest")
	case realm.FiefTaken:
		s.forget(event.Fief)
	case realm.Vacated:
		s.forget(event.Fief)
	case realm.LordRose:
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
	s.stop(p.Fief, why)
	return answer, false
}

func (s *steward) danger(p realm.Prompt) string {
	if !s.CanStand(p) {
		return "capital"
	}
	if view.ForecastHarvest(&s.game, p.Fief).Deserted[0] > 0 {
		return "desertion"
	}
	chance := 0.0
	for _, threat := range s.guesserOf(s.game.SeatOf(p.Lord)).Threats(realm.SetOf(p.Fief)) {
		chance += threat.Chance
	}
	if chance >= ThreatBar {
		return "threatened"
	}
	return ""
}

func (s *steward) guesserOf(number int) *view.Guesser {
	seat := s.Seat(number)
	seat.Finished = false // a run is not waiting, but neither is it over
	if s.guessers[number] == nil {
		s.guessers[number] = view.NewGuesser(seat.View(), s.Scenario, s.game.Rules)
	} else {
		s.guessers[number].Update(seat.View())
	}
	return s.guessers[number]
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
