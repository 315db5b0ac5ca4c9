package analysis

import "math"

// z95 is the half-width, in standard errors, of a 95% interval.
const z95 = 1.959963984540054

// Estimate is a measured figure with its 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Wilson returns the share that hits are of trials, with Wilson's score interval.
func Wilson(hits, trials int) Estimate {
	if trials == 0 {
		return Estimate{High: 1}
	}
	p, n := ratio(hits, trials), float64(trials)
	pull := z95 * z95 / n
	centre, half := (p+pull/2)/(1+pull), z95*math.Sqrt(p*(1-p)/n+pull/(4*n))/(1+pull)
	return Estimate{p, roundBound(max(0, centre-half)), roundBound(min(1, centre+half))}
}

// roundBound drops the last bits of a bound, which differ between processors.
func roundBound(x float64) float64 { return math.Round(x*1e10) / 1e10 }

func ratio(a, b int) float64 {
	if b == 0 {
		return 0
	}
	return float64(a) / float64(b)
}

// moments sums whole numbers, so that the order in which workers are merged cannot matter.
type moments struct{ sum, squares int }

func (m *moments) add(x int) { m.merge(moments{x, x * x}) }

func (m *moments) merge(other moments) {
	m.sum += other.sum
	m.squares += other.squares
}

// mean returns the mean of n numbers, with its normal interval.
func (m moments) mean(n int) Estimate {
	mean := ratio(m.sum, n)
	half := z95 * math.Sqrt(max(0, ratio(m.squares, n)-mean*mean)/float64(max(1, n-1)))
	return Estimate{mean, roundBound(mean - half), roundBound(mean + half)}
}

func addEach(into, from []int) {
	for i, n := range from {
		into[i] += n
	}
}
