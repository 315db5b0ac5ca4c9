package challenge

import (
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sharecode"
)

func causeOf(err error) sharecode.Cause {
	if refused, is := errors.AsType[*sharecode.Error](err); is {
		return refused.Cause
	}
	return ""
}

// Source of truth: a separate program that follows docs/challenges.md.
func TestReleasedStartCodesKeepTheirMeaning(t *testing.T) {
	plain := mt.Setup("17", 1560, mt.Owari)
	plain.House, plain.Bots = []string{"truce"}, []string{""}
	full := mt.Setup("1582", math.MaxUint64)
	full.Rules, full.House, full.Difficulty, full.Watch, full.Ironman = "snes+pc98.kaga", []string{"no-assassins"}, 5, true, true
	full.Seats = []rules.Seat{
		{Fief: 3, Abilities: realm.Abilities{Health: 60, Drive: 70, Luck: 80, Charm: 90, IQ: 109}}, {Fief: 16, Abilities: realm.EvenAbilities(100)},
	}
	full.Bots, full.Goal = []string{bot.QuickStrategist, ""}, &match.Goal{Kind: match.HoldFiefs, Fiefs: 20, Seasons: 40}
	for code, want := range map[string]match.Setup{"S1M9-M5PV-DPV8-0001-GRG4-KZ": plain, "S140-0GYV-MGC0-AA7P-6GMA-52H8-ZZZZ-ZZZZ-ZZZZ-Z858-54Q5-Y": full} {
		want.SeedChosen = true
		if got := mt.Must(Read(code)).Setup; mt.JSON(got) != mt.JSON(want) {
			got.Scenario = ""
			t.Errorf("%s is read as %s", code, mt.JSON(got))
		}
		if got := mt.Must(StartCode(mt.New(t, want).Match)); got != code {
			t.Errorf("got %s, want %s", got, code)
		}
	}
}

func TestEveryNameHasANumber(t *testing.T) {
	var names []string
	for _, order := range realm.Orders {
		names = append(names, "order/"+string(order))
	}
	for _, action := range realm.Actions {
		names = append(names, "unit/"+string(action))
	}
	for _, kind := range realm.PromptKinds {
		if kind != realm.AskOrder && kind != realm.AskUnit {
			names = append(names, string(kind))
		}
	}
	numbered := slices.Concat(answerKinds, switches, scenarios, players)
	for _, name := range slices.Concat(names, realm.SwitchNames(), realm.HouseRuleNames(), scenario.BuiltinNames, match.Opponents) {
		if !slices.Contains(numbered, name) {
			t.Errorf("a code cannot hold %s; add it to the end of its list", name)
		}
	}
	if len(whoms) != 1+len(realm.Whoms) || len(missions) != 1+len(realm.Missions) || len(helps) != len(match.Helps)-2 {
		t.Error("a receiver, a mission or a kind of help has no number")
	}
}

func playToEnd(t *testing.T, setup match.Setup, player bot.Bot) *mt.Game {
	t.Helper()
	g := mt.New(t, setup)
	g.PlayUntil(player, math.MaxInt, mt.Never)
	return g
}

func TestAGameCodeGivesTheSameGameAgain(t *testing.T) {
	kinds := map[string]bool{}
	for seed := range uint64(24) {
		setup := mt.Varied(seed)
		setup.Seasons = 6
		g := playToEnd(t, setup, mt.Bot(bot.Random, seed))
		g.Record.Head.PlayStats = match.PlayStats{Undos: int(seed), HelpKnown: seed%2 == 0, PlayedAt: 61_000}
		g.Record.Head.PlayStats.Note(realm.SetOf(0), match.HelpAnalysis)
		code := mt.Must(Read(mt.Must(GameCode(g.Record))))
		again, want := mt.Must(code.Replay()), g.Record.Head.PlayStats
		want.Shared = true
		if mt.JSON(again.Seasons) != mt.JSON(g.Record.Seasons) || mt.JSON(again.Head.Step) != mt.JSON(g.Record.Head.Step) || !code.Played.Holds(g.Record) {
			t.Fatalf("seed %d: the code gives another game", seed)
		}
		if mt.JSON(again.Head.PlayStats) != mt.JSON(want) {
			t.Errorf("seed %d: got %+v, want %+v", seed, again.Head.PlayStats, want)
		}
		for i, given := range g.Record.Answers {
			if kinds[kindOf(&given.Answer)] = true; given.Answer.Key() != again.Answers[i].Answer.Key() {
				t.Fatalf("seed %d: %s came back as %s", seed, given.Answer.Key(), again.Answers[i].Answer.Key())
			}
		}
	}
	if len(kinds) < 30 {
		t.Errorf("the games had only %d kinds of answer", len(kinds))
	}
}

