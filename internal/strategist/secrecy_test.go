package strategist_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// scrambleHidden changes everything that chapter 11, "What a seat knows", hides from a lord's player.
func scrambleHidden(g *rules.Game, lord int, dice *realm.Dice) {
	roll := func(n int) int { return dice.Roll(n, "test") }
	g.Dice = realm.NewDice(dice.State)
	if g.TurnoverIsNext() {
		slices.Reverse(g.Order[:g.Land.FiefCount])
	} else {
		slices.Reverse(g.Order[g.Turn+1 : g.Land.FiefCount])
	}
	mine := g.Holdings(lord)
	for i := range (g.Land.AllFiefs() &^ mine).All() {
		f := &g.Fiefs[i]
		f.Koku, f.Tax, f.Mix, f.Marks = 1000+roll(999), 1+roll(99), realm.Mix{1, 0, 0, 0, 99}, [4]int{roll(99), roll(99), roll(99), roll(99)}
		if f.IsPlayers() && !f.Capital {
			f.Policy = realm.Direct + realm.Policy(roll(5))
		}
		for _, value := range f.Each() {
			if !g.Rules.Open {
				*value = roll(400)
			}
		}
		if other := roll(g.Land.FiefCount); !mine.Has(other) {
			g.Pacts.Set(i, other, roll(70))
		}
	}
	for number := range g.Land.LordCount {
		l := &g.Lords[number]
		l.Lifespan, l.Grudge = roll(90), roll(g.Land.FiefCount)
		if number == lord {
			continue
		}
		l.Rest = roll(3)
		if !g.Rules.Open {
			l.Age, l.Sick = roll(90), roll(2) == 0
			for _, ability := range l.Each() {
				*ability = roll(200)
			}
		}
		if other := roll(g.Land.FiefCount); other != lord {
			g.Marriages.Set(number, other, roll(90))
		}
	}
	if b := &g.Battle; b.ByRebels() {
		b.Rebels = realm.Quality{Morale: roll(2000), Skill: roll(200), Arms: roll(200)}
		b.Armies[realm.Attacker].Quality, b.Armies[realm.Attacker].Edge, b.Armies[realm.Defender].Edge = b.Rebels, roll(100), roll(100)
	}
}

func TestWhatItCannotSeeChangesNothing(t *testing.T) {
	asked, rebels := map[realm.PromptKind]int{}, 0
	for seed := range uint64(8) {
		ruleSet := must(realm.ParseRules(realm.RuleSetNames[seed%3], nil))
		ruleSet.Open = seed%4 == 3
		tg, dice := newTestGame(t, small, ruleSet, 2, seed, noto, mikawa, yamashiro), realm.NewDice(seed)
		tg.Fiefs[yamashiro].Morale = 1 // a revolt is likely
		tg.onAnswer(func(seat view.Seat, p realm.Prompt, answer realm.Answer) {
			asked[p.Kind]++
			rebels += realm.Bit(p.Kind == realm.AskUnit && tg.Battle.ByRebels())
			tg.options.NoChances = asked[p.Kind]%5 != 0
			advice, rush := strategist.Advise(seat, p, tg.options), strategist.Rush(seat, p, seed)

			// The game itself is scrambled, not a copy, since its battle points to it.
			actual := tg.Game
			scrambleHidden(&tg.Game, p.Lord, &dice)
			scrambled := tg.Game
			got, gotAdvice, gotRush := strategist.Decide(seat, p, tg.options), strategist.Advise(seat, p, tg.options), strategist.Rush(seat, p, seed)
			if tg.State != scrambled.State || tg.Dice != scrambled.Dice || tg.Battle != scrambled.Battle {
				t.Fatalf("seed %d: deciding %+v changed the game", seed, p)
			}
			tg.Game = actual
			if got != answer || !slices.Equal(gotAdvice, advice) || gotRush != rush {
				t.Fatalf("seed %d, %+v:\nadvised %+v\nbut with hidden figures changed %+v", seed, p, advice, gotAdvice)
			}
		})
		tg.play(4)
	}
	for _, kind := range []realm.PromptKind{realm.AskOrder, realm.AskBid, realm.AskDeploy, realm.AskUnit} {
		if asked[kind] == 0 {
			t.Errorf("no %s prompt was tested", kind)
		}
	}
	if rebels == 0 {
		t.Error("no battle with rebels was tested")
	}
}

func TestItSpiesBeforeItMarches(t *testing.T) {
	wars, spied := 0, 0
	tg := newTestGame(t, small, realm.RuleSet{NoAssassins: true}, 1, 1, owari)
	tg.onAnswer(func(seat view.Seat, p realm.Prompt, a realm.Answer) {
		if a.Order == realm.War && tg.Fiefs[p.Fief].Gold >= a.Men+rules.SpyFee {
			wars++
			spied += realm.Bit(seat.Memory.Fiefs[a.To].Dates[slices.Index(realm.ValueNames[:], "men")] == view.Today(&tg.State))
		}
	})
	tg.play(10)
	if wars == 0 || spied != wars {
		t.Errorf("it knew today's garrison in %d of %d wars, want all", spied, wars)
	}
}
