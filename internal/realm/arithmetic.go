package realm

import "math"

// Pct stands for a*p/100.
//
// Quirk: it rounds its parts separately, and so often comes out 1 lower.
func Pct(a, p int) int {
	if uint(a|p) <= math.MaxUint16 {
		return SmallPct(a, p)
	}
	return a/10*p/10 + a%10*p/100 // the book's first two terms sum to exactly a/10*p/10
}

// SmallPct is Pct for numbers from 0 to 65535, which nearly all are. They divide in half the instructions.
func SmallPct(a, p int) int { return int(uint32(a)/10*uint32(p)/10 + uint32(a)%10*uint32(p)/100) }

// Div is a/b, or 0 if b is 0.
func Div(a, b int) int {
	// Many processors divide 32-bit numbers several times faster. With b-1, a b of 0 fails this test too.
	if uint64(a|(b-1)) <= math.MaxInt32 {
		return int(uint32(a) / uint32(b))
	}
	if b == 0 {
		return 0
	}
	return a / b
}

// Share is a as a percentage of a+b.
func Share(a, b int) int { return Div(100*a, a+b) }

// ShareAbove reports whether Share(a, b) > percent, which is not negative. It avoids the division.
func ShareAbove(a, b, percent int) bool {
	if a+b <= 0 {
		return Share(a, b) > percent
	}
	return 100*a >= (percent+1)*(a+b)
}

// Isqrt is the largest integer whose square is at most a, and 0 below 0.
func Isqrt(a int) int { return int(math.Sqrt(float64(max(a, 0)))) }

// Cost is the price of n things at a rate in tenths, rounded up.
func Cost(rate, n int) int { return (rate*n + 9) / 10 }

// Afford is how many things the gold buys at a rate in tenths, up to limit.
func Afford(gold, rate, limit int) int { return min(Div(10*gold, rate), limit) }

// Blend stands for a weighted mean of an old and an added value, up to limit.
//
// Quirk: its two shares usually sum to 99, so it wears values down.
func Blend(old, added, addedWeight, oldWeight, limit int) int {
	return min(limit, Pct(old, Share(oldWeight, addedWeight))+Pct(added|1, Share(addedWeight, oldWeight)))
}

// Gift is what an amount adds to a value of the peasants at difficulty d.
func Gift(amount, value, partner, d int) int {
	if amount < 1 {
		return 0
	}
	return max(1, Div(amount*(6-d), Isqrt((value+partner)/2)+Isqrt(amount)))
}

// Raise changes an age or an ability by n. They wrap: one below 0 is 255.
func Raise(ability *int, n int) { *ability = (*ability + n) & 255 }

// Lower takes n from a number, stopping at 0.
func Lower(number *int, n int) { *number = max(0, *number-n) }

// Bit is 1 if the condition holds, and otherwise 0. Where a condition is as good as a coin toss,
// multiplying by its Bit is faster than a branch, which the processor would often guess wrong.
func Bit(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
