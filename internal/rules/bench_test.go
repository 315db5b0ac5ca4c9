package rules

import (
	"fmt"
	"testing"

	"github.com/tenka/tenka/internal/realm"
)

// The workload of docs/performance.md: no players, difficulty 2, 25 years, set-up included.
const workloadYears = 25

func eachWorkload(b *testing.B, run func(b *testing.B, g *Game, base *realm.State, c Choices)) {
	for _, name := range []string{"17", "50"} {
		for _, battles := range []string{"quick", "full"} {
			b.Run(fmt.Sprintf("fiefs=%s/battles=%s", name, battles), func(b *testing.B) {
				run(b, baseGame(b, name, "nes"), &builtin(b, name).Base, Choices{Difficulty: 2, Watch: battles == "full"})
			})
		}
	}
}

func BenchmarkSeasons(b *testing.B) {
	eachWorkload(b, func(b *testing.B, g *Game, base *realm.State, c Choices) {
		b.ReportAllocs()
		seasons := 0
		for seed := uint64(0); b.Loop(); seed++ {
			seasons += campaign(g, base, realm.NewDice(seed), c, workloadYears)
		}
		b.ReportMetric(float64(seasons)/b.Elapsed().Seconds(), "seasons/s")
	})
}

// BenchmarkFloor draws the rolls of the same games and plays no rule, for BenchmarkSeasons to be read against.
func BenchmarkFloor(b *testing.B) {
	eachWorkload(b, func(b *testing.B, g *Game, base *realm.State, c Choices) {
		var sizes []int32
		seasons := 0
		for seed := range uint64(20) {
			dice := realm.NewDice(seed)
			recorder := scriptFunc(func(n int, rule string) int {
				sizes = append(sizes, int32(n))
				return dice.Roll(n, rule)
			})
			seasons += campaign(g, base, realm.Dice{Script: recorder}, c, workloadYears)
		}
		dice := realm.NewDice(0)
		for b.Loop() {
			drawAll(&dice, sizes)
		}
		b.ReportMetric(float64(b.N*seasons)/b.Elapsed().Seconds(), "seasons/s")
		b.ReportMetric(float64(len(sizes))/float64(seasons), "rolls/season")
	})
}

// drawAll stays a call so that its sum, and with it every roll, is really worked out.
//
//go:noinline
func drawAll(dice *realm.Dice, sizes []int32) (sum int) {
	for _, n := range sizes {
		sum += dice.Roll(int(n), "")
	}
	return sum
}

func TestAGameAllocatesNothing(t *testing.T) {
	for _, name := range []string{"17", "50"} {
		for _, ruleSet := range realm.RuleSetNames {
			g, base := baseGame(t, name, ruleSet), &builtin(t, name).Base
			// One run of many games, since AllocsPerRun rounds an average down.
			allocations := testing.AllocsPerRun(1, func() {
				for seed := range uint64(10) {
					campaign(g, base, realm.NewDice(seed), Choices{Difficulty: 2, Watch: seed%2 == 0}, 60)
				}
			})
			expect(t, "allocations with "+name+" fiefs under "+ruleSet, allocations, 0)
		}
	}
}
