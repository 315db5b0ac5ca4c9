package review_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/review/reviewtest"
)

func run(t *testing.T, record *match.Record) *review.Review {
	t.Helper()
	r, err := review.Run(record, review.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// shortGame is four years of the strategist's play from Echigo. A blunder is planted from the third season on.
func shortGame(seed uint64, blunder *reviewtest.Blunder) *reviewtest.Game {
	setup := mt.Setup("17", seed, mt.Echigo)
	setup.Difficulty, setup.House, setup.Seasons = 3, []string{"truce"}, 16
	return mt.Must(reviewtest.Play(setup, blunder, 3))
}

func TestAPlantedBlunderIsAmongTheTopThree(t *testing.T) {
	planted, missed := 0, []string{}
	for n := 0; planted < 10; n++ {
		blunder := &reviewtest.Blunders[n%len(reviewtest.Blunders)]
		if g := shortGame(uint64(n), blunder); g.Planted != realm.None {
			planted++
			if rank := g.Rank(run(t, &g.Record)); rank < 1 || rank > 3 {
				missed = append(missed, blunder.Name)
			}
		}
	}
	if len(missed) > 1 {
		t.Errorf("of %d blunders, it missed %q", planted, missed)
	}
}

func TestTheStrategistsOwnGamesShowFewMistakes(t *testing.T) {
	judged, listed := 0, 0
	for seed := range uint64(5) {
		r := run(t, &shortGame(seed, nil).Record)
		judged, listed = judged+r.Orders+r.Battles, listed+len(r.Mistakes)
	}
	if judged < 80 || listed > 5 {
		t.Errorf("of %d decisions in 5 games, %d are called mistakes", judged, listed)
	}
}

// lostBattle returns a game whose player has marched into a battle that the steward would win, and then stood still until he lost.
func lostBattle(t *testing.T) *mt.Game {
	return mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		g := mt.New(t, mt.Setup("17", seed, mt.Echigo))
		attacking := func(p realm.Prompt) bool { return p.Kind == realm.AskDeploy && p.Side == realm.Attacker }
		if !g.PlayUntil(mt.Bot(bot.Strategist, 0), 200, attacking) {
			return g, false
		}
		finished := mt.Open(t, mt.Reread(g.Record))
		known := len(mt.Told[realm.WarEnded](finished))
		if finished.Keep(finished.Play(match.Move{Auto: match.FinishBattle})); mt.Told[realm.WarEnded](finished)[known].Winner != realm.Attacker {
			return g, false
		}
		g.PlayUntil(mt.Bot(bot.Pass, 0), 200, func(p realm.Prompt) bool { return p.Kind == realm.AskOrder })
		wars := mt.Told[realm.WarEnded](g)
		return g, slices.ContainsFunc(wars, func(w realm.WarEnded) bool { return w.Attacker == mt.Echigo && w.Winner == realm.Defender })
	})
}

// Source of truth: the steward, who is asked to finish the battle on each side of the move.
func TestALostBattleThatWasWinnableShowsTheMoveWhereItTurned(t *testing.T) {
	lost := lostBattle(t)
	mistakes := run(t, lost.Record).Mistakes
	i := slices.IndexFunc(mistakes, func(m review.Mistake) bool { return m.Why.Reason == review.BattleThrownAway })
	if i < 0 {
		t.Fatalf("the mistakes are %+v", mistakes)
	}
	mistake := mistakes[i]
	stewardWinsAfter := func(a realm.Answer) bool {
		g := mt.Open(t, mt.Reread(lost.Record))
		g.Keep(g.Retry(g.Record, mistake.At))
		if p := g.Asked(); p.Kind != a.Prompt || p.Unit != mistake.Battle.Unit || g.Game().Battle.Day != mistake.Battle.Field.Day {
			t.Fatalf("the retry waits at %+v", p)
		}
		wars := len(mt.Told[realm.WarEnded](g))
		if g.Give(a); len(mt.Told[realm.WarEnded](g)) == wars {
			g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
		}
		return mt.Told[realm.WarEnded](g)[wars].Winner == mistake.Battle.Side
	}
	if better, played := stewardWinsAfter(mistake.Better), stewardWinsAfter(mistake.Played); !better || played {
		t.Errorf("the steward wins after the better move: %v, and after the one played: %v", better, played)
	}
}

func TestAnOrderIsJudgedByWhatThePlayerCouldKnow(t *testing.T) {
	judge := func(hiddenMen int) []review.Mistake {
		g := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
			g := mt.NewEdited(t, mt.Setup("17", seed, mt.Echigo), func(s *realm.State) { s.Fiefs[mt.Shinano].Men += hiddenMen })
			return g, g.Asked().Kind == realm.AskOrder && g.Game().Turn == 0
		})
		g.Give(realm.Answer{Prompt: realm.AskOrder, Order: realm.Quit})
		return run(t, g.Record).Mistakes
	}
	plain := judge(0)
	if len(plain) != 1 || plain[0].Why.Reason != review.Resigned {
		t.Fatalf("the mistakes are %+v", plain)
	}
	if diff := cmp.Diff(plain, judge(900)); diff != "" {
		t.Errorf("an army that he never saw changed the verdict:\n%s", diff)
	}
}

