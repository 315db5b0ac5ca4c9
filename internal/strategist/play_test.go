package strategist_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// twoFiefScenario is the smallest game there can be: Noto and Echigo, side by side.
func twoFiefScenario() *scenario.Scenario {
	s := *small
	s.Land.FiefCount, s.Land.LordCount = 2, 2
	s.Land.Neighbours = [realm.MaxFiefs]realm.Set{realm.SetOf(1), realm.SetOf(0)}
	s.Land.Roles = realm.Roles{Kyoto: realm.None, Kaga: realm.None, Owari: realm.None, Honganji: realm.None, Oda: realm.None}
	return &s
}

// The random bot in the last seat asks for ties, and starts wars that no computer lord would.
func TestEveryAnswerIsLegal(t *testing.T) {
	asked := map[realm.PromptKind]int{}
	for seed := range uint64(45) {
		ruleSet := must(realm.ParseRules(realm.RuleSetNames[seed%3], nil))
		ruleSet.Open, ruleSet.Truce, ruleSet.NoAssassins = seed&1 != 0, seed&2 != 0, seed&4 != 0
		s, fiefs := small, []int{kaga, mino, yamashiro, owari}
		switch seed % 7 {
		case 0:
			s, fiefs = large, []int{20, 24, 30, 25}
		case 1:
			s, fiefs = twoFiefScenario(), []int{0, 1}
		}
		tg, random := newTestGame(t, s, ruleSet, 1+int(seed%5), seed, fiefs...), must(bot.New(bot.Random, seed))
		tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
			switch seat.Number {
			case len(fiefs) - 1:
				tg.freeOrders = 0
				return random.Decide(&tg.Game, p)
			case 1:
				return strategist.Rush(seat, p, seed)
			}
			asked[p.Kind]++
			tg.options.NoChances = asked[p.Kind]%10 != 0
			return checkAdvice(t, seat, p, tg.options)
		}
		tg.play(6)
	}
	for _, kind := range []realm.PromptKind{realm.AskOrder, realm.AskBid, realm.AskPact, realm.AskPrice, realm.AskAppease, realm.AskDeploy, realm.AskUnit} {
		if asked[kind] == 0 {
			t.Errorf("no %s prompt was tested", kind)
		}
	}
}

// checkAdvice returns the decision, after checking that it heads a short list of legal advice.
func checkAdvice(t *testing.T, seat view.Seat, p realm.Prompt, o strategist.Options) realm.Answer {
	t.Helper()
	g, answer, advice := seat.Game, strategist.Decide(seat, p, o), strategist.Advise(seat, p, o)
	if len(advice) > strategist.MaxAdvice || advice[0].Answer != answer {
		t.Fatalf("decided %+v, but advised %+v", answer, advice)
	}
	for _, a := range advice {
		refusal := g.CheckAnswer(p, a.Answer)
		if refusal.Reason != realm.Allowed || !slices.Contains(strategist.Reasons, a.Reason) || a.Chance < 0 || a.Chance > 100 ||
			a.Answer.Order == realm.Quit || a.Answer.Order == realm.Watch {
			t.Fatalf("advised %+v: %+v", a, refusal)
		}
	}
	return answer
}

// The bar is the published bot's share at difficulty 2, which the strategist must beat.
func TestItUnifiesTheLand(t *testing.T) {
	const games, bar = 16, 0.79
	won := 0
	for seed := range uint64(games) {
		tg := newTestGame(t, small, realm.RuleSet{Open: true, NoAssassins: true}, 2, 1<<40+seed, []int{echigo, mikawa, settsu, owari}[seed%4])
		tg.options.Effort = strategist.Normal
		tg.play(30)
		won += realm.Bit(tg.unified())
	}
	if float64(won) < bar*games {
		t.Errorf("unified %d of %d games", won, games)
	}
}

func TestRushKillsAndBuys(t *testing.T) {
	tg, killed, bought := newTestGame(t, small, realm.RuleSet{}, 1, 1, settsu), 0, 0
	tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer { return strategist.Rush(seat, p, 1) }
	tg.onAnswer(func(_ view.Seat, p realm.Prompt, a realm.Answer) {
		killed += realm.Bit(a.Mission == realm.Assassinate)
		bought += realm.Bit(p.Kind == realm.AskBid && a.Gold > 0)
	})
	tg.play(10)
	if killed < 5 || bought < 5 {
		t.Errorf("sent %d assassins and made %d bids in ten years, want at least 5 of each", killed, bought)
	}
}

func TestStewardUsesOnlyItsOwnFiefs(t *testing.T) {
	tg := newTestGame(t, small, realm.RuleSet{Open: true}, 1, 1, owari)
	for _, fief := range []int{mikawa, mino, ise} {
		tg.annex(fief)
	}
	tg.Fiefs[mikawa].Men, tg.Fiefs[owari].Men = 20, 200
	delegated, supplied := realm.SetOf(owari, mikawa), 0
	tg.options.NoWar, tg.options.Fiefs, tg.Lords[owari].Health = true, delegated, 18
	tg.onAnswer(func(_ view.Seat, p realm.Prompt, a realm.Answer) {
		if p.Kind != realm.AskOrder || !delegated.Has(p.Fief) {
			return
		}
		supplies := a.Order == realm.Move || a.Order == realm.Send
		supplied += realm.Bit(supplies)
		rests := a.Order == realm.Rest && tg.Holdings(owari)&^delegated != 0
		if a.Order == realm.War || a.Order == realm.SendNinja || rests || supplies && !delegated.Has(a.To) {
			t.Errorf("in fief %d the steward ordered %+v", p.Fief, a)
		}
	})
	tg.play(10)
	if supplied == 0 {
		t.Error("the steward never moved men or stores between its fiefs")
	}
}

// scripts/pgo.sh profiles this.
func BenchmarkCampaign(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		tg := newTestGame(b, small, realm.RuleSet{NoAssassins: true}, 2+int(seed%2), seed, owari)
		if seed%5 == 0 {
			tg.options.Effort = strategist.Normal
		}
		tg.play(70)
	}
}