// Source of truth: the game as it was played when the code was made.
func TestAReleasedGameCodeStillReplays(t *testing.T) {
	code := mt.Must(Read(string(mt.Must(os.ReadFile("testdata/game-1.txt")))))
	s := mt.Open(t, mt.Must(code.Replay())).Summary()
	if got := mt.JSON([]any{s.Players[0].Clan, s.Players[0].Fiefs, s.Seasons, s.Outcome, s.Help.Used}); got != `["Hatakeyama",3,5,"won",["undo","adviser"]]` {
		t.Errorf("it ends as %s", got)
	}
}

func TestAGameCodeThatDoesNotLeadToItsEndingIsRefused(t *testing.T) {
	for name, test := range map[string]struct {
		change func(*Code)
		want   sharecode.Cause
	}{
		"an answer short":   {func(c *Code) { c.Played.answers = c.Played.answers[:len(c.Played.answers)-1] }, sharecode.CauseDamaged},
		"an answer more":    {func(c *Code) { c.Played.answers = append(c.Played.answers, c.Played.answers[0]) }, sharecode.CauseDamaged},
		"other dice":        {func(c *Code) { c.Setup.Seed++ }, sharecode.CauseDamaged},
		"another ending":    {func(c *Code) { c.Played.lastDice++ }, sharecode.CauseDamaged},
		"under later rules": {func(c *Code) { c.Played.lastDice++; c.Played.rulesVersion++ }, sharecode.CauseNewer},
	} {
		code := mt.Must(Read(string(mt.Must(os.ReadFile("testdata/game-1.txt")))))
		test.change(&code)
		if _, err := code.Replay(); causeOf(err) != test.want {
			t.Errorf("%s: got %v, want %s", name, err, test.want)
		}
	}
}

func TestAGameWithNoCodeOrLinkSaysWhy(t *testing.T) {
	own, watched, short := mt.Setup("17", 1, mt.Echigo), mt.Setup("17", 1), mt.Setup("17", 1, mt.Echigo)
	own.Scenario = mt.Must(mt.Must(scenario.Builtin("17")).Edited(func(s *scenario.Scenario) { s.Base.Fiefs[0].Gold++ })).Source
	watched.Seasons, short.Seasons = 1, 2
	edited := mt.NewEdited(t, short, func(s *realm.State) { mt.GiveFiefs(s, mt.Iga) })
	edited.PlayUntil(mt.Bot(bot.Pass, 1), math.MaxInt, mt.Never)
	long := playToEnd(t, short, mt.Bot(bot.Pass, 1))
	for i := range uint64(4000) {
		gift := realm.Answer{Prompt: realm.AskOrder, Order: realm.Give, Gold: int(realm.Scramble(i) % 9999)}
		long.Record.Answers = append(long.Record.Answers, match.RecordedAnswer{Answer: gift})
	}
	for want, g := range map[error]*mt.Game{
		ErrOwnScenario: mt.New(t, own), ErrNoPerson: mt.New(t, watched), ErrNotOver: mt.New(t, short), ErrNoReplay: edited, ErrTooLong: long,
	} {
		if _, err := GameCode(g.Record); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestEndlessAnswersAreRefusedBeforeTheyArePlayed(t *testing.T) {
	for order, count := range map[realm.Order]int{realm.Vassals: maxFreeOrders + 1, realm.Pass: maxAnswers + 1} {
		answers := slices.Repeat([]match.RecordedAnswer{{Answer: realm.Answer{Prompt: realm.AskOrder, Order: order}}}, count)
		if _, err := decodeAnswers(mt.Must(encodeAnswers(answers))); causeOf(err) != sharecode.CauseTooLarge {
			t.Errorf("%d of %s gave %v", count, order, err)
		}
	}
}

// The check characters are right, so these reach the fields and the engine.
func TestACodeWithAnyBitChangedIsPlayedOrRefused(t *testing.T) {
	for _, text := range []string{"S1M9-M5PV-DPV8-0001-GRG4-KZ", "D13Y-P7WY-QN", string(mt.Must(os.ReadFile("testdata/game-1.txt")))} {
		size := 5 * (len(strings.ReplaceAll(strings.TrimSpace(text), "-", "")) - 5)
		for flipped := 0; flipped < size; flipped += 1 + flipped/100 {
			r := mt.Must(sharecode.Read(text))
			w := sharecode.NewWriter(r.Kind, r.Version)
			for i := range size {
				w.Bool(r.Bool() != (i == flipped))
			}
			code, err := Read(w.String())
			if err == nil && code.Played != nil {
				_, err = code.Replay()
			} else if err == nil {
				_, err = match.NewRecord(code.Setup)
			}
			if err != nil && causeOf(err) == "" && !errors.Is(err, ErrOtherRules) {
				t.Errorf("%s: %v", w, err)
			}
		}
	}
}
