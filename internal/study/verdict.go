package study

import "github.com/tenka/tenka/internal/analysis"

// MinGames is the fewest seeds from which an interval is trusted.
const MinGames = 30

// Prediction says on which side of a bound a figure lies if the claim is true.
type Prediction struct {
	Figure Label   `json:"figure"`
	Unit   Unit    `json:"unit" enum:"share,points,change,number"`
	Side   Side    `json:"side" enum:"above,below"`
	Bound  float64 `json:"bound"`
	Rules  string  `json:"rules,omitempty" doc:"Set if the prediction is about one rule set only"`
}

// Side is a side of a bound.
type Side string

// The sides.
const (
	Above Side = "above"
	Below Side = "below"
)

func predict(figure string, side Side, bound float64, unit Unit) Prediction {
	return Prediction{Figure: label(figure), Unit: unit, Side: side, Bound: bound}
}

func (p Prediction) under(rules string) Prediction {
	p.Rules = rules
	return p
}

// fivePoints is the smallest difference between two shares that counts as an effect.
// With a bound of 0, no number of games could refute an effect that does not exist.
const fivePoints = 0.05

// Test is a prediction with the figure that was measured.
type Test struct {
	Prediction
	Measured analysis.Estimate `json:"measured"`
	Outcome  Outcome           `json:"outcome" enum:"holds,fails,undecided"`
}

// Outcome is how one prediction fared.
type Outcome string

// The outcomes.
const (
	Holds     Outcome = "holds"
	Fails     Outcome = "fails"
	Undecided Outcome = "undecided"
)

// outcome decides a prediction only if the whole interval lies on one side of its bound.
func (p Prediction) outcome(measured analysis.Estimate, games int) Outcome {
	above, below := measured.Low > p.Bound, measured.High < p.Bound
	switch {
	case games < MinGames || !above && !below:
		return Undecided
	case above == (p.Side == Above):
		return Holds
	}
	return Fails
}

// Verdict is the answer to a claim.
type Verdict string

// The verdicts.
const (
	Supported   Verdict = "supported"
	Refuted     Verdict = "refuted"
	Mixed       Verdict = "mixed"
	TooFewGames Verdict = "too_few_games"
)

// verdictOf gives a verdict only if no undecided test could change it.
func verdictOf(tests []Test) Verdict {
	var holds, fails, undecided bool
	for _, test := range tests {
		holds, fails, undecided = holds || test.Outcome == Holds, fails || test.Outcome == Fails, undecided || test.Outcome == Undecided
	}
	switch {
	case holds && fails:
		return Mixed
	case undecided:
		return TooFewGames
	case holds:
		return Supported
	}
	return Refuted
}
