// Package realm holds what every rule works on: the state of a game, the
// arithmetic and the dice, and prompts, answers and events as plain values.
//
// Start with [World]. A [State] has no pointers, so assigning it copies a game.
// Fiefs and lords count from 0, as in the rule book under docs/rules.
package realm

// The limits of a game.
const (
	MaxFiefs = 50
	MaxLords = MaxFiefs + 3 // Honno-ji brings three more
	MaxSeats = 8
	// MaxPool leaves room for the repeats that the quirks of lord.retire can make.
	MaxPool = 2 * MaxLords
)

// None stands for no fief, lord or seat.
const None = -1

// The seasons.
const (
	Spring = iota
	Summer
	Fall
	Winter
)

// The stages of season.honnoji.
const (
	HonnojiToCome = iota
	HonnojiFought
	HonnojiPast
)

// Market holds the five prices of the whole land, in tenths.
type Market struct {
	Loan  int `json:"loan"`
	Rice  int `json:"rice"`
	Arms  int `json:"arms"`
	Men   int `json:"men"`
	Ninja int `json:"ninja"`
}

// State is everything about a game that changes (state.game).
type State struct {
	Difficulty int
	Watch      bool
	Year       int
	Season     int
	Market     Market
	Seats      [MaxSeats]int
	SeatCount  int
	SeatsEmpty int
	Over       bool
	Order      [MaxFiefs]int
	Pool       [MaxPool]uint8
	PoolSize   int
	Honnoji    int
	Fiefs      [MaxFiefs]Fief
	Lords      [MaxLords]Lord
	Pacts      Ties
	Marriages  Ties

	// The rest is Tenka's own, and the recorded cases do not hold it.

	// Turn counts the turns taken this season. At the number of fiefs, the turnover is next.
	Turn int
	// Truce holds the lords whom the truce still protects.
	Truce Set
	// SeatsOut holds the seats whose player has died or quit.
	SeatsOut Set
	// Risen counts the new lords so far.
	Risen int
	// Fates holds the end of each of the scenario's own lords.
	Fates [MaxLords]Fate
}

// LordOf returns the lord of a fief.
func (s *State) LordOf(f *Fief) *Lord { return &s.Lords[f.Owner] }

// PersonIn returns the man who holds fief i, or Nobody if i is None.
func (s *State) PersonIn(i int) Person {
	if i == None {
		return Nobody
	}
	return s.Lords[s.Fiefs[i].Owner].Person
}

// SeatOf returns the seat that still plays a lord, or None.
func (s *State) SeatOf(lord int) int {
	for seat, seated := range s.Seats[:s.SeatCount] {
		if seated == lord && !s.SeatsOut.Has(seat) {
			return seat
		}
	}
	return None
}

// Lost reports whether every player has died or quit (game.end).
func (s *State) Lost() bool { return s.SeatsEmpty >= MaxSeats }

// Settle is shared.settle. A season runs it twice a fief or more, and it seldom has anything to do.
func (s *State) Settle(f *Fief) {
	koku, lord := uint(f.Koku), s.LordOf(f)
	if uint(f.Gold) > koku || uint(f.Debt) > koku || uint(f.Town) > koku || uint(f.Rice) > koku ||
		uint(f.Output) > koku || uint(f.Dams) > min(koku, maxDams) || uint(f.Loyalty) > koku || uint(f.Wealth) > koku ||
		uint(f.Men) > koku || uint(f.Morale) > koku || uint(f.Skill) > koku || uint(f.Arms) > koku {
		f.clampValues()
	}
	if lord.Age > MaxAbility || lord.Health > MaxAbility || lord.Drive > MaxAbility ||
		lord.Luck > MaxAbility || lord.Charm > MaxAbility || lord.IQ > MaxAbility {
		lord.settle()
	}
	if f.Men == 0 {
		f.Morale, f.Skill, f.Arms = 0, 0, 0
	}
	if f.Output == 0 {
		f.Loyalty, f.Wealth = 0, 0
	}
}

const maxDams = 100

// Inlining this or [Lord.settle] would slow the test in Settle, which mostly finds nothing to do.
//
//go:noinline
func (f *Fief) clampValues() {
	koku := f.Koku
	Clamp(&f.Gold, koku)
	Clamp(&f.Debt, koku)
	Clamp(&f.Town, koku)
	Clamp(&f.Rice, koku)
	Clamp(&f.Output, koku)
	Clamp(&f.Dams, min(koku, maxDams))
	Clamp(&f.Loyalty, koku)
	Clamp(&f.Wealth, koku)
	Clamp(&f.Men, koku)
	Clamp(&f.Morale, koku)
	Clamp(&f.Skill, koku)
	Clamp(&f.Arms, koku)
}

//go:noinline
func (l *Lord) settle() {
	settleAbility(&l.Age)
	settleAbility(&l.Health)
	settleAbility(&l.Drive)
	settleAbility(&l.Luck)
	settleAbility(&l.Charm)
	settleAbility(&l.IQ)
}

// Clamp is shared.clamp: it keeps a value within 0 to limit.
func Clamp(value *int, limit int) {
	if uint(*value) > uint(limit) {
		*value = min(max(*value, 0), limit)
	}
}

// MaxAbility is the highest settled age or ability.
const MaxAbility = 210

func settleAbility(ability *int) {
	const wrapped = 235 // anything higher came from going below 0
	if *ability > MaxAbility {
		if *ability > wrapped {
			*ability = 0
		} else {
			*ability = MaxAbility
		}
	}
}
