package view_test

import (
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// testGame is a game on the bare engine, with its seats' memories. Tests inspect it while it waits at a prompt.
type testGame struct {
	rules.Game
	scenario *scenario.Scenario
	memories [realm.MaxSeats]view.Memory
	decide   func(realm.Prompt) realm.Answer
	onEvent  func(realm.Event)
}

func newTestGame(setup match.Setup) *testGame {
	s := &testGame{}
	for _, name := range scenario.BuiltinNames {
		if builtin := mt.Must(scenario.Builtin(name)); builtin.Source == setup.Scenario {
			s.scenario = builtin
		}
	}
	s.Land, s.Rules, s.Player, s.Sink = &s.scenario.Land, mt.Must(realm.ParseRules(setup.Rules, setup.House)), s, s
	s.Load(&s.scenario.Base, realm.NewDice(setup.Seed))
	s.SetUp(setup.Choices)
	return s
}

// playRandomGame plays a random game, and calls onPrompt at each of its first prompts.
func playRandomGame(setup match.Setup, prompts int, onPrompt func(*testGame, realm.Prompt)) {
	s, random := newTestGame(setup), mt.Bot(bot.Random, setup.Seed)
	s.decide = func(p realm.Prompt) realm.Answer {
		prompts--
		if prompts >= 0 {
			onPrompt(s, p)
		}
		return random.Decide(&s.Game, p)
	}
	for !s.Over && prompts > 0 {
		s.step()
	}
}

func (s *testGame) step() {
	before := s.State
	s.Step()
	for seat := range s.SeatCount {
		s.memories[seat].NoteLosses(&s.Game, &before, seat)
	}
}

// fork returns the same state with other dice, no memories, and players who pass their orders and fight as advised.
func (s *testGame) fork(seed uint64) *testGame {
	fork, dice := &testGame{scenario: s.scenario}, realm.NewDice(^seed)
	fork.Land, fork.Rules, fork.Player, fork.Sink = s.Land, s.Rules, fork, fork
	fork.Load(&s.State, realm.NewDice(1000+seed))
	fork.decide = func(p realm.Prompt) realm.Answer {
		if p.Kind == realm.AskDeploy || p.Kind == realm.AskUnit {
			return fork.Battle.Advise(p, &dice)
		}
		return realm.Answer{Prompt: p.Kind, Order: realm.Pass, Accept: p.Kind == realm.AskPay}
	}
	return fork
}

func (s *testGame) seat(number int) view.Seat {
	seat := view.Seat{Game: &s.Game, Scenario: s.scenario, Number: number}
	if number != realm.None {
		seat.Memory = s.memories[number]
	}
	return seat
}

func (s *testGame) guesser(seat int) *view.Guesser {
	return s.seat(seat).Guesser()
}

func (s *testGame) Decide(p realm.Prompt) realm.Answer { return s.decide(p) }
func (s *testGame) Refused(r realm.Refusal)            { panic(r) }

func (s *testGame) Report(event realm.Event, told realm.Set) {
	for seat, lord := range s.Seats[:s.SeatCount] {
		if told.Has(lord) && !s.SeatsOut.Has(seat) {
			s.memories[seat].Observe(&s.Game, lord, event)
		}
	}
	if s.onEvent != nil {
		s.onEvent(event)
	}
}