func TestADeathOfOldAgeIsLuckAndNoMistake(t *testing.T) {
	g := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		setup := mt.Setup("17", seed, mt.Echigo)
		setup.House = []string{"truce"}
		g := mt.NewEdited(t, setup, func(s *realm.State) { s.Lords[mt.Echigo].Age = 70 })
		g.PlayUntil(mt.Bot(bot.Strategist, 0), 3, mt.Never)
		return g, g.Game().Fates[mt.Echigo].Cause == realm.OldAge
	})
	r := run(t, g.Record)
	if len(r.Luck) == 0 || r.Luck[len(r.Luck)-1].Cause != review.LordDied || r.Seasons[len(r.Seasons)-1].Chance != 0 {
		t.Errorf("the luck is %+v, and the graph %v", r.Luck, r.Seasons)
	}
	if slices.ContainsFunc(r.Mistakes, func(m review.Mistake) bool { return m.Grade == "blunder" }) {
		t.Errorf("the mistakes are %+v", r.Mistakes)
	}
}

func TestGamesOfEveryKindGetOneChanceASeasonAndLegalAdvice(t *testing.T) {
	for seed := range uint64(8) {
		setup := mt.Varied(seed)
		if len(setup.Seats) == 0 {
			continue
		}
		setup.Seasons = 3
		g := mt.New(t, setup)
		g.PlayUntil(mt.Bot(bot.Random, seed), 10_000, mt.Never)
		r := run(t, g.Record)
		if len(r.Seasons) != g.Seasons() || r.Skipped != 0 {
			t.Errorf("seed %d: %d seasons have the graph %v, and %d are skipped", seed, g.Seasons(), r.Seasons, r.Skipped)
		}
		for i, m := range r.Mistakes {
			at, _, err := g.Record.AtPrompt(m.At)
			if err != nil {
				t.Fatal(err)
			}
			prompt, _ := at.Prompt()
			if at.Game().CheckAnswer(prompt, m.Better).Reason != realm.Allowed || m.Cost < 0 || m.Cost > m.Chance || m.Cost > r.Mistakes[max(0, i-1)].Cost {
				t.Errorf("seed %d: mistake %d is %+v", seed, i, m)
			}
		}
	}
}

func TestSeasonsThatNoLongerReplayAreDrawnButNotJudged(t *testing.T) {
	record := &shortGame(1, nil).Record
	whole := run(t, record)
	record.Seasons[4].Dice++
	if r := run(t, record); r.Skipped != 2 || len(r.Seasons) != len(whole.Seasons) || r.Orders >= whole.Orders || r.Orders == 0 {
		t.Errorf("it skips %d seasons, draws %d of %d, and judges %d of %d orders", r.Skipped, len(r.Seasons), len(whole.Seasons), r.Orders, whole.Orders)
	}
}

func TestTheGraphComesFirstAndTheReviewCanBeStopped(t *testing.T) {
	var first *review.Review
	errStop := errors.New("stop")
	_, err := review.Run(&shortGame(1, nil).Record, review.Options{
		Progress: func(_ float64, soFar *review.Review) {
			if first == nil {
				first = soFar
			}
		},
		Yield: func() error {
			if first != nil {
				return errStop
			}
			return nil
		},
	})
	if !errors.Is(err, errStop) || first.Done || len(first.Seasons) == 0 || first.Orders != 0 {
		t.Errorf("it ends with %v, after %+v", err, first)
	}
}

// BenchmarkReview reviews 25 years in which ever more orders are the caretaker's, so that there is much to play out.
func BenchmarkReview(b *testing.B) {
	g := mt.FirstSeed(b, func(seed uint64) (*mt.Game, bool) {
		setup := mt.Setup("17", seed, mt.Echigo)
		setup.Difficulty, setup.Seasons = 3, 100
		g, dice := mt.New(b, setup), realm.NewDice(seed)
		for !g.Finished() {
			name := bot.QuickStrategist
			if g.Asked().Kind == realm.AskOrder && dice.Roll(12, "test") < g.Game().Holdings(mt.Echigo).Len() {
				name = bot.Caretaker
			}
			g.Give(mt.Must(g.AskBot(name)))
		}
		return g, g.Seasons() == 100
	})
	for b.Loop() {
		b.ReportMetric(float64(mt.Must(review.Run(g.Record, review.Options{})).Orders), "orders")
	}
}
