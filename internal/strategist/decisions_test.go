package strategist_test

import (
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// makeQuiet leaves Settsu with no urgent need, and neighbours who are neither a target nor a threat.
func makeQuiet(tg *testGame) *realm.Fief {
	f := &tg.Fiefs[settsu]
	f.Tax, f.Mix = 55, realm.Mix{25, 75}
	f.Values = realm.Values{Gold: 100, Town: 70, Rice: 100, Output: 60, Dams: 60, Loyalty: 200, Wealth: 200, Men: 100, Morale: 70, Skill: 300, Arms: 60}
	for _, i := range []int{yamato, yamashiro} {
		tg.Fiefs[i].Men, tg.Fiefs[i].Gold, tg.Fiefs[i].Rice = 140, 140, 300
	}
	return f
}

// Source of truth: the rule named in each case leaves one sensible order.
func TestOrders(t *testing.T) {
	tests := []struct {
		name    string
		arrange func(*testGame, *realm.Fief)
		order   realm.Order
		reason  strategist.Reason
	}{
		{"an army without rice is taken whole (battle.sequence)", func(tg *testGame, _ *realm.Fief) { tg.Fiefs[yamato].Rice = 0 }, realm.War, strategist.StarveOut},
		{"a thin garrison draws attack (attack.pounce)", func(_ *testGame, f *realm.Fief) { f.Men, f.Gold = 30, 300 }, realm.Hire, strategist.Defend},
		{"no morale means revolt (season.revolt-check)", func(_ *testGame, f *realm.Fief) { f.Morale, f.Gold = 5, 200 }, realm.Give, strategist.Calm},
		{"no health means death (season.death)", func(tg *testGame, _ *realm.Fief) { tg.Lords[settsu].Health = 2 }, realm.Rest, strategist.Recover},
		{"a weak lord is killed by one ninja (order.assassinate)", func(tg *testGame, f *realm.Fief) {
			tg.Rules.NoAssassins, f.Gold = false, 500
			tg.Lords[yamato].Abilities = realm.EvenAbilities(40)
			tg.Fiefs[yamato].Men = 600
			tg.Fiefs[yamato].Gold, f.Loyalty, f.Wealth, f.Men, f.Rice = 5, 1500, 1500, 400, 400
			tg.Fiefs[yamashiro].Men = 600
		}, realm.SendNinja, strategist.Assassinate},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			tg := newOpenGame(t, settsu)
			tt.arrange(tg, makeQuiet(tg))
			if got := tg.order(settsu); got.Answer.Order != tt.order || got.Reason != tt.reason {
				t.Errorf("advised %+v, want %s because of %s", got, tt.order, tt.reason)
			}
		})
	}
}

// With no rival bidder a new lord rises (season.auction), and until then the fief cannot be attacked.
func TestItConquersTheLastFiefRatherThanKillItsLord(t *testing.T) {
	tg := newOpenGame(t, owari)
	tg.Rules.NoAssassins, tg.Lords[noto].Abilities = false, realm.EvenAbilities(30)
	for fief := range (small.Land.AllFiefs() &^ realm.SetOf(noto, owari)).All() {
		tg.annex(fief)
		tg.Fiefs[fief].Values = realm.Values{Gold: 5, Town: 60, Rice: 5, Output: 60, Dams: 60, Loyalty: 1500, Wealth: 1500}
	}
	tg.Fiefs[kaga].Men, tg.Fiefs[kaga].Gold, tg.Fiefs[kaga].Rice = 500, 500, 500
	for _, advice := range tg.advise(realm.Prompt{Kind: realm.AskOrder, Fief: settsu, Other: realm.None}) {
		if advice.Reason == strategist.Assassinate {
			t.Errorf("advised %+v", advice)
		}
	}
	if got := tg.order(kaga); got.Answer.Order != realm.War {
		t.Errorf("in Kaga it advised %+v, want a war", got)
	}
}

// Source of truth: tactics.flee. An army of 60 with 2 rice is not fed from the first day.
func TestAPreviewBlamesRiceWhenTheLordFleesFromHunger(t *testing.T) {
	tg := newOpenGame(t, settsu)
	makeQuiet(tg)
	q := tg.memory.Seat(0).Guesser()
	defer q.Release()
	war := realm.Answer{Order: realm.War, To: yamato, Men: 60, Rice: 2, Lead: true}
	if got := q.Preview(rules.Turn{Fief: settsu}, war).War.Starves; got != 1 {
		t.Errorf("the chance of losing for want of rice is %v, want 1", got)
	}
}

