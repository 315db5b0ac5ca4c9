package match_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// withStanding gives Iga a standing order in a rich game, and returns at the capital's next prompt.
func withStanding(t *testing.T, order realm.Answer) *mt.Game {
	t.Helper()
	g := mt.Rich(t)
	g.PlayUntil(mt.Bot(bot.Pass, 1), 5, func(p realm.Prompt) bool { return p.Fief == mt.Iga })
	order.Prompt = realm.AskOrder
	g.Keep(g.Play(match.Move{Answer: order, Standing: true}))
	g.PlayUntil(mt.Bot(bot.Pass, 1), 5, func(p realm.Prompt) bool { return p.Fief == mt.Yamashiro })
	return g
}

// passBefore makes a change, and passes with another fief's turn to come next.
func passBefore(g *mt.Game, next int, change func(*realm.State)) *mt.Game {
	g = g.EditStep(func(s *realm.State) {
		s.Order[s.Turn+1] = next
		change(s)
	})
	g.Give(mt.Pass)
	return g
}

func lastOrderIn(g *mt.Game, fief int) (a realm.Answer) {
	for _, ordered := range mt.Told[realm.Ordered](g) {
		if ordered.Fief == fief {
			a = ordered.Answer
		}
	}
	return a
}

func TestAStandingOrderIsCutToWhatTheFiefHas(t *testing.T) {
	for gold, want := range map[int]string{
		600: `{"prompt":"order","order":"grow","gold":50}`,
		20:  `{"prompt":"order","order":"grow","gold":20}`,
		0:   `{"prompt":"order","order":"pass"}`,
	} {
		g := withStanding(t, realm.Answer{Order: realm.Grow, Gold: 50})
		given := len(g.Record.Answers)
		g = passBefore(g, mt.Iga, func(s *realm.State) { s.Fiefs[mt.Iga].Gold, s.Fiefs[mt.Iga].Town = gold, 900 })
		if got := mt.JSON(g.Record.Answers[given+1].Answer); got != want || g.Head().Standing[mt.Iga].Gold != 50 || g.Asked().Fief == mt.Iga {
			t.Errorf("with %d gold it gave %s, want %s; %v stands", gold, got, want, g.Head().Standing)
		}
	}
}

func TestAStandingOrderStops(t *testing.T) {
	train := realm.Answer{Order: realm.Train}
	for why, change := range map[string]func(*realm.State){
		"done":       func(s *realm.State) { s.Fiefs[mt.Iga].Skill = s.Fiefs[mt.Iga].Koku },
		"threatened": func(s *realm.State) { s.Fiefs[mt.Iga].Men = 5 },
		"desertion":  func(s *realm.State) { s.Fiefs[mt.Iga].Rice, s.Fiefs[mt.Iga].Tax = 1, 1 },
		"capital":    func(s *realm.State) { s.Fiefs[mt.Iga].Capital, s.Fiefs[mt.Yamashiro].Capital = true, false },
	} {
		g := passBefore(withStanding(t, train), mt.Iga, change)
		want := []match.StandingStopped{{Fief: mt.Iga, Why: why}}
		if got := mt.Told[match.StandingStopped](g); !slices.Equal(got, want) || len(g.Head().Standing) > 0 || g.Asked().Fief != mt.Iga {
			t.Errorf("got %v, want %v, and fief %d is asked", got, want, g.Asked().Fief)
		}
	}
	// These two depend on the dice, so they search for a seed.
	for why, change := range map[string]func(*realm.State){
		"attacked": func(s *realm.State) {
			s.Fiefs[mt.Iga].Men, s.Fiefs[mt.Ise].Values, s.Fiefs[mt.Ise].Policy = 5, mt.Plenty, realm.Computer
		},
		"unrest": func(s *realm.State) { s.Fiefs[mt.Iga].Morale = 0 },
	} {
		start := withStanding(t, mt.Pass)
		mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
			record := mt.Reread(start.Record)
			record.Head.Step.Dice = seed
			g := passBefore(mt.Open(t, record), mt.Ise, change)
			g.PlayUntil(mt.Bot(bot.Pass, 1), 3, mt.Never)
			return g, slices.Contains(mt.Told[match.StandingStopped](g), match.StandingStopped{Fief: mt.Iga, Why: why}) && len(g.Head().Standing) == 0
		})
	}
}

func TestWhatCannotStand(t *testing.T) {
	g := mt.Rich(t)
	if _, err := g.Play(match.Move{Answer: mt.Pass, Standing: true}); !errors.Is(err, match.ErrCannotStand) {
		t.Errorf("in the capital: %v", err)
	}
	g.PlayUntil(mt.Bot(bot.Pass, 1), 5, func(p realm.Prompt) bool { return p.Fief == mt.Iga })
	if _, err := g.Play(match.Move{Answer: mt.Invade(&g.Game().Fiefs[mt.Iga], mt.Ise), Standing: true}); !errors.Is(err, match.ErrCannotStand) {
		t.Errorf("a war: %v", err)
	}
}

// A free order as a standing order would repeat for ever.
func TestAFreeOrderFromAFileDoesNotStand(t *testing.T) {
	g := withStanding(t, mt.Pass)
	g.Record.Head.Standing[mt.Iga] = realm.Answer{Prompt: realm.AskOrder, Order: realm.Watch}
	if g = passBefore(g, mt.Iga, func(*realm.State) {}); g.Asked().Fief != mt.Iga {
		t.Errorf("fief %d is asked", g.Asked().Fief)
	}
}

