package realm

import (
	"iter"
	"math/bits"
)

// Set is a set of fiefs, of lords or of seats.
type Set uint64

// SetOf returns the set of the given members. None is left out.
func SetOf(members ...int) Set {
	var s Set
	for _, m := range members {
		s.Add(m)
	}
	return s
}

// Has reports whether i is in the set. None is in no set.
func (s Set) Has(i int) bool { return s&(1<<uint(i)) != 0 }

// Add puts i in the set, unless it is None.
func (s *Set) Add(i int) { *s |= 1 << uint(i) }

// Remove takes i out of the set.
func (s *Set) Remove(i int) { *s &^= 1 << uint(i) }

// Len returns the number of members.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest member of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros64(uint64(s)) }

// Last returns the highest member, or None.
func (s Set) Last() int { return bits.Len64(uint64(s)) - 1 }

// All yields the members in ascending order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// List returns the members in ascending order. It is never nil.
func (s Set) List() []int {
	members := make([]int, 0, s.Len())
	for i := range s.All() {
		members = append(members, i)
	}
	return members
}
