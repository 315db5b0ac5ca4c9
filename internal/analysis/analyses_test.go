package analysis

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: chapter 11, "matrix".
func TestMatrixComputesThePublishedFigures(t *testing.T) {
	r := must(Matrix(t.Context(), MatrixOptions{Start: startOf("nes")}))
	var unfavoured []string
	for _, row := range r.Fiefs {
		if !row.Favoured[0] {
			unfavoured = append(unfavoured, row.Fief)
		}
	}
	got := []any{r.Favoured, r.Magnets[0].Fief, r.Magnets[0].Of, r.Magnets[1].Fief, r.Magnets[1].Of, unfavoured}
	want := []any{
		[Flags]int{12, 12, 12, 11, 10, 6},
		"Mino", []string{"Echizen", "Hida", "Mikawa", "Shinano", "Owari"},
		"Iga", []string{"Yamato", "Ōmi", "Ise-Shima", "Yamashiro"},
		[]string{"Musashi", "Kaga", "Suruga", "Mino", "Iga"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestMatrixOverSetUps(t *testing.T) {
	o := MatrixOptions{Start: startOf("nes"), Run: Run{Games: 500, Workers: 1}, Setups: 500}
	r := must(Matrix(t.Context(), o))
	for _, row := range r.Fiefs {
		sum := 0.0
		for _, target := range row.Targets {
			sum += target.Share
		}
		if math.Abs(sum-1) > 1e-9 {
			t.Errorf("the shares of %s's targets sum to %v", row.Fief, sum)
		}
	}
	// Musashi's men are doubled on a coin (setup.favour), and are about those of its neighbours otherwise.
	if share := r.Fiefs[2].FavouredShares[0]; share < 0.3 || share > 0.8 {
		t.Errorf("Musashi is favoured in %v of set-ups", share)
	}
	if magnet, strong := r.Fiefs[mino].Invaded, r.Fiefs[owari].Invaded; magnet.Low < 5*strong.High {
		t.Errorf("Mino is invaded in %v and Owari in %v", magnet, strong)
	}
	o.Workers = 3
	if diff := cmp.Diff(r, must(Matrix(t.Context(), o))); diff != "" {
		t.Error(diff)
	}
}

func oddsOf(attacker, defender Combatant) OddsOptions {
	return OddsOptions{Scenario: startOf("nes").Scenario, Difficulty: 2, Attacker: attacker, Defender: defender, Run: Run{Games: 200}}
}

// Source of truth: offscreen.power and battle.strength, worked by hand from chapter 8's figures.
func TestOddsTerms(t *testing.T) {
	r := must(Odds(t.Context(), oddsOf(Combatant{Fief: owari, Player: new(true)}, Combatant{Fief: mino, Figures: []Figure{{"men", 100}, {"iq", 200}}})))
	// Owari has 2*78 + 2*(40+39) + 77 + 7, and Mino 3*100 + 2*(22+24) + 21. Each man adds 2, so 86 are needed.
	if a, d := r.Attacker.Power.Total, r.Defender.Power.Total; a != 398 || d != 413 || r.Offscreen.Win != (Estimate{}) || *r.Offscreen.MenFor90 != 86 {
		t.Errorf("powers %d and %d, with %+v", a, d, r.Offscreen)
	}
	if lost := r.Offscreen; lost.Attacker.Men != 78 || lost.Defender.Men != -39 {
		t.Errorf("off screen they lose %v and %v men, want 78 and -39", lost.Attacker.Men, lost.Defender.Men)
	}
	if iq := (EdgeTerm{"iq", 108, 200, 20, "defender"}); r.Attacker.Edge != 80 || r.Edge[4] != iq {
		t.Errorf("the edge is %d, with %+v", r.Attacker.Edge, r.Edge[4])
	}
	// 20 men in the castle: 40, pct(8, 20) for the edge, 3*18 of cover, and 20 for their lord.
	if got := r.Defender.Units[0].Terms.Total; got != 115 || r.Attacker.Units[0].Terms.Handicap >= 0 {
		t.Errorf("Mino's command unit has %d, and Owari's %+v", got, r.Attacker.Units[0].Terms)
	}
}

func TestTheMenNeededAreJustEnough(t *testing.T) {
	with := func(men int) Forecast {
		return must(Odds(t.Context(), oddsOf(Combatant{Fief: owari, Figures: []Figure{{"men", men}}}, Combatant{Fief: mino}))).Field
	}
	first := with(10)
	for chance, men := range map[float64]int{0.5: *first.MenFor50, 0.9: *first.MenFor90} {
		if enough, few := with(men).Win.Value, with(men-1).Win.Value; enough < chance || few >= chance {
			t.Errorf("%d men win %v and one fewer %v, for %v", men, enough, few, chance)
		}
	}
	starving := must(Odds(t.Context(), oddsOf(Combatant{Fief: owari, Figures: []Figure{{"rice", 0}}}, Combatant{Fief: mino}))).Field
	if starving.MenFor50 != nil || starving.Endings[0] != (EndingShare{realm.Starved, "defender", 1}) {
		t.Errorf("an army without rice: %+v", starving)
	}
}

func TestCompareMeasuresEachSwitchAlone(t *testing.T) {
	o := CompareOptions{Start: startOf("nes"), Other: startOf("snes+pc98").Rules, Run: Run{Games: 12}, Years: 6}
	c := must(Compare(t.Context(), o))
	var sections, listed []string
	for _, section := range c.Sections {
		sections = append(sections, section.Name)
		for _, d := range section.Differences {
			listed = append(listed, d.Switch)
			if d.Switch != "snes.standing" {
				continue
			}
			for ruleSet, wars := range map[string]float64{"nes": d.Effect.Measures[0].A, "nes+snes.standing": d.Effect.Measures[0].B} {
				if r := must(Simulate(t.Context(), SimOptions{Start: startOf(ruleSet), Run: o.Run, Years: o.Years})); wars != ratio(r.Battles, r.Games) {
					t.Errorf("%s has %v wars a game here, and %d in %d simulated games", ruleSet, wars, r.Battles, r.Games)
				}
			}
		}
	}
	got := []any{sections, slices.Sorted(slices.Values(listed)), c.Watching[0].Changed > 0, c.Watching[1].Changed, len(c.Bases)}
	want := []any{[]string{"set-up", "economy", "events", "computer", "combat"}, slices.Sorted(slices.Values(realm.SwitchNames())), true, 0, 2}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// Source of truth: 1, 2, 3, 4 and 5 have a standard error of the root of one half.
func TestMeanInterval(t *testing.T) {
	var m moments
	for x := range 5 {
		m.add(x + 1)
	}
	if got := m.mean(5); got.Value != 3 || math.Abs(got.High-3-1.96*math.Sqrt(0.5)) > 1e-3 {
		t.Errorf("got %+v", got)
	}
}

// Source of truth: chapter 11 says that weak starts often die before giving an order, unless there is a truce.
func TestRateStarts(t *testing.T) {
	done, total := 0, 0
	o := StartsOptions{Scenario: startOf("nes").Scenario, Difficulty: 2, Run: Run{Games: 60, Progress: func(d, all int) { done, total = d, all }}}
	ratings := must(RateStarts(t.Context(), o))
	if weak := ratings[mino]; weak.WithoutTruce.FirstOrder.High > 0.8 || weak.WithTruce.FirstOrder.Value != 1 {
		t.Errorf("Mino is rated %+v", weak)
	}
	if strong, weak := ratings[owari].WithTruce.FiveYears, ratings[kaga].WithTruce.FiveYears; strong.Low < weak.High {
		t.Errorf("Owari lives in %v, and Kaga in %v", strong, weak)
	}
	if done != total || total != 2*17*60 {
		t.Errorf("progress ended at %d of %d", done, total)
	}
}

func TestEveryAnalysisCanBeCancelled(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	start, run := startOf("nes"), Run{Games: MaxGames}
	_, matrix := Matrix(ctx, MatrixOptions{Start: start, Run: run, Setups: MaxGames})
	_, odds := Odds(ctx, oddsOf(Combatant{Fief: owari}, Combatant{Fief: mino}))
	_, compare := Compare(ctx, CompareOptions{Start: start, Run: run, Years: 1})
	_, starts := RateStarts(ctx, StartsOptions{Scenario: start.Scenario, Difficulty: 1, Run: run})
	for i, err := range []error{matrix, odds, compare, starts} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("study %d gave %v", i, err)
		}
	}
}