func TestPassingTheSeasonLeavesStandingOrdersTheirTurn(t *testing.T) {
	g := withStanding(t, realm.Answer{Order: realm.Train}).EditStep(func(s *realm.State) {
		s.Order[s.Turn+1], s.Order[s.Turn+2] = mt.Iga, mt.Settsu
	})
	season := g.Game().Season
	g.Keep(g.Play(match.Move{Auto: match.PassSeason}))
	if g.Game().Season != season+1 || g.Asked().Kind != realm.AskOrder || lastOrderIn(g, mt.Iga).Order != realm.Train ||
		lastOrderIn(g, mt.Settsu).Order != realm.Pass {
		t.Errorf("season %d waits at %+v, after %s", g.Game().Season, g.Asked(), mt.JSON(g.Record.Answers))
	}
}

func TestFinishingABattle(t *testing.T) {
	g := mt.Rich(t)
	war := mt.Invade(&g.Game().Fiefs[mt.Yamashiro], mt.Omi)
	war.Lead = true
	g.Give(war)
	if g.Keep(g.Play(match.Move{Auto: match.DeployArmy})); g.Asked().Kind != realm.AskUnit || g.Game().Battle.Day != 1 {
		t.Fatalf("after deploying, it waits at %+v", g.Asked())
	}
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	if closed := mt.Told[realm.BattleClosed](g); len(closed) != 1 || closed[0].Winner != realm.Attacker || g.Asked().Kind != realm.AskOrder {
		t.Errorf("it waits at %+v, after %v", g.Asked(), closed)
	}
}

func TestAnAutoMoveWaitsForTheOtherSeat(t *testing.T) {
	setup := mt.Setup("17", 3, mt.Shinano, mt.Echigo)
	setup.House = []string{"truce"}
	g := mt.New(t, setup)
	g.Give(mt.Pass)
	p := g.Asked()
	g.Give(mt.Invade(&g.Game().Fiefs[p.Fief], mt.Shinano+mt.Echigo-p.Fief))
	first := g.Awaited()
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	for range 8 {
		if g = mt.Open(t, mt.Reread(g.Record)); g.Awaited() == first {
			t.Fatalf("the seat that left its battle to the game is asked %+v", g.Asked())
		}
		g.Give(mt.Bot(bot.Pass, 1).Decide(g.Game(), g.Asked()))
	}
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	if len(mt.Told[realm.BattleClosed](g)) != 1 || len(g.Head().Runs) > 0 {
		t.Errorf("it waits at %+v, with the runs %v", g.Asked(), g.Head().Runs)
	}
}

func TestAStandingOrderIsJudgedByWhatItWouldLeave(t *testing.T) {
	for name, c := range map[string]struct {
		order  realm.Answer
		change func(*realm.Fief)
		why    string
	}{
		"the last men":  {realm.Answer{Order: realm.Move, To: mt.Yamashiro, Men: 20}, func(f *realm.Fief) { f.Men = 20 }, "threatened"},
		"most men":      {realm.Answer{Order: realm.Move, To: mt.Yamashiro, Men: 150}, func(f *realm.Fief) { f.Men = 152 }, "threatened"},
		"the men's pay": {realm.Answer{Order: realm.Send, To: mt.Yamashiro, Gold: 250, Rice: 1}, func(f *realm.Fief) { f.Gold, f.Tax = 250, 1 }, "desertion"},
		"a few men":     {realm.Answer{Order: realm.Move, To: mt.Yamashiro, Men: 5}, func(*realm.Fief) {}, ""},
	} {
		var held realm.Stores
		g := passBefore(withStanding(t, c.order), mt.Iga, func(s *realm.State) {
			c.change(&s.Fiefs[mt.Iga])
			held = s.Fiefs[mt.Iga].Stores()
		})
		stopped := mt.Told[match.StandingStopped](g)
		if c.why == "" && len(stopped) > 0 || c.why != "" && (!slices.Equal(stopped, []match.StandingStopped{{Fief: mt.Iga, Why: c.why}}) ||
			g.Game().Fiefs[mt.Iga].Stores() != held) {
			t.Errorf("%s: the player is told %v, want %q; Iga has %+v of %+v", name, stopped, c.why, g.Game().Fiefs[mt.Iga].Stores(), held)
		}
	}
}

func TestAStandingOrderIsOnHoldWhileTheStewardRunsItsFief(t *testing.T) {
	grow := realm.Answer{Prompt: realm.AskOrder, Order: realm.Grow, Gold: 3}
	for _, takenBack := range []bool{false, true} {
		g := withStanding(t, grow)
		g.Keep(g.SetSteward(0, match.Steward{Fiefs: []int{mt.Iga}}))
		if takenBack {
			g.Keep(g.SetSteward(0, match.Steward{}))
		}
		given := len(g.Record.Answers)
		g = passBefore(g, mt.Iga, func(*realm.State) {})
		if next := g.Record.Answers[given+1]; (next.Answer == grow) != takenBack || (next.By == realm.BySteward) == takenBack || g.Head().Standing[mt.Iga] != grow {
			t.Errorf("taken back %v: Iga gave %+v, and %v stands", takenBack, next, g.Head().Standing)
		}
	}
}
