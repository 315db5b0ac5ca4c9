package view_test

import (
	"testing"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// scrambleHidden changes all that chapter 11, "What a seat knows", keeps from the player of a lord.
func scrambleHidden(g *rules.Game, lord int, dice *realm.Dice) {
	roll := func(n int) int { return dice.Roll(n, "test") }
	g.Dice = realm.NewDice(dice.State)
	mine, fiefs := g.Holdings(lord), g.Land.FiefCount
	for i := range (g.Land.AllFiefs() &^ mine).All() {
		f := &g.Fiefs[i]
		for _, value := range f.Each() {
			*value = roll(300)
		}
		f.Koku, f.Tax, f.Mix, f.Marks = 900+roll(900), roll(100), realm.Mix{60, 10, 10, 10, 10}, [4]int{roll(99), roll(99), roll(99), roll(99)}
		if f.IsPlayers() && !f.Capital {
			f.Policy = realm.Direct + realm.Policy(roll(5))
		}
		if other := roll(fiefs); !mine.Has(other) {
			g.Pacts.Set(i, other, roll(70))
		}
	}
	for number := range g.Land.LordCount {
		l := &g.Lords[number]
		l.Grudge, l.Lifespan = roll(fiefs), roll(90)
		if number == lord {
			continue
		}
		l.Age, l.Abilities, l.Sick, l.Rest = roll(80), rules.RollAbilities(dice), roll(2) == 0, roll(3)
		if other := roll(fiefs); other != lord {
			g.Marriages.Set(number, other, roll(90))
		}
	}
	for place := g.Turn % fiefs; place < fiefs; place++ {
		g.Order[place] = roll(fiefs)
	}
	g.PoolSize = 0
	if b := &g.Battle; b.InProgress && b.ByRebels() {
		b.Armies[realm.Attacker].Skill, b.Armies[realm.Attacker].Arms = roll(20), roll(20)
		battle.Compare(&g.World, &b.Armies[realm.Attacker].Modifiers, &b.Armies[realm.Defender].Modifiers)
	}
}

// shown returns all that a seat can be sent at a prompt. Forecasts are slow, so they are asked for.
func shown(s *testGame, number int, p realm.Prompt, order *realm.Answer) map[string]string {
	seat := s.seat(number)
	all := map[string]string{"view": mt.JSON(seat.View()), "moment": mt.JSON(seat.Moment())}
	if number == s.SeatOf(p.Lord) {
		all["prompt"], all["forecast"] = mt.JSON(seat.Prompt(p)), mt.JSON(seat.Forecast(p))
		if order != nil {
			guesser := s.guesser(number)
			all["outlook"], all["preview"] = mt.JSON(guesser.Outlook()), mt.JSON(guesser.Preview(rules.TurnOf(p), *order))
			all["rivals"] = mt.JSON(guesser.Rivals())
		}
	}
	return all
}

func TestNothingHiddenIsShown(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	for seed := range uint64(48) {
		dice, random := realm.NewDice(seed), mt.Bot(bot.Random, seed)
		playRandomGame(mt.Varied(seed), 60, func(s *testGame, p realm.Prompt) {
			var order *realm.Answer
			if p.Kind == realm.AskOrder && dice.Roll(25, "test") == 0 {
				order = new(random.Decide(&s.Game, p))
			}
			// Beside the awaited seat, one other, who may be out, or an onlooker.
			for _, number := range []int{s.SeatOf(p.Lord), dice.Roll(s.SeatCount+1, "test") - 1} {
				lord := realm.None
				if number != realm.None && !s.SeatsOut.Has(number) {
					lord = s.Seats[number]
				}
				want, actual := shown(s, number, p, order), s.Game
				scrambleHidden(&s.Game, lord, &dice)
				for what, got := range shown(s, number, p, order) {
					seen[what]++
					if got != want[what] {
						t.Fatalf("seed %d, seat %d, %+v: the %s depends on something hidden\n%s\n%s", seed, number, p, what, want[what], got)
					}
				}
				s.Game = actual
			}
			if p.Kind == realm.AskUnit && s.Battle.ByRebels() && s.Battle.Choices(p.Side, p.Unit).Attacks != 0 {
				seen["attack on rebels"]++
			}
		})
	}
	for _, what := range []string{"view", "moment", "prompt", "outlook", "preview", "rivals", "attack on rebels"} {
		if seen[what] < 10 {
			t.Errorf("only %d of %q were compared", seen[what], what)
		}
	}
}

func TestOpenAndFinishedGamesShowEveryFief(t *testing.T) {
	setup := mt.Setup("17", 1, mt.Shinano)
	closed := newTestGame(setup)
	finished := closed.seat(0)
	finished.Finished = true
	setup.House = []string{"open"}
	for name, v := range map[string]*view.View{"open": newTestGame(setup).seat(0).View(), "finished": finished.View()} {
		if got := v.Fiefs[mt.Owari]; !got.Live || got.Values != closed.Fiefs[mt.Owari].Values || got.Own != nil {
			t.Errorf("%s: Owari is shown as %+v", name, got)
		}
		if got := v.Lords[mt.Owari].Report.Abilities; got != closed.Lords[mt.Owari].Abilities {
			t.Errorf("%s: its lord is shown as %+v", name, got)
		}
	}
	if got := closed.seat(0).View().Fiefs[mt.Owari]; got.Live || got.Values != closed.scenario.Base.Fiefs[mt.Owari].Values {
		t.Errorf("unseen, Owari is shown as %+v, and not with its base figures", got)
	}
}

func TestSpyReportsKeepTheirDate(t *testing.T) {
	g := mt.Rich(t)
	for len(mt.Told[realm.Viewed](g)) == 0 {
		g.Give(realm.Answer{Prompt: realm.AskOrder, Order: realm.View, To: mt.Echigo})
	}
	values, abilities := g.Game().Fiefs[mt.Echigo].Values, g.Game().Lords[mt.Echigo].Abilities
	g.PlayUntil(mt.Bot(bot.Caretaker, 1), 100, func(realm.Prompt) bool { return g.Game().Year == 1561 })
	if g.Game().Year != 1561 || g.Game().Fiefs[mt.Echigo].Values == values {
		t.Fatal("Echigo has had no time to change")
	}
	const spring1560 = 4 * 1560
	v := mt.Open(t, mt.Reread(g.Record)).Seat(0).View()
	if got := v.Fiefs[mt.Echigo]; got.Live || got.Values != values || got.Dates[0] != spring1560 || got.Dates[11] != spring1560 {
		t.Errorf("Echigo is shown as %+v, want %+v of spring 1560", got, values)
	}
	for _, lord := range v.Lords {
		if lord.Person == mt.Echigo && (lord.Report.Abilities != abilities || lord.Report.Date != spring1560) {
			t.Errorf("its lord is shown as %+v, want %+v of spring 1560", lord.Report, abilities)
		}
	}
}
