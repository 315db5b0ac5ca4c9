package match

import (
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/spelling"
)

// Opponents lists the bots that can be given a seat, from the quickest to the deepest.
var Opponents = []string{bot.QuickStrategist, bot.Strategist, bot.DeepStrategist}

func (s *Setup) botAt(seat int) string {
	if seat < 0 || seat >= len(s.Bots) {
		return ""
	}
	return s.Bots[seat]
}

// People returns the seats that are not given to bots.
func (s *Setup) People() (seats realm.Set) {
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

// askBot lets a bot answer from its seat. Its dice come from the history's length, and so never from the game's.
func (m *Match) askBot(name string, p realm.Prompt) realm.Answer {
	player, err := bot.New(name, uint64(m.head.Counts.Answers))
	if err != nil {
		panic(err)
	}
	seated, thinks := player.(bot.Seated)
	if !thinks {
		return player.Decide(&m.game, p)
	}
	seat := m.game.SeatOf(p.Lord)
	seated.Reseed(uint64(seat)) // a battle's plan must hold from one unit to the next
	return m.orCaretaker(p, seated.DecideAt(m.seatInPlay(seat), p))
}

// orCaretaker replaces an answer that the rules would refuse, so that a fault in a bot cannot strand a game.
func (m *Match) orCaretaker(p realm.Prompt, a realm.Answer) realm.Answer {
	g, legal := &m.game, a.Prompt == p.Kind
	switch p.Kind {
	case realm.AskOrder:
		refusal, _ := g.CheckOrder(rules.TurnOf(p), a)
		legal = legal && refusal.Reason == realm.Allowed
	case realm.AskDeploy:
		legal = legal && g.Battle.LegalCells(p.Side).Has(a.Cell)
	case realm.AskUnit:
		choices := g.Battle.Choices(p.Side, p.Unit)
		legal = legal && choices.Check(a).Reason == realm.Allowed
	default:
		legal = legal && realm.Range{0, p.Gold}.Holds(a.Gold)
	}
	if legal {
		return a
	}
	return m.askBot(bot.Caretaker, p)
}

// StoodIn reports whether a bot answers for an absent player.
func (m *Match) StoodIn(seat int) bool { return m.head.Absent.Has(seat) }

// StandIn makes a bot answer for a seat, from the prompt that waits now, or gives the seat back.
// The bot is the caretaker, unless the player has asked for his steward.
//
// With nobody present, the game stops after a season at an absent seat's prompt, and goes on when anyone returns.
func (m *Match) StandIn(seat int, on bool) (*Progress, error) {
	if !m.waiting {
		return nil, ErrFinished
	}
	absent := m.head.Absent
	if m.head.Absent.Remove(seat); on {
		m.head.Absent.Add(seat)
	}
	if !m.StoodIn(m.Awaited()) {
		return m.headOnly(), nil
	}
	progress, err := m.depute(&deputy{moved: true})
	if err != nil {
		m.head.Absent = absent
	}
	return progress, err
}

func (d *deputy) standInsAnswer(seat int, p realm.Prompt) (realm.Answer, bool) {
	switch present := d.Setup.People() &^ d.head.Absent &^ d.game.SeatsOut; {
	case present == 0 && d.hasRunLong():
		return realm.Answer{}, false
	case d.head.Stewards[seat].StandsIn:
		return d.stewardsAnswer(seat, p), true
	}
	return d.askBot(bot.Caretaker, p), true
}
