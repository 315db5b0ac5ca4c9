package match_test

import (
	"math"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: the same player in the same game with no goal.
func TestAGoalEndsAGameAndChangesNothingBeforeThat(t *testing.T) {
	setup := mt.Setup("17", 0, mt.Owari)
	var first realm.Set
	free := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		setup.Seed = seed
		g := mt.New(t, setup)
		won := g.PlayUntil(mt.NewConqueror(1), 300, func(realm.Prompt) bool { return g.Score().Fiefs > 1 })
		first = g.Game().Holdings(mt.Owari) &^ realm.SetOf(mt.Owari)
		return g, won && first.Len() == 1 && g.Seasons() > 3 && g.Asked().Kind == realm.AskOrder
	})
	for _, test := range []struct {
		goal match.Goal
		want match.Outcome
	}{
		{match.Goal{Kind: match.HoldFiefs, Fiefs: 2, Seasons: 100}, match.Won},
		{match.Goal{Kind: match.TakeFief, Fief: first.First(), Seasons: 100}, match.Won},
		{match.Goal{Kind: match.HoldFiefs, Fiefs: 2, Seasons: 2}, match.Lost},
		{match.Goal{Kind: match.Survive, Seasons: 2}, match.Won},
	} {
		setup.Goal = &test.goal
		g := mt.New(t, setup)
		g.PlayUntil(mt.NewConqueror(1), math.MaxInt, mt.Never)
		answers, seasons := len(free.Record.Answers), len(g.Record.Seasons)
		if test.goal.Seasons == 2 && (g.Seasons() != 2 || !g.Game().TurnoverIsNext()) || test.goal.Seasons > 2 && len(g.Record.Answers) != answers {
			t.Errorf("%+v ends in season %d, after %d answers", test.goal, g.Seasons(), len(g.Record.Answers))
		}
		if g.Outcome() != test.want || mt.Open(t, g.Record).Outcome() != test.want || mt.JSON(g.Record.Seasons) != mt.JSON(free.Record.Seasons[:seasons]) {
			t.Errorf("%+v is %s, or the game went another way", test.goal, g.Outcome())
		}
		mt.Must(g.Record.Replay())
		if g.Keep(g.Undo(g.Record)); g.Outcome() != match.Playing {
			t.Errorf("after an undo, %+v is %s", test.goal, g.Outcome())
		}
	}
}

func TestALordWhoIsOutHasNotSurvived(t *testing.T) {
	setup := mt.Setup("17", 1, mt.Echigo)
	setup.Goal = &match.Goal{Kind: match.Survive, Seasons: 1}
	g := mt.New(t, setup)
	if g.Give(realm.Answer{Prompt: realm.AskOrder, Order: realm.Quit}); g.Outcome() != match.Lost {
		t.Errorf("it is %s", g.Outcome())
	}
}

func TestAResultIsComparedWithPar(t *testing.T) {
	setup := mt.Setup("17", 1, mt.Owari)
	setup.House, setup.Goal = []string{"truce"}, &match.Goal{Kind: match.Survive, Seasons: 1}
	for fiefs, want := range []string{"better", "equal", "worse"} {
		setup.Daily = &match.Daily{Par: match.Score{Seasons: 1, Fiefs: fiefs}}
		g := mt.New(t, setup)
		if g.PlayUntil(mt.Bot(bot.Pass, 1), 100, mt.Never); g.Summary().VersusPar != want {
			t.Errorf("against %d fiefs it ends as %s, want %s", fiefs, mt.JSON(g.Summary()), want)
		}
	}
	if race := (match.Goal{Kind: match.HoldFiefs}); race.Compare(match.Score{Seasons: 5, Fiefs: 3}, match.Score{Seasons: 6, Fiefs: 4}) <= 0 {
		t.Error("fewer seasons are not better")
	}
}

func TestAGoalThatMakesNoSenseIsRefused(t *testing.T) {
	for _, goal := range []match.Goal{
		{Kind: match.HoldFiefs, Fiefs: 1, Seasons: 4}, {Kind: match.HoldFiefs, Fiefs: 18, Seasons: 4}, {Kind: match.Survive},
		{Kind: match.TakeFief, Fief: mt.Owari, Seasons: 4}, {Kind: match.TakeFief, Fief: -1, Seasons: 4}, {Kind: "gold", Seasons: 4},
	} {
		setup := mt.Setup("17", 1, mt.Owari)
		if setup.Goal = &goal; setup.Check() == nil {
			t.Errorf("%+v is taken", goal)
		}
	}
	two := mt.Setup("17", 1, mt.Owari, mt.Echigo)
	if two.Goal = (&match.Goal{Kind: match.Survive, Seasons: 4}); two.Check() == nil {
		t.Error("two players are given a goal")
	}
}
