package analysis

import (
	"fmt"
	"math/bits"

	"github.com/tenka/tenka/internal/realm"
)

// Fingerprint is a hash of a game's state. A run's is the sum of its games', modulo 2^64, so it
// does not depend on which worker played which game, and the parts of a run add up to the whole.
type Fingerprint uint64

func (f Fingerprint) String() string { return fmt.Sprintf("%016x", uint64(f)) }

// FingerprintOf hashes a state. It leaves out watch, lifespans and the truce, so that games under different rule sets can be compared.
func FingerprintOf(s *realm.State, land *realm.Land) Fingerprint {
	m := &s.Market
	h := hash(0).pair(s.Difficulty, s.Year).pair(s.Season, s.Turn).pair(m.Loan, m.Rice).pair(m.Arms, m.Men).
		pair(m.Ninja, s.Honnoji).pair(s.SeatCount, s.SeatsEmpty).pair(int(s.SeatsOut), bit(s.Over)).pair(s.Risen, s.PoolSize)
	for _, lord := range s.Seats[:s.SeatCount] {
		h = h.pair(lord, 0)
	}
	for _, lord := range s.Pool[:s.PoolSize] {
		h = h.pair(int(lord), 0)
	}
	for i := range land.FiefCount {
		f := &s.Fiefs[i]
		h = h.pair(f.Gold, f.Debt).pair(f.Town, f.Rice).pair(f.Output, f.Dams).pair(f.Loyalty, f.Wealth).
			pair(f.Men, f.Morale).pair(f.Skill, f.Arms).pair(f.Koku, f.Tax).pair(f.Owner, 2*int(f.Policy)+bit(f.Capital)).
			pair(f.Mix[0], f.Mix[1]).pair(f.Mix[2], f.Mix[3]).pair(f.Mix[4], s.Order[i]).
			pair(f.Marks[0], f.Marks[1]).pair(f.Marks[2], f.Marks[3])
	}
	for i := range land.LordCount {
		l, fate := &s.Lords[i], s.Fates[i]
		h = h.pair(l.Age, l.Health).pair(l.Drive, l.Luck).pair(l.Charm, l.IQ).pair(2*l.Rest+bit(l.Sick), l.Grudge).
			pair(int(l.Person), fate.Year<<8|int(fate.Cause)).ties(&s.Pacts, i).ties(&s.Marriages, i)
	}
	return Fingerprint(realm.Scramble(uint64(h)))
}

type hash uint64

// pair mixes in two numbers of 32 bits. The step is reversible, so a change in one number always changes the hash.
func (h hash) pair(a, b int) hash {
	return hash(bits.RotateLeft64(uint64(h)^(uint64(a)<<32|uint64(uint32(b))), 29) * 0x9e3779b97f4a7c15)
}

func (h hash) ties(t *realm.Ties, a int) hash {
	h = h.pair(t.Partners(a).Len(), 0)
	for b := range t.Partners(a).All() {
		h = h.pair(b, t.Between(a, b))
	}
	return h
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