func TestOffers(t *testing.T) {
	ask := func(ourMen, theirMen int, kind realm.PromptKind, gold int) realm.Answer {
		tg := newOpenGame(t, settsu, yamato)
		makeQuiet(tg).Men, tg.Fiefs[yamato].Men = ourMen, theirMen
		return tg.advise(realm.Prompt{Kind: kind, Fief: settsu, Other: yamato, Gold: gold, Tie: realm.Pact})[0].Answer
	}
	const weak, strong = 40, 400
	if fearful, bold := ask(weak, strong, realm.AskPrice, 9999).Gold, ask(strong, weak, realm.AskPrice, 9999).Gold; fearful < 1 || fearful > 20 || bold != 0 && bold < 100 {
		t.Errorf("asks %d of a strong neighbour and %d of a weak one; want little, and much or a refusal", fearful, bold)
	}
	for _, tt := range []struct {
		name             string
		ourMen, theirMen int
		kind             realm.PromptKind
		gold             int
		want             bool
	}{
		{"pays to keep off a strong neighbour", weak, strong, realm.AskPay, 50, true},
		{"does not promise gold that it lacks", weak, strong, realm.AskPay, 101, false},
		{"does not pay its prey", strong, weak, realm.AskPay, 5, false},
		{"takes a strong neighbour's pact", weak, strong, realm.AskPact, 20, true},
		{"does not spare its prey for a trifle", strong, weak, realm.AskMarriage, 20, false},
		{"does for a fortune", strong, weak, realm.AskMarriage, 1500, true},
	} {
		if got := ask(tt.ourMen, tt.theirMen, tt.kind, tt.gold).Accept; got != tt.want {
			t.Errorf("%s: accepted %v", tt.name, got)
		}
	}
}

// A computer lord bids less than his capital's gold (season.auction), so that much always wins.
func TestBidsWhatNoRivalCanTop(t *testing.T) {
	tg := newOpenGame(t, settsu)
	tg.Fiefs[yamashiro].Policy, tg.Fiefs[yamashiro].Capital = realm.Vacant, false
	tg.Fiefs[yamato].Gold, tg.Fiefs[omi].Gold, tg.Fiefs[iga].Gold = 40, 90, 10
	if got := tg.advise(realm.Prompt{Kind: realm.AskBid, Fief: settsu, Other: yamashiro, Gold: 500})[0]; got.Answer.Gold != 90 {
		t.Errorf("advised %+v, want a bid of 90", got)
	}
}

func TestItFightsBetterThanTheComputer(t *testing.T) {
	wins := func(thinking bool) (won int) {
		for target := range small.Land.FiefCount {
			source := small.Land.Neighbours[target].First()
			tg, dice := newOpenGame(t, source), realm.NewDice(1)
			if !thinking {
				tg.decide = func(_ view.Seat, p realm.Prompt) realm.Answer { return tg.Battle.Advise(p, &dice) }
			}
			tg.Fiefs[target].Men, tg.Fiefs[target].Rice = 60, 200
			army := realm.Stores{Men: 80, Gold: 80, Rice: 80}
			won += realm.Bit(tg.FightOnField(realm.Attack{Kind: realm.Invasion, Source: source, Target: target, Army: army, Led: true}).Winner == realm.Attacker)
		}
		return won
	}
	if ours, computers := wins(true), wins(false); ours < computers+4 {
		t.Errorf("won on %d of the 17 fields, and chapter 6b on %d; want at least 4 more", ours, computers)
	}
}

func TestTheLordFleesALostBattle(t *testing.T) {
	tg := newOpenGame(t, settsu)
	tg.annex(yamato)
	tg.Fiefs[settsu].Men = 20
	outcome := tg.FightOnField(realm.Attack{Kind: realm.Invasion, Source: yamashiro, Target: settsu, Army: realm.Stores{Men: 500, Gold: 500, Rice: 500}})
	if outcome.Ending != realm.Flight || tg.CapitalOf(settsu) != yamato {
		t.Errorf("the battle ended by %s with the lord in fief %d, want a flight to Yamato", outcome.Ending, tg.CapitalOf(settsu))
	}
}
