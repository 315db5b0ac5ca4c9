package match

import (
	"errors"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// Steward is what a player has handed to the strategist, who runs it by ordinary orders.
type Steward struct {
	Fiefs     []int `json:"fiefs" maxItems:"50" doc:"He also fights their battles, and keeps the fiefs that he conquers from them"`
	All       bool  `json:"all,omitempty" doc:"He runs the whole realm, and so can finish the campaign"`
	AsksFirst bool  `json:"asks_first,omitempty" doc:"He leaves a prompt to the player when he wants a war or an assassin"`
	StandsIn  bool  `json:"stands_in,omitempty" doc:"He answers for the player when a clock runs out, in place of the caretaker"`
}

// ErrNotYours is the error for handing over, or planning for, a fief that the seat does not rule directly.
var ErrNotYours = errors.New("that fief is not one that this seat rules directly; name one of its own that is not granted")

// rulesDirectly reports whether a seat gives a fief's orders.
func (m *Match) rulesDirectly(seat, fief int) bool {
	g := &m.game
	return g.Land.AllFiefs().Has(fief) && g.Fiefs[fief].Policy == realm.Direct &&
		seat != realm.None && g.SeatOf(g.Fiefs[fief].Owner) == seat
}

// Steward returns what a seat has handed over.
func (m *Match) Steward(seat int) Steward {
	steward := m.head.Stewards[seat]
	steward.Fiefs = m.directFiefs(seat, steward.Fiefs).List()
	return steward
}

// directFiefs returns those of some fiefs that a seat rules directly.
func (m *Match) directFiefs(seat int, fiefs []int) (set realm.Set) {
	for _, fief := range fiefs {
		if m.rulesDirectly(seat, fief) {
			set.Add(fief)
		}
	}
	return set
}

// SetSteward replaces what a seat has handed over. It takes effect from the next move.
// A standing order is on hold for as long as the steward runs its fief.
func (m *Match) SetSteward(seat int, steward Steward) (*Progress, error) {
	fiefs := m.directFiefs(seat, steward.Fiefs)
	for _, fief := range steward.Fiefs {
		if !fiefs.Has(fief) {
			return nil, ErrNotYours
		}
	}
	if seat == realm.None {
		return nil, ErrNotYours
	}
	steward.Fiefs = fiefs.List()
	m.head.Stewards = cloned(m.head.Stewards)
	m.head.Stewards[seat] = steward
	return m.headOnly(), nil
}

// StewardRuns reports whether a seat's steward answers for one of its fiefs.
func (m *Match) StewardRuns(seat, fief int) bool {
	steward := m.head.Stewards[seat]
	return steward.All || realm.SetOf(steward.Fiefs...).Has(fief)
}

// LeftToSteward reports whether a seat's steward runs all its fiefs, so that its player may never be asked.
func (m *Match) LeftToSteward(seat int) bool {
	direct := m.directFiefs(seat, m.game.Land.AllFiefs().List())
	steward := m.head.Stewards[seat]
	return direct != 0 && (steward.All || direct == m.directFiefs(seat, steward.Fiefs))
}

func (m *Match) stewardOptions(seat, fief int) strategist.Options {
	if steward := m.head.Stewards[seat]; !steward.All && !m.HasStandIn(seat) && m.StewardRuns(seat, fief) {
		return strategist.Options{Fiefs: m.directFiefs(seat, steward.Fiefs)}
	}
	return strategist.Options{}
}

// Advise returns the best few answers to the prompt, from what the awaited seat knows.
// In a fief that the steward runs, the first is what he would do.
func (m *Match) Advise() ([]strategist.Advice, error) {
	if !m.waiting {
		return nil, ErrFinished
	}
	seat := m.Awaited()
	return strategist.Advise(m.Seat(seat), m.prompt, m.stewardOptions(seat, m.prompt.Fief)), nil
}

// stewardAnswer starts no war from noWarFief, which may be None.
func (m *Match) stewardAnswer(seat int, p realm.Prompt, noWarFief int) realm.Answer {
	options := m.stewardOptions(seat, p.Fief)
	options.NoWar = p.Fief == noWarFief || m.HasStandIn(seat) && m.head.Stewards[seat].AsksFirst
	return m.askStrategist(seat, p, options)
}

// needsPermission reports whether a seat's steward must ask before he gives an answer.
func (m *Match) needsPermission(seat int, a realm.Answer) bool {
	return m.head.Stewards[seat].AsksFirst && (a.Order == realm.War || a.Mission == realm.Assassinate)
}

// stewardMustAsk is needsPermission for the steward's answer to the prompt that waits.
func (m *Match) stewardMustAsk() bool {
	seat := m.Awaited()
	return m.head.Stewards[seat].AsksFirst && m.needsPermission(seat, m.stewardAnswer(seat, m.prompt, realm.None))
}

func (ap *autoPlayer) takeFromSteward(seat, fief int) {
	if steward, appointed := ap.head.Stewards[seat]; appointed {
		steward.Fiefs = (realm.SetOf(steward.Fiefs...) &^ realm.SetOf(fief)).List()
		ap.head.Stewards[seat] = steward
	}
}

// giveConquestToSteward hands the steward a fief that he has just won.
func (ap *autoPlayer) giveConquestToSteward(fief int) {
	g, b := &ap.game, &ap.game.Battle
	seat := g.SeatOf(g.Fiefs[fief].Owner)
	if steward := ap.head.Stewards[seat]; !steward.All && b.Source == ap.prompt.Fief && ap.directFiefs(seat, steward.Fiefs).Has(b.Source) {
		steward.Fiefs = (ap.directFiefs(seat, steward.Fiefs) | realm.SetOf(fief)).List()
		ap.head.Stewards[seat] = steward
	}
}
