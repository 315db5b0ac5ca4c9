package study

import (
	"slices"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

// sample is what one seed measured. Each study says what its rows and columns are.
type sample [][]float64

// samples holds a sample for each seed, in order.
type samples []sample

// series is one figure for each seed. Arithmetic on two series pairs them seed by seed.
type series []float64

func (all samples) at(row, column int) series {
	s := make(series, len(all))
	for seed := range all {
		s[seed] = all[seed][row][column]
	}
	return s
}

func (s series) minus(other series) series {
	difference := slices.Clone(s)
	for seed := range s {
		difference[seed] -= other[seed]
	}
	return difference
}

func average(several ...series) series {
	mean := make(series, len(several[0]))
	for seed := range mean {
		for _, s := range several {
			mean[seed] += s[seed]
		}
		mean[seed] /= float64(len(several))
	}
	return mean
}

func (s series) mean() analysis.Estimate { return s.over(slices.Repeat(series{1}, len(s))) }

// over returns the ratio of two series' sums. If n seeds all agree, an exception may still come 3 times in n,
// so the interval never reaches less than that far to either side.
func (s series) over(bottom series) analysis.Estimate {
	e, least := analysis.RatioOfSums(s, bottom), 3/float64(len(s))
	return analysis.Estimate{Value: e.Value, Low: min(e.Low, e.Value-least), High: max(e.High, e.Value+least)}
}

// share is the mean of a series of ones and zeros, with Wilson's interval.
func (s series) share() analysis.Estimate {
	hits := 0
	for _, x := range s {
		hits += int(x)
	}
	return analysis.Wilson(hits, len(s))
}

func oneIf(condition bool) float64 { return float64(realm.Bit(condition)) }
