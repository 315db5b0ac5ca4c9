package realm

import (
	"math"
	"testing"
)

// Source of truth: the definitions in chapter 1, "Arithmetic", which the engine's forms must equal everywhere.

func TestPctIsTheBooksPct(t *testing.T) {
	for _, base := range []int{0, MaxFigure, -MaxFigure, math.MaxInt32, 1 << 40} {
		for a := base - 300; a < base+2100; a++ {
			for p := -20; p < 240; p++ {
				if got, want := Pct(a, p), (a/10)*(p/10)+(a/10)*(p%10)/10+(a%10)*p/100; got != want {
					t.Fatalf("Pct(%d, %d) = %d, want %d", a, p, got, want)
				}
			}
		}
	}
}

func TestDivRoundsTowardZeroAndGivesZeroForZero(t *testing.T) {
	numbers := []int{-1 << 40, -7, -1, 0, 1, 2, 7, 100, math.MaxInt32, math.MaxInt32 + 1, 1 << 32, 1<<40 + 1}
	for _, a := range numbers {
		for _, b := range numbers {
			want := 0
			if b != 0 {
				want = a / b
			}
			if got := Div(a, b); got != want {
				t.Errorf("Div(%d, %d) = %d, want %d", a, b, got, want)
			}
		}
	}
}

func TestIsqrt(t *testing.T) {
	for root := 1; root < 5000; root++ {
		if below, at := Isqrt(root*root-1), Isqrt(root*root); below != root-1 || at != root {
			t.Fatalf("Isqrt is %d just below %d squared and %d at it", below, root, at)
		}
	}
}

func TestRollsAreEvenAndBelowTwoDrawNothing(t *testing.T) {
	dice := NewDice(1)
	for _, n := range []int{1, 0, -5} {
		if got := dice.Roll(n, ""); got != 0 || dice != NewDice(1) {
			t.Errorf("roll(%d) gave %d, or moved the dice", n, got)
		}
	}
	var counts [10]int
	for range 100_000 {
		counts[dice.Roll(10, "")]++
	}
	for value, count := range counts {
		if count < 9600 || count > 10400 { // four standard deviations
			t.Errorf("roll(10) gave %d in %d of 100,000 draws", value, count)
		}
	}
}

func TestShareAboveIsTheBooksComparison(t *testing.T) {
	for a := -60; a <= 250; a++ {
		for b := -60; b <= 250; b++ {
			for _, percent := range []int{0, 47, 50} {
				if got, want := ShareAbove(a, b, percent), a+b != 0 && 100*a/(a+b) > percent; got != want {
					t.Fatalf("ShareAbove(%d, %d, %d) = %t, want %t", a, b, percent, got, want)
				}
			}
		}
	}
}
