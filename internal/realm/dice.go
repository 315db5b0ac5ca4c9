package realm

import "math/bits"

// Dice draws a game's rolls from a seeded generator (wyrand), or from a Script.
// Copying it copies the rolls to come.
type Dice struct {
	State  uint64
	Script Script
}

// Script supplies rolls in place of the generator: recorded ones, or a preview's.
type Script interface {
	// Next returns a number from 0 to n-1, where n is at least 2.
	Next(n int, rule string) int
}

// NewDice returns the dice of a seed. Neighbouring seeds give unrelated rolls.
func NewDice(seed uint64) Dice { return Dice{State: Scramble(seed)} }

// Scramble is the SplitMix64 hash.
func Scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Roll is uniform in 0 to n-1. Below 2 it is 0, and nothing is drawn.
// The rule is the id under which the book lists the roll.
func (d *Dice) Roll(n int, rule string) int { return d.roll(n, rule, Script.Next) }

// roll is handed Script.Next because the compiler counts a call of an argument as cheap.
// That keeps Roll small enough to be inlined in every rule, and a season draws hundreds.
func (d *Dice) roll(n int, rule string, next func(Script, int, string) int) int {
	if n <= 1 {
		return 0
	}
	if d.Script != nil {
		return next(d.Script, n, rule)
	}
	d.State += 0xa0761d6478bd642f
	high, low := bits.Mul64(d.State, d.State^0xe7037ed1a0b428db)
	// Scaling 64 bits down to n favours some results by under one part in 10^14.
	high, _ = bits.Mul64(high^low, uint64(n))
	return int(high)
}
