package match

import (
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// Steward is what a player has handed to the strategist, who runs it by ordinary orders.
type Steward struct {
	Fiefs     []int `json:"fiefs" maxItems:"50" doc:"He also fights their battles, and keeps the fiefs that he conquers from them"`
	All       bool  `json:"all,omitempty" doc:"He runs the whole realm, and so can finish the campaign"`
	AsksFirst bool  `json:"asks_first,omitempty" doc:"He leaves a prompt to the player when he wants a war or an assassin"`
	StandsIn  bool  `json:"stands_in,omitempty" doc:"He answers for the player when a clock runs out, in place of the caretaker"`
	Interior  bool  `json:"interior,omitempty" doc:"He also runs each fief for as long as all its neighbours are the player's. There he keeps the peace, and supplies the front"`
	Kept      []int `json:"kept,omitempty" maxItems:"50" doc:"Interior fiefs that the player runs himself all the same"`
	Rally     *int  `json:"rally,omitempty" doc:"The fief to which he brings the men, gold and rice that his fiefs can spare"`
}

// ErrNotYours is the error for handing over, or planning for, a fief that the seat does not rule directly.
var ErrNotYours = errors.New("that fief is not one that this seat rules directly; name one of its own that is not granted")

// rulesDirectly reports whether a seat gives a fief's orders.
func (m *Match) rulesDirectly(seat, fief int) bool {
	g := &m.game
	return g.Land.AllFiefs().Has(fief) && g.Fiefs[fief].Policy == realm.Direct &&
		seat != realm.None && g.SeatOf(g.Fiefs[fief].Owner) == seat
}

// holdings returns a seat's fiefs, granted or not.
func (m *Match) holdings(seat int) (set realm.Set) {
	for fief, f := range m.game.InPlay() {
		if seat != realm.None && f.Policy != realm.Vacant && m.game.SeatOf(f.Owner) == seat {
			set.Add(fief)
		}
	}
	return set
}

// surrounded returns those of a seat's fiefs whose neighbours are all its own.
func (m *Match) surrounded(seat int) (set realm.Set) {
	held := m.holdings(seat)
	for fief := range held.All() {
		if m.game.Land.Neighbours[fief]&^held == 0 {
			set.Add(fief)
		}
	}
	return set
}

// Interior returns the fiefs that a seat rules directly, and whose neighbours are all its own.
func (m *Match) Interior(seat int) realm.Set { return m.directFiefs(seat, m.surrounded(seat).List()) }

// Steward returns what a seat has handed over.
func (m *Match) Steward(seat int) Steward {
	steward := m.head.Stewards[seat]
	steward.Fiefs = m.directFiefs(seat, steward.Fiefs).List()
	steward.Kept = (realm.SetOf(steward.Kept...) & m.holdings(seat)).List()
	if m.rallyOf(seat) == 0 {
		steward.Rally = nil
	}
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
	held := m.holdings(seat)
	if seat == realm.None || slices.ContainsFunc(steward.Kept, func(fief int) bool { return !held.Has(fief) }) ||
		steward.Rally != nil && !held.Has(*steward.Rally) {
		return nil, ErrNotYours
	}
	steward.Fiefs, steward.Kept = fiefs.List(), realm.SetOf(steward.Kept...).List()
	m.head.Stewards = cloned(m.head.Stewards)
	m.head.Stewards[seat] = steward
	return m.headOnly(), nil
}

// StewardRuns reports whether a seat's steward gives the orders of one of its fiefs.
func (m *Match) StewardRuns(seat, fief int) bool {
	return m.handedOver(seat, fief) || m.stewardInterior(seat).Has(fief)
}

// handedOver reports whether a fief is the steward's wherever the front runs.
func (m *Match) handedOver(seat, fief int) bool {
	steward := m.head.Stewards[seat]
	return steward.All || realm.SetOf(steward.Fiefs...).Has(fief)
}

// stewardInterior returns the fiefs that are the steward's for as long as they are interior.
func (m *Match) stewardInterior(seat int) realm.Set {
	if steward := m.head.Stewards[seat]; steward.Interior {
		return m.Interior(seat) &^ realm.SetOf(steward.Kept...)
	}
	return 0
}

// stewardFiefs returns every fief that a seat's steward runs.
func (m *Match) stewardFiefs(seat int) realm.Set {
	steward := m.head.Stewards[seat]
	if steward.All {
		return m.directFiefs(seat, m.holdings(seat).List())
	}
	return m.directFiefs(seat, steward.Fiefs) | m.stewardInterior(seat)
}

// stewardAnswers reports whether a prompt is the steward's. Auctions and offers concern the whole realm,
// so they do not become his just because the capital lies in the interior.
func (m *Match) stewardAnswers(seat int, p realm.Prompt) bool {
	local := p.Kind == realm.AskOrder || p.Kind == realm.AskAppease || p.Kind == realm.AskDeploy || p.Kind == realm.AskUnit
	return m.handedOver(seat, p.Fief) || local && m.StewardRuns(seat, p.Fief)
}

// LeftToSteward reports whether a seat's steward runs all its fiefs, so that its player may never be asked.
func (m *Match) LeftToSteward(seat int) bool {
	direct := m.directFiefs(seat, m.holdings(seat).List())
	return direct != 0 && direct == m.stewardFiefs(seat)
}

func (m *Match) stewardOptions(seat, fief int) (options strategist.Options) {
	if !m.StewardRuns(seat, fief) {
		return options
	}
	options.Rally = m.rallyOf(seat)
	if !m.head.Stewards[seat].All && !m.HasStandIn(seat) {
		options.Fiefs, options.Rear = m.stewardFiefs(seat), !m.handedOver(seat, fief)
		options.NoWar = options.Rear
	}
	return options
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
	options.NoWar = options.NoWar || p.Fief == noWarFief || m.HasStandIn(seat) && m.head.Stewards[seat].AsksFirst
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

// takeFromSteward gives a fief back to its player.
func (ap *autoPlayer) takeFromSteward(seat, fief int) {
	if steward, appointed := ap.head.Stewards[seat]; appointed {
		steward.Fiefs = (realm.SetOf(steward.Fiefs...) &^ realm.SetOf(fief)).List()
		steward.Kept = (realm.SetOf(steward.Kept...) | ap.stewardInterior(seat)&realm.SetOf(fief)).List()
		ap.head.Stewards[seat] = steward
	}
}

// within returns the steward's duties without those that name a fief outside a set.
func (s Steward) within(fiefs realm.Set) Steward {
	s.Fiefs, s.Kept = (realm.SetOf(s.Fiefs...) & fiefs).List(), (realm.SetOf(s.Kept...) & fiefs).List()
	if s.Rally != nil && !fiefs.Has(*s.Rally) {
		s.Rally = nil
	}
	return s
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
