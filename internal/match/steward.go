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
	steward.Fiefs = m.handed(seat, steward.Fiefs).List()
	return steward
}

func (m *Match) handed(seat int, fiefs []int) (set realm.Set) {
	for _, fief := range fiefs {
		if m.rulesDirectly(seat, fief) {
			set.Add(fief)
		}
	}
	return set
}

// Appoint replaces what a seat has handed over. It takes effect from the next move.
func (m *Match) Appoint(seat int, steward Steward) (*Progress, error) {
	fiefs := m.handed(seat, steward.Fiefs)
	for _, fief := range steward.Fiefs {
		if !fiefs.Has(fief) {
			return nil, ErrNotYours
		}
	}
	if seat == realm.None {
		return nil, ErrNotYours
	}
	steward.Fiefs = fiefs.List()
	m.head.Stewards, m.head.Standing = cloned(m.head.Stewards), cloned(m.head.Standing)
	m.head.Stewards[seat] = steward
	for fief := range m.head.Standing {
		if m.StewardRuns(seat, fief) && m.rulesDirectly(seat, fief) {
			delete(m.head.Standing, fief)
		}
	}
	return m.headOnly(), nil
}

// StewardRuns reports whether a seat's steward answers for one of its fiefs.
func (m *Match) StewardRuns(seat, fief int) bool {
	steward := m.head.Stewards[seat]
	return steward.All || realm.SetOf(steward.Fiefs...).Has(fief)
}

func (m *Match) stewardsOptions(seat, fief int) strategist.Options {
	if steward := m.head.Stewards[seat]; !steward.All && !m.StoodIn(seat) && m.StewardRuns(seat, fief) {
		return strategist.Options{Fiefs: m.handed(seat, steward.Fiefs)}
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
	return strategist.Advise(m.Seat(seat), m.prompt, m.stewardsOptions(seat, m.prompt.Fief)), nil
}

func (d *deputy) stewardsAnswer(seat int, p realm.Prompt) realm.Answer {
	options := d.stewardsOptions(seat, p.Fief)
	options.NoWar = p.Fief == d.peaceful || d.StoodIn(seat) && d.head.Stewards[seat].AsksFirst
	return d.orCaretaker(p, strategist.Decide(d.seatInPlay(seat), p, options))
}

func isHostile(a realm.Answer) bool { return a.Order == realm.War || a.Mission == realm.Assassinate }

// inherit hands the steward a fief that he has just won.
func (d *deputy) inherit(fief int) {
	g, b := &d.game, &d.game.Battle
	seat := g.SeatOf(g.Fiefs[fief].Owner)
	if steward := d.head.Stewards[seat]; !steward.All && b.Source == d.prompt.Fief && d.handed(seat, steward.Fiefs).Has(b.Source) {
		steward.Fiefs = (d.handed(seat, steward.Fiefs) | realm.SetOf(fief)).List()
		d.head.Stewards[seat] = steward
	}
}
