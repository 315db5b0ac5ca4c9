package study

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

func seventeen(t *testing.T) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Builtin("17")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func newTrial(t *testing.T, seed uint64) *trial {
	t.Helper()
	return &trial{scenario: seventeen(t), seed: seed, progress: &progress{ctx: t.Context()}}
}

func mustRun(t *testing.T, o Options) *Results {
	t.Helper()
	results, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func TestAllStudiesRunAndDoNotDependOnWorkers(t *testing.T) {
	last := 0.0
	one := mustRun(t, Options{Run: analysis.Run{Games: 2, Seed: 15, Workers: 1, Progress: func(done, total int) {
		now := float64(done) / float64(total)
		if now < last {
			t.Errorf("progress fell from %v to %v", last, now)
		}
		last = now
	}}})
	if len(one.Studies) != 9 || last != 1 {
		t.Errorf("%d studies ran, and progress ended at %v", len(one.Studies), last)
	}
	if diff := cmp.Diff(one, mustRun(t, Options{Run: analysis.Run{Games: 2, Seed: 15, Workers: 2}})); diff != "" {
		t.Errorf("two workers give another result:\n%s", diff)
	}
	for _, s := range one.Studies {
		words := []string{s.Claim, s.Method, s.Limits}
		for _, p := range s.Predictions {
			words = append(words, p.Figure.Text)
		}
		for _, chart := range s.Findings[0].Charts {
			words = append(words, chart.Title.Text)
			for _, series := range chart.Series {
				words = append(words, series.Text)
			}
			for _, row := range chart.Rows {
				words = append(words, row.Label.Text)
			}
		}
		if slices.Contains(words, "") {
			t.Errorf("%s lacks a text: %q", s.Name, words)
		}
	}
}

func TestCancellingInTheLastGameGivesNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	inSecondRuleSet := func(done, _ int) {
		if done == 1 {
			cancel()
		}
	}
	results, err := Run(ctx, Options{Name: "position", Run: analysis.Run{Games: 1, Progress: inSecondRuleSet}})
	if results != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v and %v, want no result and a cancellation", results, err)
	}
}

// Source of truth: chapter 11. Under snes a lord counts a player's men at his handicap, and watching changes no game.
// Under nes an unwatched war costs the winner no men.
func TestTheStudiesFindWhatTheRuleBookSays(t *testing.T) {
	if s := mustRun(t, Options{Name: "watching", Run: analysis.Run{Games: 400}}).Studies[0]; s.Verdict != Supported {
		t.Errorf("watching is %s", s.Verdict)
	}
	if snes := mustRun(t, Options{Name: "magnet", Run: analysis.Run{Games: 68}}).Studies[0].Findings[1]; snes.Verdict != Supported {
		t.Errorf("magnet is %s under snes", snes.Verdict)
	}
}

// Source of truth: the published matrix in chapter 11.
func TestTheBaseMagnetsAreMinoAndIga(t *testing.T) {
	const mino, iga = 8, 11
	if got := newTrial(t, 0).newGame().topTwoMagnets(); got != realm.SetOf(mino, iga) {
		t.Errorf("the magnets are %v", got.List())
	}
}

// Source of truth: chapter 8. Settsu's 69 men border Yamato (38) and Yamashiro (52), whose weakest other enemy is Iga (21).
func TestMenToDeter(t *testing.T) {
	const settsu = 14
	g := newTrial(t, 0).newGame()
	g.Difficulty = 5
	if got := g.menToDeter(settsu); got != 22 {
		t.Errorf("under nes it takes %d men, want one more than Iga's 21", got)
	}
	g.Rules.Standing = true
	if got := g.menToDeter(settsu); got != 55 {
		t.Errorf("under snes it takes %d men, want 55, which count as 22", got)
	}
}

func TestLuckAloneMakesNoGapBetweenStarts(t *testing.T) {
	dice, byStart := realm.NewDice(1), make([]series, 17)
	const repeats = 200
	sum := 0.0
	for range repeats {
		for start := range byStart {
			byStart[start] = nil
			for range 30 {
				byStart[start] = append(byStart[start], float64(dice.Roll(2, "test")))
			}
		}
		sum += gapBetweenThirds(seventeen(t), byStart).mean().Value
	}
	// Ranking on the seeds that are measured would give about 0.19.
	if gap := sum / repeats; math.Abs(gap) > 0.02 {
		t.Errorf("equal starts differ by %.3f", gap)
	}
}

func TestTheForeseeingBotReadsTheOrderItIsShown(t *testing.T) {
	const noto, kaga = 0, 3 // Kaga is Noto's only neighbour
	g := newTrial(t, 0).newGame()
	g.SetUp(rules.Choices{Difficulty: 1})
	g.Fiefs[kaga].Men = 500
	notoFirst, kagaFirst := []int{noto, kaga}, []int{kaga, noto}
	for _, tt := range []struct {
		now, next []int
		want      bool
	}{{kagaFirst, notoFirst, true}, {notoFirst, notoFirst, false}, {kagaFirst, kagaFirst, false}} {
		if got := (&foreseeingBot{tt.now, tt.next}).hasFreeTurn(g, noto); got != tt.want {
			t.Errorf("with %v and then %v, a free turn is %v", tt.now, tt.next, got)
		}
	}
}

func TestCountChained(t *testing.T) {
	// The second of a pair, the one in the season after, and neither of the lone ones.
	if got := countChained([]int{2, 1, 0, 1, 0, 1}); got != 2 {
		t.Errorf("%d kills are chained, want 2", got)
	}
}

func TestTheClientHasEveryText(t *testing.T) {
	source, err := os.ReadFile("../../web/src/model/i18n/studies.ts")
	if err != nil {
		t.Fatal(err)
	}
	withoutSpaces := func(s string) string { return strings.Join(strings.Fields(s), "") }
	catalogue := withoutSpaces(string(source))
	for key, english := range texts {
		if !strings.Contains(catalogue, withoutSpaces(`"study.`+key+`": ["`+english+`",`)) {
			t.Errorf("the catalogue lacks study.%s, or its English is not %q", key, english)
		}
	}
}
