package analysis

import (
	"context"
	"math"
)

// EachSeed calls play once for each game of a run, on the run's workers. A game is about so many seasons long.
func EachSeed(ctx context.Context, run Run, seasons int, play func(game int, seed uint64)) error {
	_, _, err := runParallel(ctx, run, job[struct{}]{
		seasons:   seasons,
		newWorker: func(int) struct{} { return struct{}{} },
		play:      func(_ struct{}, game int) { play(game, run.Seed+uint64(game)) },
	})
	return err
}

// RatioOfSums returns the sum of top over the sum of bottom, with its normal interval by the delta method.
// Each index is one independent sample. With a bottom of all ones, that is the mean of top.
func RatioOfSums(top, bottom []float64) Estimate {
	var topSum, bottomSum, squares float64
	for i := range top {
		topSum, bottomSum = topSum+top[i], bottomSum+bottom[i]
	}
	if bottomSum == 0 {
		return Estimate{}
	}
	value, n := topSum/bottomSum, float64(len(top))
	for i := range top {
		residual := top[i] - value*bottom[i]
		squares += residual * residual
	}
	half := z95 * math.Sqrt(squares*n/max(1, n-1)) / bottomSum
	return Estimate{roundBound(value), roundBound(value - half), roundBound(value + half)}
}
