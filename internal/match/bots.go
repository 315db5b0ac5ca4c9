package match

import (
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
	"github.com/tenka/tenka/internal/strategist"
)

// Opponents lists the bots that can be given a seat, from the quickest to the deepest.
var Opponents = []string{bot.QuickStrategist, bot.Strategist, bot.DeepStrategist}

func (s *Setup) botAt(seat int) string {
	if seat < 0 || seat >= len(s.Bots) {
		return ""
	}
	return s.Bots[seat]
}

// HumanSeats returns the seats that are not given to bots.
func (s *Setup) HumanSeats() (seats realm.Set) {
	for seat := range s.Seats {
		if s.botAt(seat) == "" {
			seats.Add(seat)
		}
	}
	return seats
}

func (s *Setup) checkBots() error {
	if len(s.Bots) > len(s.Seats) {
		return fmt.Errorf("there are %d bots for %d players; name one for each player at most", len(s.Bots), len(s.Seats))
	}
	for _, name := range s.Bots {
		if name != "" && !slices.Contains(Opponents, name) {
			return spelling.Unknown("opponent", name, Opponents)
		}
	}
	return nil
}

// AskBot returns the answer that a built-in bot would give to the waiting prompt, and plays nothing.
func (m *Match) AskBot(name string) (realm.Answer, error) {
	if !m.waiting {
		return realm.Answer{}, ErrFinished
	}
	if _, err := bot.New(name, 0); err != nil {
		return realm.Answer{}, err
	}
	return m.askBot(name, m.prompt), nil
}

// askBot has a bot answer from its seat. Its dice are seeded from the number of answers so far, and never from the game's.
func (m *Match) askBot(name string, p realm.Prompt) realm.Answer {
	player, err := bot.New(name, uint64(m.head.Counts.Answers))
	if err != nil {
		panic(err)
	}
	seated, usesMemory := player.(bot.Seated)
	if !usesMemory {
		return player.Decide(&m.game, p)
	}
	m.yield()
	seat := m.game.SeatOf(p.Lord)
	seated.Reseed(uint64(seat)) // a battle's plan must hold from one unit to the next
	return m.orCaretaker(p, seated.DecideAt(m.seatInPlay(seat), p))
}

// askStrategist has the steward answer for a player, which counts as help. His deployment does not, since everyone is shown it.
func (m *Match) askStrategist(seat int, p realm.Prompt, options strategist.Options) realm.Answer {
	if p.Kind != realm.AskDeploy {
		m.head.PlayStats.Note(realm.SetOf(seat), HelpSteward)
	}
	m.yield()
	return m.orCaretaker(p, strategist.Decide(m.seatInPlay(seat), p, options))
}

// orCaretaker replaces an answer that the rules would refuse, so that a bug in a bot cannot leave a game stuck.
func (m *Match) orCaretaker(p realm.Prompt, a realm.Answer) realm.Answer {
	if m.game.CheckAnswer(p, a).Reason == realm.Allowed {
		return a
	}
	return m.askBot(bot.Caretaker, p)
}

// HasStandIn reports whether a bot answers for an absent player.
func (m *Match) HasStandIn(seat int) bool { return m.head.Absent.Has(seat) }

// SetStandIn hands a seat to a bot, or back to its player, and plays nothing.
// The bot is the caretaker, unless the player has asked for his steward.
func (m *Match) SetStandIn(seat int, on bool) (*Progress, error) {
	if !m.waiting {
		return nil, ErrFinished
	}
	m.head.Absent.Remove(seat)
	if on {
		m.head.Absent.Add(seat)
	}
	return m.headOnly(), nil
}

// StandIn is SetStandIn, and then PlayStandIns.
func (m *Match) StandIn(seat int, on bool) (*Progress, error) {
	absent := m.head.Absent
	if _, err := m.SetStandIn(seat, on); err != nil {
		return nil, err
	}
	progress, err := m.PlayStandIns()
	if err != nil {
		m.head.Absent = absent
	}
	return progress, err
}

// PlayStandIns answers for absent seats, from the prompt that waits now.
// With nobody present, the game stops after a season at an absent seat's prompt.
func (m *Match) PlayStandIns() (*Progress, error) {
	if !m.HasStandIn(m.Awaited()) {
		return m.headOnly(), nil
	}
	return m.playAuto(&autoPlayer{moved: true})
}

// AnyonePresent reports whether a person is still in the game, and answers for himself.
func (m *Match) AnyonePresent() bool {
	return m.Setup.HumanSeats()&^m.head.Absent&^m.game.SeatsOut != 0
}

func (ap *autoPlayer) standInAnswer(seat int, p realm.Prompt) (realm.Answer, bool) {
	switch {
	case !ap.AnyonePresent() && ap.hasPlayedASeason():
		return realm.Answer{}, false
	case ap.head.Stewards[seat].StandsIn:
		return ap.stewardAnswer(seat, p, ap.noWarFief), true
	}
	return ap.askBot(bot.Caretaker, p), true
}
