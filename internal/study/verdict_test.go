package study

import (
	"math"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
)

// Source of truth: the rule in docs/studies.md. The figures are made up.
func TestAPredictionIsDecidedOnlyByAWholeInterval(t *testing.T) {
	tests := []struct {
		name         string
		low, high    float64
		games        int
		above, below Outcome
	}{
		{"all above the bound", 0.06, 0.2, 100, Holds, Fails},
		{"all below the bound", -0.1, 0.04, 100, Fails, Holds},
		{"across the bound", 0.04, 0.9, 100, Undecided, Undecided},
		{"touching it from above", 0.05, 0.2, 100, Undecided, Undecided},
		{"touching it from below", 0, 0.05, 100, Undecided, Undecided},
		{"just enough games", 0.5, 0.6, 30, Holds, Fails},
		{"too few games", 0.5, 0.6, 29, Undecided, Undecided},
	}
	for _, tt := range tests {
		measured := analysis.Estimate{Value: (tt.low + tt.high) / 2, Low: tt.low, High: tt.high}
		for side, want := range map[Side]Outcome{Above: tt.above, Below: tt.below} {
			if got := (Prediction{Side: side, Bound: 0.05}).outcome(measured, tt.games); got != want {
				t.Errorf("%s, predicted %s: %s, want %s", tt.name, side, got, want)
			}
		}
	}
}

func TestTheVerdictFollowsFromTheOutcomes(t *testing.T) {
	for want, cases := range map[Verdict][][]Outcome{
		Supported:   {{Holds}, {Holds, Holds}},
		Refuted:     {{Fails}, {Fails, Fails}},
		Mixed:       {{Holds, Fails}, {Fails, Undecided, Holds}},
		TooFewGames: {{Undecided}, {Holds, Undecided}, {Undecided, Fails}},
	} {
		for _, outcomes := range cases {
			var tests []Test
			for _, outcome := range outcomes {
				tests = append(tests, Test{Outcome: outcome})
			}
			if got := verdictOf(tests); got != want {
				t.Errorf("%v gives %s, want %s", outcomes, got, want)
			}
		}
	}
}

// Each study is given made-up samples of a world in which its claim is true, and of one in which it is false.
func TestEveryStudyCanComeOutEitherWay(t *testing.T) {
	rows := func(n int, row ...float64) sample { return slices.Repeat(sample{row}, n) }
	starts := func(row func(start int) []float64) (s sample) {
		for start := range 17 {
			s = append(s, row(start))
		}
		return s
	}
	const kaga, mino, yamato, iga = 3, 8, 9, 11
	isWeak := func(start int) bool { return slices.Contains([]int{kaga, mino, yamato, iga}, start) }
	tests := []struct {
		*experiment
		ifTrue, ifFalse sample
	}{
		{&position, sample{{0.8, 0.8}, {0.2, 0.2}, {0.5, 0.5}}, rows(3, 0.8, 0.2)},
		{&magnet, append(rows(4, 0, 0), []float64{asPlayers: 1}), rows(5, 1, 1)},
		{
			&weakest,
			append(sample{{survived: 1, unified: 1, safeSeasons: 50, exposedInvaded: 0}}, rows(3, make([]float64, weakestColumns)...)...),
			rows(4, []float64{safeSeasons: 50, safeInvaded: 10, exposedInvaded: 0}...),
		},
		{&edge, rows(3, 0.6, 0.5, 0.4, 0.3), rows(3, 0.5, 0.4, 0.6, 0.3)},
		{
			&placement,
			starts(func(start int) []float64 { return slices.Repeat([]float64{oneIf(start%2 == 0)}, 3) }),
			rows(17, 1, 1, 0),
		},
		{&turnOrder, sample{{15, 9}, {20, 5}, {20, 5}}, rows(3, 20, 5)},
		{
			&luckyFief,
			starts(func(start int) []float64 { return slices.Repeat([]float64{oneIf(isWeak(start))}, 2) }),
			starts(func(start int) []float64 { return slices.Repeat([]float64{oneIf(!isWeak(start))}, 2) }),
		},
		{&rolledStart, rows(5, 0.9, 1), rows(5, 0.3, 0)},
		{&watching, rows(5, 700, 1000, 0), rows(5, 1000, 1000, 1)},
	}
	if len(tests) != len(experiments) {
		t.Errorf("%d of the %d studies are tested", len(tests), len(experiments))
	}
	for _, tt := range tests {
		for _, rules := range ruleSets {
			for want, each := range map[Verdict]sample{Supported: tt.ifTrue, Refuted: tt.ifFalse} {
				all := slices.Repeat(samples{each}, 1000)
				if got := tt.judge(rules, seventeen(t), all); got.Verdict != want {
					t.Errorf("%s under %s: %s, want %s: %+v", tt.name, rules, got.Verdict, want, got.Tests)
				}
				if got := tt.judge(rules, seventeen(t), all[:MinGames-1]); got.Verdict != TooFewGames {
					t.Errorf("%s under %s: %s from too few games", tt.name, rules, got.Verdict)
				}
			}
		}
	}
}

// Source of truth: worked by hand. The standard deviation of 50 twos and 50 fours is 1.005, and 1.96 * 1.005 / 10 is 0.197.
func TestIntervals(t *testing.T) {
	for name, tt := range map[string]struct{ got, want analysis.Estimate }{
		"a mean":           {slices.Repeat(series{2, 4}, 50).mean(), analysis.Estimate{Value: 3, Low: 2.803, High: 3.197}},
		"a ratio":          {slices.Repeat(series{2, 4}, 50).over(slices.Repeat(series{2}, 100)), analysis.Estimate{Value: 1.5, Low: 1.4015, High: 1.5985}},
		"seeds that agree": {make(series, 100).mean(), analysis.Estimate{Low: -0.03, High: 0.03}},
	} {
		if math.Abs(tt.got.Value-tt.want.Value)+math.Abs(tt.got.Low-tt.want.Low)+math.Abs(tt.got.High-tt.want.High) > 0.001 {
			t.Errorf("%s: %+v, want %+v", name, tt.got, tt.want)
		}
	}
}
